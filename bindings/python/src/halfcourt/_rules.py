"""Rulesets."""

import os
from collections.abc import Sequence
from ctypes import byref, c_int32
from typing import Any, Self, TypeAlias

from ._input import name_or_path
from ._native import Handle, c_text, check, library, read, read_json


class Ruleset:
    """A game's cards, players and numbers, from load_rules. It never changes.

    `actions` names each action by its index, and `features` each feature of each tensor. `teams` describes
    each team by its name, and `seated` names the home and the away team, or None for one that each game draws.
    """

    def __init__(self, handle: Handle) -> None:
        self._handle = handle
        self._description: dict[str, Any] = read_json(library().hc_rules_describe, handle)
        self.name: str = self._description["name"]
        self.fingerprint: str = self._description["fingerprint"]
        self.actions: tuple[str, ...] = tuple(action["name"] for action in self._description["actions"])
        self.features: dict[str, tuple[str, ...]] = {
            tensor["name"]: tuple(tensor["features"])
            for tensor in (*self._description["tensors"], *self._description["lookahead_tensors"])
        }
        cards = [card["name"] for card in self._description["cards"]]
        self.teams: dict[str, dict[str, Any]] = {
            team["name"]: team | {"deck": {card: n for card, n in zip(cards, team["deck"], strict=True) if n}}
            for team in self._description["teams"]
        }
        home, away = self._description["matchup"]
        self.seated: tuple[str | None, str | None] = home or None, away or None

    def matchup(self, home: str | None = None, away: str | None = None) -> "Ruleset":
        """Returns the ruleset with teams in its seats. None leaves a seat as it is."""
        for team in home, away:
            if not isinstance(team, str | None):
                raise TypeError(f"a team is a name or None, not {team!r:.80}")
        return Ruleset(Handle(library().hc_rules_matchup, self._handle, c_text(home or ""), c_text(away or "")))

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
Teams: TypeAlias = Sequence[str | None]


def load_rules(rules: RulesLike = "standard") -> Ruleset:
    """Loads "standard", "mini", "league" or a ruleset file."""
    if isinstance(rules, Ruleset):
        return rules
    text = name_or_path(rules)
    if os.path.isdir(text):  # It is no ruleset, so Path("mini") can only mean the built-in one.
        text = os.fsdecode(rules)
    return Ruleset(Handle(library().hc_rules_load, c_text(text)))


def seat_teams(rules: Ruleset, teams: Teams | None) -> Ruleset:
    if teams is None:
        return rules
    if isinstance(teams, str) or not isinstance(teams, Sequence) or len(teams) != 2:
        raise ValueError(f"teams must be (home, away), each a name or None, not {teams!r:.80}")
    return rules.matchup(*teams)


def teams_of(view: dict[str, Any]) -> tuple[str, str]:
    home, away = view["teams"]
    return home.get("team", "home"), away.get("team", "away")


def _parse(yaml: bytes) -> Ruleset:
    return Ruleset(Handle(library().hc_rules_parse, yaml))
