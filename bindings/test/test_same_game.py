"""Each program has pro play both seats of league from one seed, at temperatures 0 and 1, and prints the replays."""

import json

import pytest
from kit import MODULE

SEED = "18446744073709551557"
GO = f"""package main
import ("fmt"; "{MODULE}/agents/spec"; "{MODULE}/agents/table")
import "{MODULE}/env/rules"
func main() {{
    league, _ := rules.Load("league")
    for _, name := range []string{{"pro,temperature=0", "pro"}} {{
        bot, _ := spec.Load(name, league)
        game := table.New(league, {SEED}, [2]string{{"Home", "Away"}})
        for !game.Over() {{ game.BotAct(bot) }}
        replay, _ := game.Replay()
        text, _ := replay.Encode()
        fmt.Println(string(text))
    }}
}}"""
C = f"""#include <stdio.h>
#include "halfcourt.h"
int main(void) {{
    static char text[1 << 20];
    hc_handle league, bot, table; int32_t mover, over;
    for (int i = 0; i < 2; i++) {{
        if (hc_rules_load("league", &league) || hc_bot_load(i ? "pro" : "pro,temperature=0", league, &bot)) return 1;
        if (hc_table_new(league, {SEED}u, NULL, &table)) return 1;
        while (!hc_table_turn(table, &mover, &over) && !over) if (hc_table_bot_act(table, bot)) return 1;
        if (hc_table_replay(table, text, sizeof text, NULL) || puts(text) < 0) return 1;
    }}
}}"""
JAVASCRIPT = f"""import {{ load }} from "halfcourt";
const halfcourt = await load();
for (const temperature of [0, 1]) {{
    const bot = await halfcourt.loadBot("pro/model.safetensors", {{ temperature }});
    const game = halfcourt.game({{ rules: bot.rules, seed: "{SEED}", names: ["Home", "Away"] }});
    while (!game.over) game.botAct(bot);
    console.log(game.replay());
}}"""
CSHARP = f"""using Halfcourt;
foreach (var name in new[] {{ "pro,temperature=0", "pro" }}) {{
    var bot = Bot.Load(name, Rules.Load("league"));
    var game = new Game(bot.Rules, {SEED});
    while (!game.Over) game.BotAct(bot);
    System.Console.WriteLine(game.Replay());
}}"""
PYTHON = f"""import halfcourt
bot, env = halfcourt.load_bot("pro,temperature=0", "league"), halfcourt.env(rules="league")
env.reset(seed={SEED})
while not any(env.terminations.values()):
    env.step(action := bot.act(env))
    print(env.rules.actions[action])"""


@pytest.mark.parametrize(
    ("language", "program"), [("c", C), ("javascript", JAVASCRIPT), ("dotnet", CSHARP)], ids=["c", "js", "csharp"]
)
def test_pro_plays_the_games_of_go(kit, language, program):
    kit.halfcourt("export", "pro", "--rules", "league", "--out", "pro", "--cases", "5")
    assert kit.go(GO) == getattr(kit, language)(program)


def test_python_plays_the_first_since_it_samples_from_a_stream_of_its_own(kit):
    first, _ = json.JSONDecoder().raw_decode(kit.go(GO))
    actions = [step["action"] for step in first["steps"]]
    assert len(actions) > 200 and kit.python(PYTHON).splitlines() == actions
