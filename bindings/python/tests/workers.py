"""Steps two envs in worker processes: workers.py gymnasium|sb3 START_METHOD [loaded]"""

import sys
from typing import Any

import gymnasium
import numpy as np

import halfcourt


def make() -> gymnasium.Env[Any, Any]:
    return gymnasium.make("halfcourt/Halfcourt-v0", opponent="easy")


def main(library: str, method: str, loaded: str = "") -> None:
    if loaded:
        halfcourt.load_rules()
    envs: Any
    if library == "sb3":
        from stable_baselines3.common.vec_env import SubprocVecEnv

        envs = SubprocVecEnv([make] * 2, start_method=method)
        call = envs.env_method
    else:
        envs = gymnasium.vector.AsyncVectorEnv([make] * 2, context=method)
        call = envs.call
    envs.reset()
    for _ in range(20):
        envs.step(np.argmax(call("action_masks"), axis=1))
    envs.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
