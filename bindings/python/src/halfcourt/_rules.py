"""Rulesets."""

import json
import os
from ctypes import byref, c_int32
from typing import Any, Self, TypeAlias

from ._input import name_or_path
from ._native import Handle, c_text, check, library, read


class Ruleset:
    """A game's cards, players and numbers, from load_rules. It never changes.

    `actions` names each action by its index, and `features` each feature of each tensor.
    """

    def __init__(self, handle: Handle) -> None:
        self._handle = handle
        self._description: dict[str, Any] = json.loads(read(library().hc_rules_describe, handle))
        self.name: str = self._description["name"]
        self.fingerprint: str = self._description["fingerprint"]
        self.actions: tuple[str, ...] = tuple(action["name"] for action in self._description["actions"])
        self.features: dict[str, tuple[str, ...]] = {
            tensor["name"]: tuple(tensor["features"]) for tensor in self._description["tensors"]
        }

    def action_index(self, name: str) -> int:
        """Finds an action by its name, such as "Pass:3"."""
        action = c_int32()
        check(library().hc_action_index(self._handle, c_text(name), byref(action)))
        return action.value

    def __repr__(self) -> str:
        return f"<Ruleset {self.name} ({self.fingerprint})>"

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _parse, (read(library().hc_rules_yaml, self._handle),)


RulesLike: TypeAlias = str | os.PathLike[str] | Ruleset


def load_rules(rules: RulesLike = "standard") -> Ruleset:
    """Loads "standard", "mini" or a ruleset file."""
    if isinstance(rules, Ruleset):
        return rules
    text = name_or_path(rules)
    if os.path.isdir(text):  # It is no ruleset, so Path("mini") can only mean the built-in one.
        text = os.fsdecode(rules)
    return Ruleset(Handle(library().hc_rules_load, c_text(text)))


def _parse(yaml: bytes) -> Ruleset:
    return Ruleset(Handle(library().hc_rules_parse, yaml))
