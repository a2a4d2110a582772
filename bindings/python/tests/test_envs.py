"""The AEC env and the one-seat env."""

import copy
import pickle
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from support import CHECKOUT, TESTDATA, plain, play_on

import halfcourt

Make = Callable[..., Any]


@pytest.fixture(params=["aec", "gym"])
def make(request: pytest.FixtureRequest) -> Make:
    return halfcourt.env if request.param == "aec" else partial(gymnasium.make, "halfcourt/Halfcourt-v0")


def started(env: Any, seed: int = 3, **position: Any) -> Any:
    env.reset(seed=seed, options={"position": position} if position else None)
    return env


def pickled(env: Any) -> Any:
    return pickle.loads(pickle.dumps(env))


@pytest.mark.parametrize("duplicate", [copy.deepcopy, pickled])
def test_a_copy_goes_on_identically_and_independently(make: Make, duplicate: Make) -> None:
    env = started(duplicate(make(rules="mini", observation="named", reward="points")))
    play_on(env, 20)
    twin = duplicate(env)
    assert play_on(env) == play_on(twin)
    env.reset()
    twin.reset()
    assert play_on(env, 20) == play_on(twin, 20)


def test_a_shallow_copy_has_its_own_game(make: Make) -> None:
    env = started(make()).unwrapped
    twin = copy.copy(env)
    assert play_on(env, 50) == play_on(twin, 50)


def test_a_pickle_outlives_its_ruleset_file(make: Make, tmp_path: Path) -> None:
    (path := tmp_path / "règles.yaml").write_text("\ufeffextends: mini\r\nname: house\r\n", encoding="utf-8")
    env = started(make(rules=path))
    data = pickle.dumps(env)
    path.unlink()
    assert pickle.loads(data).unwrapped.rules.name == "house"


def test_version_0_pickles_open() -> None:
    """The fixture is our part of a pickled env. The rest is Gymnasium's and NumPy's."""
    env = halfcourt.GymEnv()
    env._game = pickle.loads((TESTDATA / "game0.pickle").read_bytes())
    assert env._game.moves == 20 and play_on(env)[-1][2]


def test_a_pickle_warns_of_a_changed_opponent(tmp_path: Path) -> None:
    path = shutil.copy(CHECKOUT / "checkpoints" / "easy.safetensors", tmp_path)
    data = pickle.dumps(halfcourt.GymEnv(opponent=path))
    shutil.copy(CHECKOUT / "agents" / "policy" / "testdata" / "checkpoint0.safetensors", path)
    with pytest.warns(UserWarning) as caught:
        pickle.loads(data)
    assert any("has changed" in str(warning.message) for warning in caught)


def test_seeds_fix_everything(make: Make) -> None:
    games = [play_on(started(make(rules="mini"), seed)) for seed in (2**64 - 1, 2**64 - 1, 0)]
    assert games[0] == games[1] != games[2]


@pytest.mark.parametrize("reward", ["win", "points"])
def test_each_seat_is_paid_its_own_reward(reward: Any) -> None:
    env, bot = started(halfcourt.env(reward=reward)), halfcourt.load_bot("scripted")
    paid, movers = dict.fromkeys(env.possible_agents, 0.0), []
    for agent in env.agent_iter():
        _, earned, over, _, info = env.last()
        paid[agent] += earned
        movers.append(agent)
        env.step(None if over else bot.act(env))
    lead = info["score"][0] - info["score"][1]
    assert lead != 0 and any(a == b for a, b in zip(movers, movers[1:], strict=False))
    assert paid["player_0"] == -paid["player_1"] == (lead if reward == "points" else np.sign(lead))


@pytest.mark.parametrize("seat", [0, 1])
def test_the_one_seat_env_pays_the_caller(seat: int) -> None:
    steps = play_on(started(halfcourt.GymEnv(seat=seat)))
    info = steps[-1][4]
    assert info["seat"] == seat and info["score"][seat] < info["score"][1 - seat]
    assert [step[1] for step in steps if step[1]] == [-1]


