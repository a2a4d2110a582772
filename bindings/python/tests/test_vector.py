import pickle
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics
from support import TESTDATA, plain

import halfcourt


def started(games: int = 4, **options: Any) -> halfcourt.VectorEnv:
    envs = halfcourt.VectorEnv(games, **{"rules": "mini", **options})
    envs.reset(seed=5)
    return envs


def test_make_vec_gives_the_native_env() -> None:
    envs = gymnasium.make_vec("halfcourt/Halfcourt-v0", 3, opponent="easy", render_mode="ansi")
    assert isinstance(envs, halfcourt.VectorEnv) and envs.metadata["autoreset_mode"] is AutoresetMode.SAME_STEP
    recorded = RecordEpisodeStatistics(envs)
    obs, infos = recorded.reset(seed=1)
    assert obs in envs.observation_space and len(set(envs.render())) == 3
    while "episode" not in infos:
        _, rewards, terminated, _, infos = recorded.step(envs.random_actions())
    assert (infos["episode"]["r"][terminated] == rewards[terminated]).all()


@pytest.mark.parametrize("opponent", [None, "scripted"])
@pytest.mark.parametrize("observation", ["flat", "named"])
def test_games_end_and_start_in_the_same_step(opponent: str | None, observation: str) -> None:
    envs = started(opponent=opponent, observation=observation)
    lead, left = (envs.rules.features["flat"].index(name) for name in ("clock.lead", "clock.game_left"))
    ended, seats = 0, envs.reset(seed=5)[1]["seat"]
    while ended < 12:
        obs, rewards, terminated, truncated, infos = envs.step(envs.random_actions())
        assert not truncated.any() and not rewards[~terminated].any() and infos["action_mask"].any(axis=1).all()
        assert ("final_obs" in infos) == terminated.any()
        for row in np.flatnonzero(terminated):
            final, ended = infos["final_obs"][row], ended + 1
            assert final in envs.single_observation_space and (infos["_final_obs"] == terminated).all()
            final, fresh = (final["clock"], obs["clock"][row]) if observation == "named" else (final, obs[row])
            assert final[left] == 0 and fresh[left] > 0.8
            if opponent:
                assert rewards[row] == np.sign(final[lead])
        seats = np.append(seats, infos["seat"])
    assert set(seats) == {0, 1}


def test_self_play_pays_the_seat_that_moved() -> None:
    envs = started(1, opponent=None, reward="points", rules="standard")
    lead, home_lead, baskets = envs.rules.features["flat"].index("clock.lead"), 0.0, 0
    side = 1 - 2 * envs.reset(seed=5)[1]["seat"][0]
    while baskets < 6:
        obs, rewards, _, _, infos = envs.step(envs.random_actions())
        home_lead, baskets = home_lead + side * rewards[0], baskets + bool(rewards[0])
        side = 1 - 2 * infos["seat"][0]
        assert side * obs[0, lead] * 10 == pytest.approx(home_lead)


def test_a_seed_fixes_all_and_results_are_not_overwritten() -> None:
    envs, twin = started(max_steps=7), started(max_steps=7)
    kept = [envs.step(envs.random_actions()) for _ in range(20)]
    for step in kept:
        again = twin.step(twin.random_actions().tolist())
        assert plain(step[:4]) == plain(again[:4])
        for key in ("action_mask", "seat", "final_obs"):
            assert plain(list(step[4].get(key, ()))) == plain(list(again[4].get(key, ())))
    assert kept[6][3].all() and not kept[6][2].any()


def test_wrong_actions_raise_and_change_nothing() -> None:
    envs, twin = started(), started()
    legal = envs.action_masks().argmax(axis=1)
    wrong: list[tuple[Any, type[Exception]]] = [
        (legal.astype(float), TypeError),
        (legal.astype(bool), TypeError),
        (legal[:3], ValueError),
        (legal[:, None], ValueError),
        (legal + 2**32, halfcourt.IllegalActionError),
        (legal - 500, halfcourt.IllegalActionError),
        ([*legal[:3], envs.action_masks()[3].argmin()], halfcourt.IllegalActionError),
    ]
    for actions, error in wrong:
        with pytest.raises(error):
            envs.step(actions)
    strided = np.repeat(legal.astype(np.uint8), 2)[::2]
    assert plain(envs.step(strided)) == plain(twin.step(legal))


def test_illegal_actions_can_be_replaced() -> None:
    envs = started(on_illegal="random")
    for _ in range(50):
        legal = envs.action_masks()[:, 0]
        assert (envs.step([0] * 4)[4]["illegal_action"] == ~legal).all()
    with pytest.raises(halfcourt.IllegalActionError):
        envs.step([-1] * 4)


def test_calls_out_of_order() -> None:
    envs = halfcourt.VectorEnv(1)
    with pytest.raises(ResetNeeded):
        envs.step([0])
    envs.close()
    with pytest.raises(RuntimeError, match="closed"):
        envs.reset()
    with pytest.raises(ValueError, match="65536"):
        halfcourt.VectorEnv(65_537)


def test_a_version_0_pickle_opens() -> None:
    """The fixture is a whole env but for the parts that are Gymnasium's and NumPy's to pickle."""
    envs = pickle.loads((TESTDATA / "vector0.pickle").read_bytes())
    twin = started(2)
    for _ in range(20):
        twin.step(twin.random_actions())
    for _ in range(300):
        assert plain(envs.step(envs.random_actions())[:4]) == plain(twin.step(twin.random_actions())[:4])
