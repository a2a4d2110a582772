import re
from typing import Any

import gymnasium
import numpy as np
import pytest
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.vec_env import VecMonitor
from support import PACKAGE, run_python

import halfcourt
from halfcourt.sb3 import VecEnv

torch.set_num_threads(1)


@pytest.mark.filterwarnings("ignore:.*(image|unconventional shape|CnnPolicy)")
@pytest.mark.parametrize("observation", ["flat", "named"])
def test_checker(observation: str) -> None:
    check_env(gymnasium.make("halfcourt/Halfcourt-v0", opponent="hard", on_illegal="random", observation=observation))


@pytest.mark.parametrize("native", [False, True])
def test_maskable_ppo_finds_the_masks(native: bool) -> None:
    options: dict[str, Any] = {"observation": "named", "max_steps": 10}
    env: Any = gymnasium.make("halfcourt/Halfcourt-v0", **options)
    if native:
        env = VecMonitor(VecEnv(halfcourt.VectorEnv(2, **options)))
    model = MaskablePPO("MultiInputPolicy", env, n_steps=32, batch_size=32, n_epochs=1, seed=1).learn(32)
    assert {episode["l"] for episode in model.ep_info_buffer or ()} == {10}


def test_a_cut_off_is_no_ending() -> None:
    envs = VecEnv(halfcourt.VectorEnv(2, max_steps=1))
    envs.reset()
    _, _, done, infos = envs.step(np.stack(envs.env_method("action_masks")).argmax(axis=1))
    assert done.all()
    assert all(info["TimeLimit.truncated"] and info["terminal_observation"] in envs.observation_space for info in infos)


def test_infos_and_options_are_those_of_a_single_env() -> None:
    native = halfcourt.VectorEnv(2, on_illegal="random")
    envs = VecMonitor(VecEnv(native), info_keywords=("score", "illegal_action", "seat"))
    envs.seed(1)
    envs.set_options([{}, {"position": {"period": 4, "game_clock": 12}}])
    envs.reset()
    assert [view["period"] for view in envs.env_method("view")] == [1, 4]
    done = np.zeros(2, np.bool_)
    while not done[1]:
        legal = native.action_masks()[:, 0]
        _, rewards, done, infos = envs.step(np.zeros(2, int))
        assert [info["illegal_action"] for info in infos] == list(~legal)
    score, seat = (infos[1]["episode"][key] for key in ("score", "seat"))
    assert np.sign(score[seat] - score[1 - seat]) == rewards[1]


def test_self_play_is_refused() -> None:
    with pytest.raises(ValueError, match="opponent"):
        VecEnv(halfcourt.VectorEnv(2, opponent=None))


def test_the_example_runs(tmp_path) -> None:
    done = run_python(PACKAGE / "examples" / "maskable_ppo.py", "1", tmp_path / "own.safetensors")
    assert re.findall(r"against (\w+): \d", done.stdout) == ["random", "scripted", "hard"], done.stderr
