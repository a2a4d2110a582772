"""How a row of floats from the library becomes an observation."""

import math
from typing import Any, Literal, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ._checks import choice
from ._rules import Ruleset

ObservationKind: TypeAlias = Literal["flat", "named", "lookahead"]
# In the order of the library's numbers for them.
OBSERVATIONS = "flat", "named", "lookahead"


class Layout:
    def __init__(self, rules: Ruleset, kind: ObservationKind, actions: int = 0) -> None:
        """`actions` makes room for those of a larger ruleset in the same batch."""
        self.code = choice("observation", kind, OBSERVATIONS)
        self.kind: ObservationKind = kind
        self.named = kind != "flat"
        self.actions = max(actions, len(rules.actions))
        self.tensors = [tensor for tensor in rules._description["tensors"] if (tensor["name"] != "flat") == self.named]
        if kind == "lookahead":
            obs, rows = rules._description["lookahead_tensors"]
            self.tensors = [obs, rows | {"shape": [self.actions, rows["shape"][1]]}]
        self.size = 0
        self.parts: list[tuple[str, slice, tuple[int, ...]]] = []
        for tensor in self.tensors:
            start, self.size = self.size, self.size + math.prod(tensor["shape"])
            self.parts.append((tensor["name"], slice(start, self.size), tuple(tensor["shape"])))

    def space(self) -> spaces.Space[Any]:
        boxes: dict[str, spaces.Space[Any]] = {
            tensor["name"]: spaces.Box(tensor["low"], tensor["high"], tensor["shape"], np.float32)
            for tensor in self.tensors
        }
        return spaces.Dict(boxes) if self.named else boxes["flat"]

    def bounds(self) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """Returns the least and the greatest row."""
        sizes = [math.prod(tensor["shape"]) for tensor in self.tensors]
        low, high = (np.repeat([tensor[end] for tensor in self.tensors], sizes) for end in ("low", "high"))
        return low.astype(np.float32), high.astype(np.float32)

    def state_space(self) -> spaces.Box:
        """Two observations without their rows, and then two lists of face-down actions."""
        board = self.parts[0][1] if self.kind == "lookahead" else slice(None)
        low, high = (np.tile(end[board], 2) for end in self.bounds())
        padding = 0, 2 * self.actions
        return spaces.Box(np.pad(low, padding), np.pad(high, padding, constant_values=1))

    def empty(self, *rows: int) -> tuple[NDArray[np.float32], NDArray[np.int8]]:
        """Returns room for observations and their masks."""
        return np.empty((*rows, self.size), np.float32), np.empty((*rows, self.actions), np.int8)

    def split(self, rows: NDArray[np.float32]) -> Any:
        """Returns flat rows as they are, and the others as a dict of arrays."""
        if not self.named:
            return rows
        return {
            name: np.ascontiguousarray(rows[..., part]).reshape(rows.shape[:-1] + shape)
            for name, part, shape in self.parts
        }
