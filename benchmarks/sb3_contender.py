"""Trains and rates sb3-contrib's MaskablePPO for time_to_score.py, with the flags and JSON keys of halfcourt."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
from sb3_contrib import MaskablePPO
from sb3_network import shared_trunk
from stable_baselines3.common.callbacks import BaseCallback

import halfcourt
from halfcourt.sb3 import VecEnv

MODEL = "model.zip"
ENVS, HORIZON, MINIBATCH, EPOCHS = 256, 32, 512, 1
GAMMA, LAMBDA = 0.95, 0.8
# Both fall over the run, as Halfcourt's do: the first linearly, the second geometrically.
LEARNING_RATE, FINAL_LEARNING_RATE = 3e-3, 1e-4
ENTROPY, FINAL_ENTROPY = 0.03, 0.003


class FallingEntropy(BaseCallback):
    """Stable-Baselines3 takes no schedule for ent_coef."""

    def __init__(self, ppo: MaskablePPO, steps: int) -> None:
        super().__init__()
        self.ppo, self.steps = ppo, steps

    def _on_step(self) -> bool:
        self.ppo.ent_coef = ENTROPY * (FINAL_ENTROPY / ENTROPY) ** min(1, self.num_timesteps / self.steps)
        return True


def learning_rate(share_left: float) -> float:
    """The last iteration overshoots the budget, and its share is below 0."""
    return FINAL_LEARNING_RATE + (LEARNING_RATE - FINAL_LEARNING_RATE) * max(0, share_left)


def train(args: argparse.Namespace) -> dict[str, Any]:
    model = MaskablePPO(
        "MlpPolicy",
        VecEnv(halfcourt.VectorEnv(ENVS, opponent="scripted", reward="points")),
        n_steps=HORIZON,
        batch_size=MINIBATCH,
        n_epochs=EPOCHS,
        learning_rate=learning_rate,
        gamma=GAMMA,
        gae_lambda=LAMBDA,
        max_grad_norm=1,
        policy_kwargs=shared_trunk(args.hidden) | {"optimizer_kwargs": {"fused": True, "eps": 1e-5}},
        seed=args.seed,
        device="cpu",
    )
    model.learn(args.steps, callback=FallingEntropy(model, args.steps))
    args.out.mkdir(exist_ok=True)
    model.save(args.out / MODEL)
    return {"steps": model.num_timesteps}


def rate(args: argparse.Namespace) -> dict[str, Any]:
    model = MaskablePPO.load(args.run / MODEL, device="cpu")

    def policy(obs: Any, mask: Any) -> Any:
        return model.predict(obs, action_masks=mask, deterministic=True)[0]

    return asdict(halfcourt.evaluate(policy, args.opponent, games=args.games, seed=args.seed))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    training, rating = commands.add_parser("train"), commands.add_parser("eval")
    training.set_defaults(work=train)
    training.add_argument("--hidden", type=int, nargs="+", required=True)
    training.add_argument("--steps", type=int, required=True)
    training.add_argument("--out", type=Path, required=True)
    rating.set_defaults(work=rate)
    rating.add_argument("run", type=Path)
    rating.add_argument("opponent")
    rating.add_argument("--games", type=int, required=True)
    for command in training, rating:
        command.add_argument("--seed", type=int, required=True)
    args = parser.parse_args()

    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.distributions.Distribution.set_default_validate_args(False)  # These checks cost more than the network.
    print(json.dumps(args.work(args)))


if __name__ == "__main__":
    main()
