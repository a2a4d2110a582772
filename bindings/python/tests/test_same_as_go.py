import json
import tomllib
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from support import PACKAGE, go_json

import halfcourt


def test_one_seed_and_one_list_of_actions_give_one_game(command: Path, tmp_path: Path) -> None:
    match = go_json(command, "eval", "scripted", "random", "--games", "4", "--replays", tmp_path)
    env, points = halfcourt.env(), []
    for path in tmp_path.glob("*.json"):
        replay = json.loads(path.read_text())
        env.reset(seed=int(replay["seed"]))
        for step in replay["steps"]:
            assert env.agent_selection == env.possible_agents[step["seat"]]
            env.step(env.rules.action_index(step["action"]))
        assert all(env.terminations.values())
        home, away = env.infos["player_0"]["score"]
        points.append((home, away) if replay["home"] == "scripted" else (away, home))
    assert np.mean(points, axis=0).tolist() == [box["points_per_game"] for box in match["box"]]
    assert halfcourt.__version__ == match["version"]
    assert tomllib.loads((PACKAGE / "pyproject.toml").read_text())["project"]["version"] == match["version"]


@pytest.mark.parametrize("unpaired", [False, True])
def test_evaluate_gives_the_figures_of_eval(command: Path, unpaired: bool) -> None:
    bot, flags = halfcourt.load_bot("easy,temperature=0"), ["--unpaired"] * unpaired
    want = go_json(command, "eval", bot.name, "scripted", "--games", "20", "--seed", "9", *flags)
    for box in want["box"]:
        del box["bot"]
    want |= {"seed": 9, "luck": None}

    def greedy(obs: Any, mask: Any) -> Any:
        return bot.forward(obs, mask)[0].argmax(axis=1)

    for policy in (greedy, bot):
        result = halfcourt.evaluate(policy, "scripted", games=20, seed=9, batch_size=4, unpaired=unpaired)
        got = json.loads(json.dumps(asdict(result)))
        assert got == {key: want[key] for key in got}


def test_a_bundle_matches_its_golden_cases(command: Path, tmp_path: Path) -> None:
    go_json(command, "export", "medium", "--out", tmp_path)
    cases, bot = json.loads((tmp_path / "golden.json").read_text())["cases"], halfcourt.load_bot(tmp_path)
    logits, values = bot.forward([case["obs"] for case in cases], [case["mask"] for case in cases])
    np.testing.assert_allclose(logits, [case["logits"] for case in cases], rtol=0, atol=1e-4)
    for case, value in zip(cases, values, strict=True):
        assert value == pytest.approx(case["value"], abs=1e-4)
        assert bot.decide(case["view"])["win_chance"] == pytest.approx((value + 1) / 2, abs=1e-4)
