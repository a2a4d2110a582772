"""What Gymnasium's and PettingZoo's users expect of an env."""

import copy
import pickle
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import vector as wrappers
from support import first_legal, plain

import halfcourt

ID = "halfcourt/Halfcourt-v0"
LATE = {"period": 4, "game_clock": 12}


def shared(infos: dict[str, Any]) -> dict[str, Any]:
    """The rows that are set, as lists."""
    return {
        key: shared(value) if key == "final_info" else [plain(np.array(row, float)) for row in value[infos[f"_{key}"]]]
        for key, value in infos.items()
        if not key.startswith("_")
    }


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("limit", [4, -1])
def test_a_list_of_seeds_plays_as_single_envs_do(mode: AutoresetMode, limit: int) -> None:
    ours = gymnasium.make_vec(ID, 2, max_episode_steps=limit, autoreset_mode=mode.value)
    theirs = gymnasium.make_vec(ID, 2, "sync", {"autoreset_mode": mode}, max_episode_steps=limit)
    assert ours.metadata["autoreset_mode"] is mode
    seeds: Any = [5, 6]
    (obs, infos), (want, _) = (envs.reset(seed=seeds, options={"position": LATE}) for envs in (ours, theirs))
    assert plain(obs) == plain(want)
    ended = np.zeros(2, np.bool_)
    while not ended.any():
        got, wanted = (envs.step(first_legal(obs, infos["action_mask"])) for envs in (ours, theirs))
        assert np.array_equal(got[1:4], wanted[1:4])
        infos, ended, known = got[4], got[2] | got[3], shared(wanted[4])
        if mode is AutoresetMode.SAME_STEP and ended.any():  # The next games are dealt from other seeds.
            assert shared(infos)["final_obs"] == known["final_obs"]
            assert shared(infos)["final_info"].items() >= known["final_info"].items()
        else:
            assert plain(got[0]) == plain(wanted[0]) and shared(infos).items() >= known.items()


@pytest.mark.parametrize("opponent", [None, "scripted"])
def test_every_mode_plays_the_same_games(opponent: str | None) -> None:
    firsts = []
    for mode in AutoresetMode:
        envs = halfcourt.VectorEnv(2, opponent=opponent, max_steps=1, autoreset_mode=mode, on_illegal="random")
        envs.reset(seed=3)
        obs = envs.step(envs.random_actions())[0]
        if mode is AutoresetMode.NEXT_STEP:
            obs, rewards, terminated, truncated, infos = envs.step([0, -1])
            assert not np.any([rewards, terminated, truncated, infos["illegal_action"]])
        elif mode is AutoresetMode.DISABLED:
            kept = envs.reset(options={"reset_mask": np.array([True, False])})[0]
            assert (kept[1] == obs[1]).all()
            with pytest.raises(ResetNeeded, match="game 1"):
                envs.step([0, 0])
            obs = envs.reset(options={"reset_mask": [False, True]})[0]
        firsts.append(plain((obs, envs.view())))
    assert firsts[0] == firsts[1] == firsts[2]


@pytest.mark.parametrize("name", ["NormalizeObservation", "FlattenObservation", "NormalizeReward", "DictInfoToList"])
def test_vector_wrappers(name: str) -> None:
    envs = halfcourt.VectorEnv(2, max_episode_steps=2, autoreset_mode="next_step")
    wrapped = getattr(wrappers, name)(envs)
    wrapped.reset(seed=1)
    assert [bool(wrapped.step(envs.random_actions())[3].all()) for _ in range(3)] == [False, True, False]


@pytest.mark.parametrize("mode", ["SameStep", "NextStep"])
def test_a_copy_of_a_vector_env_goes_on_identically(mode: str) -> None:
    envs = pickle.loads(pickle.dumps(halfcourt.VectorEnv(2, max_steps=2, autoreset_mode=mode)))
    envs.reset(seed=1)
    for _ in range(2):
        envs.step(envs.random_actions())
    copies = copy.deepcopy(envs), pickle.loads(pickle.dumps(envs)), envs
    seen = [[plain(each.step(each.random_actions())[:4]) for _ in range(5)] for each in copies]
    assert seen[0] == seen[1] == seen[2]


def test_a_refused_reset_changes_no_game() -> None:
    envs = halfcourt.VectorEnv(2)
    envs.reset(seed=1)
    before = envs.call("view")
    wrong: list[dict[str, Any]] = [
        {"seed": [1]},
        {"seed": [1, -1]},
        {"options": {"position": {"period": 0, "game_clok": 3}}},
        {"options": {"reset_mask": [True]}},
    ]
    for arguments in wrong:
        with pytest.raises(ValueError):
            envs.reset(**arguments)
    assert envs.view() == before


@pytest.mark.parametrize("make", [halfcourt.env, halfcourt.GymEnv, halfcourt.VectorEnv])
def test_a_position_in_any_type_and_a_misspelt_option(make: Any, tmp_path: Path) -> None:
    (path := tmp_path / "late.yaml").write_bytes(b"\xef\xbb\xbfperiod: 4\r\ngame_clock: 12\r\n")
    env, views = make(), []
    for position in (LATE, {"period": np.int8(4), "game_clock": np.array(12)}, path, path.read_bytes()):
        env.reset(seed=np.uint32(1), options={"position": position})
        views.append(env.view("player_0") if make is halfcourt.env else env.view())
    assert views == [views[0]] * 4
    with pytest.warns(UserWarning, match="'postion' is ignored; the nearest is 'position'") as caught:
        env.reset(options={"postion": LATE})
    assert caught[0].filename == __file__


def test_a_seat_without_an_opponent_draws_a_warning() -> None:
    with pytest.warns(UserWarning, match="seat is ignored"):
        halfcourt.VectorEnv(opponent=None, seat=1)


@pytest.mark.parametrize("observation", ["flat", "named"])
def test_the_state_has_both_seats(observation: Any) -> None:
    env = halfcourt.env(observation=observation)
    env.reset(seed=1)
    home, away = np.split(env.state(), 2)
    assert env.state() in env.state_space and (home != away).any()
    assert observation == "named" or (away == env.observe("player_1")["observation"]).all()
