"""A policy of the user's."""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._checks import copy_actions
from ._layout import Layout

Policy: TypeAlias = Callable[[Any, NDArray[np.bool_]], ArrayLike]
"""Takes a batch of observations and of masks, and returns a legal action for each row."""


def ask(policy: Policy, layout: Layout, obs: NDArray[np.float32], mask: NDArray[np.int8]) -> NDArray[np.int32]:
    actions = np.empty(len(obs), np.int32)
    copy_actions(policy(layout.split(obs), mask.astype(np.bool_)), actions, layout.actions)
    return actions
