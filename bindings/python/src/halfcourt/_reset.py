"""Reads the arguments that say when and how a vector env's games start."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray

from ._checks import MAX_INT32, MAX_SEED, integer, within

Seeds: TypeAlias = int | Sequence[int | None] | NDArray[np.integer[Any]] | None

# In the order of the library's numbers for them.
AUTORESET_MODES = AutoresetMode.SAME_STEP, AutoresetMode.NEXT_STEP, AutoresetMode.DISABLED
_NO_LIMIT = -1  # As gymnasium.make writes it.


def read_autoreset_mode(given: AutoresetMode | str) -> AutoresetMode:
    for mode in AUTORESET_MODES:
        if given is mode or (isinstance(given, str) and given.lower() in (mode.name.lower(), mode.value.lower())):
            return mode
    raise ValueError(
        f"autoreset_mode must be an AutoresetMode, 'SameStep', 'NextStep' or 'Disabled', not {given!r:.80}"
    )


def step_limit(max_steps: int | None, max_episode_steps: int | None) -> int | None:
    """The lower of the two, as for a single env in a TimeLimit."""
    if max_episode_steps is None or integer("max_episode_steps", max_episode_steps) == _NO_LIMIT:
        return max_steps
    limit = within("max_episode_steps", max_episode_steps, 1, MAX_INT32)
    return limit if max_steps is None else min(limit, integer("max_steps", max_steps))


def read_seeds(seed: Any, games: int) -> tuple[int | None, list[int | None] | None]:
    """Returns the seed of the whole vector, and one for each game if a list was given."""
    if isinstance(seed, str | bytes) or not (isinstance(seed, Sequence) or getattr(seed, "ndim", 0) > 0):
        return _seed(seed), None
    if len(seed) != games:
        raise ValueError(f"a list of seeds needs one for each of the {games} games, not {len(seed)}")
    seeds = [_seed(one) for one in seed]
    return next((one for one in seeds if one is not None), None), seeds


def _seed(seed: Any) -> int | None:
    return None if seed is None else within("seed", seed, 0, MAX_SEED)


def read_reset_mask(given: Any, games: int) -> NDArray[np.bool_] | None:
    if given is None:
        return None
    mask = np.asarray(given)
    if mask.dtype != np.bool_:
        raise TypeError(f"reset_mask must be booleans, not {mask.dtype}")
    if mask.shape != (games,):
        raise ValueError(f"reset_mask must have shape ({games},), not {mask.shape}")
    return mask
