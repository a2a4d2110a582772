"""Runs Halfcourt and its peers back to back on one core. Start it with `make peers`, on an idle machine."""

import argparse
import json
import os
import random
import statistics
import subprocess
import time
from collections.abc import Callable
from importlib.metadata import version
from typing import Any

import gymnasium
import numpy as np
import pyspiel
import rlcard
import torch
from rlcard.agents.random_agent import RandomAgent
from sb3_network import shared_trunk
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import DummyVecEnv, VecEnv
from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices, VecEnvStepReturn

STEPS_PER_LOOK = 200


def rate(step: Callable[[], None], seconds: float) -> float:
    start, steps = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - start) < seconds:
        for _ in range(STEPS_PER_LOOK):
            step()
        steps += STEPS_PER_LOOK
    return steps / elapsed


def uno(seconds: float) -> float:
    """Random legal play. Each of RLCard's steps builds the observation and the legal actions."""
    env = rlcard.make("uno", config={"seed": 1})
    state, _ = env.reset()

    def step() -> None:
        nonlocal state
        if env.is_over():
            state, _ = env.reset()
        state, _ = env.step(random.choice(list(state["legal_actions"])))

    return rate(step, seconds)


def uno_with_agents(seconds: float) -> float:
    """Random play as RLCard's examples do it, through its own RandomAgent and env.run."""
    env = rlcard.make("uno", config={"seed": 1})
    env.set_agents([RandomAgent(env.num_actions) for _ in range(env.num_players)])
    start = time.perf_counter()
    while (elapsed := time.perf_counter() - start) < seconds:
        env.run(is_training=True)
    return float(env.timestep) / elapsed


def gin_rummy(seconds: float) -> float:
    """Random legal play with the observation tensor. Chance nodes are played and not counted."""
    game = pyspiel.load_game("gin_rummy")
    state = game.new_initial_state()

    def step() -> None:
        nonlocal state
        while state.is_terminal() or state.is_chance_node():
            if state.is_terminal():
                state = game.new_initial_state()
            state.apply_action(random.choice(state.legal_actions()))
        state.observation_tensor()
        state.apply_action(random.choice(state.legal_actions()))

    return rate(step, seconds)


class IdleEnv(gymnasium.Env[Any, Any]):
    """A do-nothing environment."""

    def __init__(self, inputs: int, actions: int) -> None:
        self.observation_space = gymnasium.spaces.Box(-4, 4, (inputs,))
        self.action_space = gymnasium.spaces.Discrete(actions)
        self.obs = np.random.default_rng(1).random(inputs, dtype=np.float32)

    def reset(self, **_: Any) -> tuple[np.ndarray, dict[str, Any]]:
        return self.obs, {}

    def step(self, action: int) -> tuple[np.ndarray, float, bool, bool, dict[str, Any]]:
        return self.obs, 0.0, False, False, {}


def stock_envs(envs: int, inputs: int, actions: int) -> VecEnv:
    return DummyVecEnv([lambda: IdleEnv(inputs, actions)] * envs)


class IdleVecEnv(VecEnv):
    """Hands out the same arrays at every step, which spares SB3 even its loop over the envs."""

    def __init__(self, envs: int, inputs: int, actions: int) -> None:
        super().__init__(envs, gymnasium.spaces.Box(-4, 4, (inputs,)), gymnasium.spaces.Discrete(actions))
        self.obs = np.random.default_rng(1).random((envs, inputs), dtype=np.float32)
        self.outcome: VecEnvStepReturn = (self.obs, np.zeros(envs, np.float32), np.zeros(envs, bool), [{}] * envs)

    def reset(self) -> np.ndarray:
        return self.obs

    def step_wait(self) -> VecEnvStepReturn:
        return self.outcome

    def step_async(self, actions: np.ndarray) -> None:
        pass

    def close(self) -> None:
        pass

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [None] * self.num_envs

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        pass

    def env_method(self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any) -> list[Any]:
        return []

    def env_is_wrapped(self, wrapper_class: type[gymnasium.Wrapper], indices: VecEnvIndices = None) -> list[bool]:
        return [False] * self.num_envs


def sb3_ppo(setup: dict[str, Any], make_envs: Callable[[int, int, int], VecEnv], seconds: float) -> float:
    network = setup["network"]
    model = PPO(
        "MlpPolicy",
        make_envs(setup["envs"], network["inputs"], network["actions"]),
        n_steps=setup["horizon"],
        batch_size=setup["minibatch"],
        n_epochs=setup["epochs"],
        policy_kwargs=shared_trunk(network["hidden"]),
        device="cpu",
    )
    batch = setup["envs"] * setup["horizon"]
    model.learn(batch)  # Warm up.
    start, steps = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - start) < seconds:
        model.learn(batch, reset_num_timesteps=False)
        steps += batch
    return steps / elapsed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("halfcourt", help="the built command")
    parser.add_argument("--seconds", type=float, default=3, help="length of each measurement")
    parser.add_argument("--rounds", type=int, default=5)
    args = parser.parse_args()
    torch.set_num_threads(1)
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})  # Halfcourt inherits this.

    command = [args.halfcourt, "bench", "--json", "--workers", "1", "--time", f"{args.seconds}s"]
    rounds: list[dict[str, float]] = []
    for _ in range(args.rounds):
        ours = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
        figures = {
            "Halfcourt environment, steps/s": ours["env_steps_per_s"],
            f"RLCard {version('rlcard')} uno, steps/s": (uno_rate := uno(args.seconds)),
            "the same through env.run, steps/s": (run_rate := uno_with_agents(args.seconds)),
            f"OpenSpiel {version('open_spiel')} gin_rummy, steps/s": (gin_rate := gin_rummy(args.seconds)),
            "Halfcourt training, steps/s": ours["train_steps_per_s"],
            f"Stable-Baselines3 {version('stable_baselines3')} PPO, steps/s": (
                ppo_rate := sb3_ppo(ours, stock_envs, args.seconds)
            ),
            "the same on a no-cost VecEnv, steps/s": (bare_rate := sb3_ppo(ours, IdleVecEnv, args.seconds)),
            "environment / uno": ours["env_steps_per_s"] / uno_rate,
            "environment / uno through env.run": ours["env_steps_per_s"] / run_rate,
            "environment / gin_rummy": ours["env_steps_per_s"] / gin_rate,
            "training / Stable-Baselines3": ours["train_steps_per_s"] / ppo_rate,
            "training / the same on a no-cost VecEnv": ours["train_steps_per_s"] / bare_rate,
        }
        rounds.append(figures)

    print(f"{'':45}{'median':>13}{'lowest':>13}{'highest':>13}")
    for name in rounds[0]:
        values = [figures[name] for figures in rounds]
        print(f"{name:45}" + "".join(f"{summary(values):13,.1f}" for summary in (statistics.median, min, max)))


if __name__ == "__main__":
    main()
