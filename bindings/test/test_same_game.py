"""Each program has a bot play both seats of league from one seed, and prints the replay or, in Python, the actions."""

import json

import pytest
from kit import MODULE

SEED = "18446744073709551557"
GO = f"""package main
import ("os"; "{MODULE}/agents/spec"; "{MODULE}/agents/table"; "{MODULE}/env/rules")
func main() {{
    league, _ := rules.Load("league")
    bot, _ := spec.Load("pro,temperature="+os.Args[1], league)
    game := table.New(league, {SEED}, [2]string{{"Home", "Away"}})
    for !game.Over() {{ game.BotAct(bot) }}
    replay, _ := game.Replay()
    text, _ := replay.Encode()
    os.Stdout.Write(text)
}}"""
C = f"""#include <stdio.h>
#include "halfcourt.h"
int main(int argc, char **argv) {{
    static char text[1 << 20];
    hc_handle league, bot, table; int32_t mover, over;
    sprintf(text, "pro,temperature=%s", argv[argc - 1]);
    if (hc_rules_load("league", &league) || hc_bot_load(text, league, &bot)) return 1;
    if (hc_table_new(league, {SEED}u, NULL, &table)) return 1;
    while (!hc_table_turn(table, &mover, &over) && !over) if (hc_table_bot_act(table, bot)) return 1;
    return hc_table_replay(table, text, sizeof text, NULL) || puts(text) < 0;
}}"""
JAVASCRIPT = f"""import {{ load }} from "halfcourt";
const bot = await (globalThis.halfcourt = await load()).loadBot("pro/model.safetensors", {{ temperature: +process.argv[2] }});
const game = halfcourt.game({{ rules: bot.rules, seed: "{SEED}", names: ["Home", "Away"] }});
while (!game.over) game.botAct(bot);
console.log(game.replay());"""
CSHARP = f"""using Halfcourt;
var bot = Bot.Load("pro,temperature=" + args[0], Rules.Load("league"));
var game = new Game(bot.Rules, {SEED});
while (!game.Over) game.BotAct(bot);
System.Console.WriteLine(game.Replay());"""
PYTHON = f"""import halfcourt
bot, env = halfcourt.load_bot("pro,temperature=0", "league"), halfcourt.env(rules="league")
env.reset(seed={SEED})
while not any(env.terminations.values()):
    env.step(action := bot.act(env))
    print(env.rules.actions[action])"""


@pytest.mark.parametrize("temperature", ["0", "1"])
@pytest.mark.parametrize(("language", "program"), [("c", C), ("javascript", JAVASCRIPT), ("dotnet", CSHARP)], ids=["c", "js", "csharp"])
def test_pro_plays_the_game_of_go(kit, language, program, temperature):
    kit.halfcourt("export", "pro", "--rules", "league", "--out", "pro", "--cases", "5")
    assert kit.go(GO, temperature) == getattr(kit, language)(program, temperature)


def test_so_it_does_in_python_which_samples_from_a_stream_of_its_own(kit):
    actions = [step["action"] for step in json.loads(kit.go(GO, "0"))["steps"]]
    assert len(actions) > 200 and kit.python(PYTHON).splitlines() == actions
