"""Trains sb3-contrib's MaskablePPO against `random`, and rates it. Run: python maskable_ppo.py [STEPS]"""

import sys
from typing import Any

import torch
from sb3_contrib import MaskablePPO

import halfcourt
from halfcourt.sb3 import VecEnv

torch.set_num_threads(1)
torch.distributions.Distribution.set_default_validate_args(False)  # These checks cost more than the network.
steps = int(sys.argv[1]) if len(sys.argv) > 1 else 250_000

# Points, paid as they fall, teach much faster than the final result.
envs = VecEnv(halfcourt.VectorEnv(128, opponent="random", reward="points"))
model = MaskablePPO(
    "MlpPolicy", envs, n_steps=32, batch_size=512, n_epochs=4, learning_rate=1e-3, gamma=0.95, gae_lambda=0.8, seed=1
)
model.learn(steps)


def policy(obs: Any, mask: Any) -> Any:
    return model.predict(obs, action_masks=mask, deterministic=True)[0]


for opponent in ("random", "scripted", "hard"):
    print(f"against {opponent}: {halfcourt.evaluate(policy, opponent, games=400)}")
