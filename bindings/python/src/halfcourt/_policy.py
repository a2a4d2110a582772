"""A policy of the user's, as everything that takes one calls it."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._checks import choice, copy_actions
from ._layout import OBSERVATIONS, Layout, ObservationKind
from ._rules import Ruleset

Policy: TypeAlias = Callable[[Any, NDArray[np.bool_]], ArrayLike]
"""Takes a batch of observations and of masks, and returns a legal action for each row."""


@dataclass(frozen=True)
class Agent:
    """A policy with memory, or with an observation of its own. It goes wherever a policy does.

    With `reset`, each game starts from the state `reset(rules)`, and `act(obs, mask, states)` gets a list with
    each row's state and returns `(actions, states)`. Without it, `act(obs, mask)` returns the actions.
    With `observation="view"`, obs is a list of Views.
    """

    act: Callable[..., Any]
    _: KW_ONLY
    reset: Callable[[Ruleset], Any] | None = None
    observation: ObservationKind | Literal["view"] | None = None

    def __post_init__(self) -> None:
        if not callable(self.act):
            raise TypeError(f"act must be a function of (obs, mask), not {self.act!r:.80}")
        if not (self.reset is None or callable(self.reset)):
            raise TypeError(f"reset must be a function that returns a game's first state, not {self.reset!r:.80}")
        choice("observation", self.observation, (*OBSERVATIONS, "view", None))


PolicyLike: TypeAlias = Policy | Agent


def is_policy(given: object) -> bool:
    """Tells a policy from a bot or its specifier."""
    return isinstance(given, Agent) or callable(given)


class Runner:
    """Calls a policy under one ruleset, and keeps its state for each game."""

    def __init__(self, policy: PolicyLike, rules: Ruleset, observation: ObservationKind) -> None:
        self.agent = policy if isinstance(policy, Agent) else Agent(policy)
        self.rules = rules
        kind = self.agent.observation or observation
        self.reads_views = kind == "view"
        self.layout = Layout(rules, "flat" if kind == "view" else kind)
        self.states: dict[Hashable, Any] = {}

    def ask(self, games: Sequence[Hashable], seen: Any, mask: NDArray[np.int8]) -> NDArray[np.int32]:
        """Takes a key for each row's game, and the layout's rows or, if reads_views, a list of Views."""
        obs, act, reset = seen if self.reads_views else self.layout.split(seen), self.agent.act, self.agent.reset
        actions = np.empty(len(mask), np.int32)
        if reset is None:
            copy_actions(act(obs, mask.astype(np.bool_)), actions, self.layout.actions)
            return actions
        states = [self.states[game] if game in self.states else reset(self.rules) for game in games]
        answer = act(obs, mask.astype(np.bool_), states)
        if not (isinstance(answer, tuple) and len(answer) == 2 and hasattr(answer[1], "__len__")):
            raise TypeError(f"a policy with a reset must return (actions, states), not {answer!r:.80}")
        if len(answer[1]) != len(games):
            raise ValueError(f"the policy returned {len(answer[1])} states for {len(games)} games")
        copy_actions(answer[0], actions, self.layout.actions)
        self.states.update(zip(games, answer[1], strict=True))
        return actions

    def forget(self, game: Hashable) -> None:
        """Drops a game's state, so that its key next stands for a new game."""
        self.states.pop(game, None)


def ask(policy: Policy, layout: Layout, obs: NDArray[np.float32], mask: NDArray[np.int8]) -> NDArray[np.int32]:
    actions = np.empty(len(obs), np.int32)
    copy_actions(policy(layout.split(obs), mask.astype(np.bool_)), actions, layout.actions)
    return actions
