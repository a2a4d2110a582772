"""Halfcourt's flat network, for Stable-Baselines3."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import gymnasium
import torch
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor


class Trunk(BaseFeaturesExtractor):
    def __init__(self, space: gymnasium.spaces.Box, hidden: Sequence[int]) -> None:
        super().__init__(space, hidden[-1])
        self.layers = torch.nn.Sequential()
        for inputs, outputs in pairwise([space.shape[0], *hidden]):
            self.layers.extend([torch.nn.Linear(inputs, outputs), torch.nn.ReLU()])

    def forward(self, obs: torch.Tensor) -> Any:
        return self.layers(obs)


def shared_trunk(hidden: Sequence[int]) -> dict[str, Any]:
    """The policy_kwargs that read the value off the policy's own hidden layers; SB3's default would double them."""
    return {"features_extractor_class": Trunk, "features_extractor_kwargs": {"hidden": hidden}, "net_arch": []}
