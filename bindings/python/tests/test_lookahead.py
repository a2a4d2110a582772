import json
from pathlib import Path

import numpy as np
import pytest
from support import go_json, play_on

import halfcourt

TRAINING = "--config coach --rules mini --envs 32 --horizon 8 --minibatch 256 --steps 1024 --eval-games 0"
OTHER = """extends: mini
players: {Sixth Man: {speed: 3, finishing: 2, shooting: 3, passing: 1, defense: 1, rebounding: 1, stamina: 3}}
cards: {Slash: null, Heave: {copies: 2, effects: [shoot]}}
"""


@pytest.fixture(scope="module")
def folder(command: Path, tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Holds a lookahead run, a ruleset that it never met, and its bundle for that."""
    path = tmp_path_factory.mktemp("lookahead")
    (path / "other.yaml").write_text(OTHER)
    go_json(command, "train", *TRAINING.split(), "--out", path / "run")
    go_json(command, "export", path / "run", "--rules", path / "other.yaml", "--out", path / "bundle")
    return path


@pytest.mark.filterwarnings("error")
def test_it_matches_its_golden_cases_and_plays_under_other_rules(folder: Path) -> None:
    bot = halfcourt.load_bot(folder / "run", folder / "other.yaml")
    cases = json.loads((folder / "bundle" / "golden.json").read_text())["cases"]
    encoded = [bot.encode(case["view"]) for case in cases]
    batch = {name: np.stack([inputs[name] for inputs in encoded]) for name in encoded[0]}
    assert list(batch) == ["obs", "rows", "mask"]
    logits, values = bot.forward(**batch)
    for name, got in (batch | {"logits": logits, "value": values}).items():
        np.testing.assert_allclose(got, [case[name] for case in cases], rtol=0, atol=1e-4)

    env = halfcourt.GymEnv(opponent=bot)
    env.reset(seed=1)
    assert play_on(env)[-1][2]
    assert halfcourt.evaluate(bot, bot, games=2).games == 2


def test_each_kind_of_network_asks_for_its_own_inputs(folder: Path) -> None:
    env = halfcourt.env()
    env.reset(seed=1)
    view, seen = env.view(env.agent_selection), env.observe(env.agent_selection)
    flat, lookahead = halfcourt.load_bot("easy"), halfcourt.load_bot(folder / "run", "standard")
    assert flat.encode(view).keys() == {"obs", "mask"} and (flat.encode(view)["obs"] == seen["observation"]).all()
    obs, rows, mask = (value[None] for value in lookahead.encode(view).values())
    with pytest.raises(ValueError, match="encode"):
        lookahead.forward([seen["observation"]], [seen["action_mask"]])
    with pytest.raises(ValueError, match="rows must be"):
        lookahead.forward(obs, mask, rows[:, 1:])
    with pytest.raises(ValueError, match="reads no rows"):
        flat.forward([seen["observation"]], mask, rows)
    with pytest.raises(ValueError, match="no network"):
        halfcourt.load_bot("scripted").encode(view)


def test_a_flat_bot_is_carried_over_to_other_rules(folder: Path) -> None:
    with pytest.warns(UserWarning, match='cannot see "Heave"'):
        bot = halfcourt.load_bot("easy", folder / "other.yaml")
    view = json.loads((folder / "bundle" / "golden.json").read_text())["cases"][0]["view"]
    inputs = bot.encode(view)
    logits, _ = bot.forward(inputs["obs"][None], inputs["mask"][None])
    assert inputs["mask"][logits[0].argmax()] == 1
