"""The options that all the environments share."""

import warnings
from typing import Any, Literal, TypeAlias, cast

from ._bot import BotLike, load_bot
from ._checks import MAX_INT32, choice, within
from ._layout import Layout, ObservationKind
from ._native import RELAY, Options
from ._policy import PolicyLike, as_agent, is_policy
from ._rules import RulesLike, Teams, load_rules, seat_teams

Opponent: TypeAlias = BotLike | PolicyLike
RewardKind: TypeAlias = Literal["win", "points"]
OnIllegal: TypeAlias = Literal["raise", "random"]
RenderMode: TypeAlias = Literal["ansi", "human", "rgb_array"]

RENDER_MODES = ("ansi", "human", "rgb_array")
RENDER_FPS = 4
_EITHER_SEAT = -1


class Setup:
    def __init__(
        self,
        rules: RulesLike | None,
        opponent: Opponent | None,
        seat: int | None,
        observation: ObservationKind,
        reward: RewardKind,
        max_steps: int | None,
        on_illegal: OnIllegal,
        render_mode: RenderMode | None,
        teams: Teams | None = None,
    ) -> None:
        choice("render_mode", render_mode, (*RENDER_MODES, None))
        self.replaces_illegal = bool(choice("on_illegal", on_illegal, ("raise", "random")))
        self.reward = choice("reward", reward, ("win", "points"))
        self.seat = _EITHER_SEAT if seat is None else within("seat", seat, 0, 1)
        self.max_steps = 0 if max_steps is None else within("max_steps", max_steps, 1, MAX_INT32)
        if opponent is None and seat is not None:
            warnings.warn("seat is ignored: without an opponent, you play both seats", stacklevel=3)
        given = None if rules is None else load_rules(rules)
        self.agent = as_agent(opponent) if is_policy(opponent) else None
        self.opponent = None if opponent is None or self.agent else load_bot(cast(BotLike, opponent), given)
        self.rules = seat_teams(given or (self.opponent.rules if self.opponent else load_rules()), teams)
        if teams and self.opponent and self.opponent.team:
            seats = (0, 1) if seat is None else (1 - self.seat,)
            if any(teams[its] and self.rules.seated[its] != self.opponent.team for its in seats):
                raise ValueError(f"the opponent coaches {self.opponent.team}; give seat, and None for the other team")
        self.layout = Layout(self.rules, observation)
        rival = self.opponent or self.agent
        self._arguments = self.rules, rival, seat, observation, reward, max_steps, on_illegal, render_mode

    def __reduce__(self) -> tuple[Any, ...]:
        return Setup, self._arguments

    def options(self) -> Options:
        opponent = int(self.opponent._handle) if self.opponent else RELAY if self.agent else 0
        return Options(opponent, self.seat, self.reward, self.layout.code, self.max_steps)
