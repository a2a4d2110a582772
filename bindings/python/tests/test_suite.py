import os

import pytest
from support import counting, first_legal, go_json

import halfcourt

SMALL = 0.005


def test_a_bot_gets_the_numbers_of_the_command(command):
    result = halfcourt.suite("hard", fraction=SMALL)
    assert result == go_json(command, "suite", "hard", "--fraction", str(SMALL))
    assert set(result["tracks"]) == {"strength", "coaching", "transfer"}
    assert "halfcourt suite hard --fraction 0.005" in str(result)


def test_a_policy_gets_the_numbers_of_the_bot_that_it_copies():
    hard = halfcourt.load_bot("hard")
    result = halfcourt.suite(lambda obs, mask: hard.forward(obs, mask)[0].argmax(axis=1), fraction=SMALL)
    assert (
        result["tracks"] == halfcourt.suite("hard,temperature=0", tracks="Strength, coaching", fraction=SMALL)["tracks"]
    )
    assert "lookahead" in result["skipped"]["transfer"]
    assert result["command"] == "halfcourt.suite(policy, fraction=0.005)"


def test_a_policy_with_memory_meets_every_transfer_ruleset():
    met = set()
    agent = halfcourt.Agent(counting.act, reset=lambda rules: met.add(rules.fingerprint) or 0, observation="lookahead")
    parts = halfcourt.suite(agent, tracks=["transfer"], fraction=SMALL)["tracks"]["transfer"]["parts"]
    assert met == {part["ruleset"]["fingerprint"] for part in parts} and len(met) == 20


def test_exploitability_needs_the_command(monkeypatch, command):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(RuntimeError, match="not on PATH"):
        halfcourt.suite(first_legal, exploit=True)
    monkeypatch.setenv("PATH", os.fspath(command.parent))
    result = halfcourt.suite("random", tracks="coaching", exploit=True, fraction=SMALL)
    assert result["tracks"]["exploitability"]["score"] > 0.9 and result["command"].endswith("--exploit")


@pytest.mark.parametrize(("options", "message"), [({"tracks": "strenght"}, "strength"), ({"fraction": 2}, "fraction")])
def test_a_mistake_is_named(options, message):
    with pytest.raises(ValueError, match=message):
        halfcourt.suite("hard", **options)


def test_an_evaluation_can_be_repeated_and_has_less_luck(command):
    result = halfcourt.evaluate("hard", "scripted", games=40, seed=2**63, luck=True)
    told = go_json(command, "eval", "hard", "scripted", "--games", "40", "--seed", str(result.seed), "--luck")
    assert result.fingerprint == told["ruleset"]["fingerprint"] and result.version == told["version"]
    assert result.luck["score"] == told["luck"]["score"] != result.score and "less luck" in str(result)
