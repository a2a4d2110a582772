"""How a row of floats from the library becomes an observation."""

import math
from typing import Any, Literal, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ._checks import choice
from ._rules import Ruleset

ObservationKind: TypeAlias = Literal["flat", "named"]
# In the order of the library's numbers for them.
OBSERVATIONS = "flat", "named"


class Layout:
    def __init__(self, rules: Ruleset, kind: ObservationKind) -> None:
        self.code = choice("observation", kind, OBSERVATIONS)
        self.named = kind == "named"
        self.actions = len(rules.actions)
        self.tensors = [tensor for tensor in rules._description["tensors"] if (tensor["name"] != "flat") == self.named]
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

    def empty(self, *rows: int) -> tuple[NDArray[np.float32], NDArray[np.int8]]:
        """Returns room for observations and their masks."""
        return np.empty((*rows, self.size), np.float32), np.empty((*rows, self.actions), np.int8)

    def split(self, rows: NDArray[np.float32]) -> Any:
        """Returns flat rows as they are, and named ones as a dict of arrays."""
        if not self.named:
            return rows
        return {
            name: np.ascontiguousarray(rows[..., part]).reshape(rows.shape[:-1] + shape)
            for name, part, shape in self.parts
        }