def test_truncation_is_not_termination(make: Make) -> None:
    env = started(make(max_steps=5))
    assert play_on(env)[-1][2:4] == [False, True]
    with pytest.raises(ResetNeeded):
        env.step(0)


@pytest.mark.parametrize("observation", ["flat", "named"])
def test_the_rivals_hand_stays_hidden(observation: Any) -> None:
    def shown(hand: list[str]) -> Any:
        env = started(halfcourt.env(observation=observation, render_mode="rgb_array"), away={"hand": hand})
        return plain([env.last(), env.view("player_0"), env.render()]), env.view("player_1")

    (home, away), (home_again, other_away) = shown(["Block"]), shown(["Slash"])
    assert home == home_again and away != other_away


def test_only_the_mover_has_legal_actions() -> None:
    env = started(halfcourt.env(), possession="away")
    assert [env.observe(agent)["action_mask"].any() for agent in env.agents] == [False, True]


def test_named_tensors_carry_their_features() -> None:
    env = started(halfcourt.env(observation="named"), ball=2)
    tensors = env.observe("player_0")["observation"]
    assert tensors["players"][0, :, env.rules.features["players"].index("ball")].tolist() == [0, 1, 0, 0, 0]
    assert tensors["court"][env.rules.features["court"].index("hexes")].sum() == 128


def test_rendering(make: Make, capsys: pytest.CaptureFixture[str]) -> None:
    assert "shot clock" in started(make(render_mode="ansi")).render()
    started(make(render_mode="human"))
    assert "shot clock" in capsys.readouterr().out
    env = started(make(render_mode="rgb_array", rules="mini"))
    first = env.render()
    play_on(env)
    assert first.dtype == np.uint8 and first.shape == (496, 560, 3) and (first != env.render()).any()


@pytest.mark.parametrize(
    ("action", "error"),
    [
        *((action, TypeError) for action in (1.0, "Shoot", None, True, [1], np.array([1, 2]), np.float32(1))),
        *((action, halfcourt.IllegalActionError) for action in (-1, 0, 141, 2**32 + 140)),
    ],
)
def test_a_wrong_action_raises_and_changes_nothing(make: Make, action: Any, error: type[Exception]) -> None:
    env = started(make(), phase="dead_ball").unwrapped
    twin = copy.deepcopy(env)
    with pytest.raises(error):
        env.step(action)
    assert play_on(env, 5) == play_on(twin, 5)


def test_illegal_actions_can_be_replaced() -> None:
    env = started(halfcourt.GymEnv(on_illegal="random", rules="mini"))
    over = False
    while not over:
        legal = env.action_masks()[0]
        _, _, over, _, info = env.step(0)
        assert info.get("illegal_action", False) == (not legal)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"rules": "standrad"}, "standard"),
        ({"rules": "mini\0"}, "zero"),
        ({"observation": "pixels"}, "'flat' or 'named'"),
        ({"reward": "dense"}, "'win' or 'points'"),
        ({"max_steps": 0}, "max_steps"),
        ({"seat": 2}, "seat"),
        ({"opponent": "hrad"}, "hard"),
        ({"opponent": None}, "needs an opponent"),
        ({"render_mode": "video"}, "rgb_array"),
    ],
)
def test_a_wrong_option_is_named(options: dict[str, Any], words: str) -> None:
    with pytest.raises(ValueError, match=words):
        halfcourt.GymEnv(**options)


def test_a_wrong_start_is_refused(make: Make) -> None:
    env = make().unwrapped
    for seed in (-1, 2**64):
        with pytest.raises(ValueError, match="seed"):
            env.reset(seed=seed)
    with pytest.raises(ValueError, match="ball"):
        started(env, ball=9)
    with pytest.raises(ResetNeeded):
        env.step(0)
