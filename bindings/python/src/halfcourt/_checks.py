"""Checks of arguments that ctypes would otherwise wrap around or misread."""

import operator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import IllegalActionError

MAX_INT32 = 2**31 - 1
MAX_SEED = 2**64 - 1


def integer(name: str, value: Any) -> int:
    if not isinstance(value, bool | np.bool_):
        try:
            return operator.index(value)
        except TypeError:
            pass
    raise TypeError(f"{name} must be one integer, not {value!r:.80}")


def within(name: str, value: Any, low: int, high: int) -> int:
    number = integer(name, value)
    if not low <= number <= high:
        raise ValueError(f"{name} must be from {low} to {high}, not {number}")
    return number


def choice(name: str, value: Any, choices: tuple[Any, ...]) -> int:
    if value not in choices:
        raise ValueError(f"{name} must be {' or '.join(map(repr, choices))}, not {value!r:.80}")
    return choices.index(value)


def seed_or_draw(seed: int | None, generator: np.random.Generator | None = None) -> int:
    if seed is None:
        return int((generator or np.random.default_rng()).integers(MAX_SEED, dtype=np.uint64, endpoint=True))
    return within("seed", seed, 0, MAX_SEED)


def pickle_version(what: str, version: int, newest: int) -> None:
    if not 0 <= version <= newest:
        raise ValueError(f"the {what} was pickled in version {version}; upgrade halfcourt to open it")


def no_such_action(action: int, actions: int) -> IllegalActionError:
    return IllegalActionError(f"illegal action: {action} is not between 0 and {actions - 1}")


def copy_actions(given: ArrayLike, into: NDArray[np.int32], actions: int) -> None:
    """Refuses what the copy would garble. The library checks the rest."""
    array = np.asarray(given)
    if array.dtype.kind not in "iu":
        raise TypeError(f"actions must be integers, not {array.dtype}")
    if array.shape != into.shape:
        raise ValueError(f"actions must have shape {into.shape}, not {array.shape}")
    into[:] = array
    if array.dtype != into.dtype and into.astype(array.dtype).tobytes() != array.tobytes():
        raise no_such_action(array[into != array][0], actions)
