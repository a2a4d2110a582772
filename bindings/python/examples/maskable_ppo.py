"""Trains MaskablePPO against `random`, and saves it as a bot. Run: python maskable_ppo.py [STEPS] [FILE]"""

import sys
from typing import Any

import torch
from sb3_contrib import MaskablePPO

import halfcourt
from halfcourt.sb3 import VecEnv

torch.set_num_threads(1)
torch.distributions.Distribution.set_default_validate_args(False)  # These checks cost more than the network.
steps = int(sys.argv[1]) if len(sys.argv) > 1 else 250_000
path = sys.argv[2] if len(sys.argv) > 2 else "maskable_ppo.safetensors"

# Points, paid as they fall, teach much faster than the final result.
envs = VecEnv(halfcourt.VectorEnv(128, opponent="random", reward="points"))
model = MaskablePPO(
    "MlpPolicy", envs, n_steps=32, batch_size=512, n_epochs=4, learning_rate=1e-3, gamma=0.95, gae_lambda=0.8, seed=1
)
model.learn(steps)


def logits(obs: Any) -> Any:
    distribution: Any = model.policy.get_distribution(torch.from_numpy(obs))
    return distribution.distribution.logits


actor = torch.nn.Sequential(model.policy.mlp_extractor.policy_net, model.policy.action_net)
gap = halfcourt.save_checkpoint(path, actor, logits=logits)
print(f"saved {path}, whose logits are within {gap:.1e} of the model's")
for opponent in ("random", "scripted", "hard"):
    print(f"against {opponent}: {halfcourt.evaluate(path, opponent, games=400)}")
