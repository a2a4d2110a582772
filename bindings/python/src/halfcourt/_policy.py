"""A policy of the user's, as everything that takes one calls it."""

import contextlib
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal, NamedTuple, Self, TypeAlias, TypeGuard

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._checks import choice, copy_actions
from ._errors import IllegalActionError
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

    def __deepcopy__(self, memo: object) -> Self:
        """A copy of an env has states of its own, and shares the network."""
        return self


PolicyLike: TypeAlias = Policy | Agent


def is_policy(given: object) -> TypeGuard[PolicyLike]:
    """Tells a policy from a bot or its specifier."""
    return isinstance(given, Agent) or callable(given)


def as_agent(policy: PolicyLike) -> Agent:
    return policy if isinstance(policy, Agent) else Agent(policy)


class Place(NamedTuple):
    """Whose decision a row is. A slot holds one game after another."""

    slot: Hashable
    game: Hashable
    rules: Ruleset


class Runner:
    """Calls a policy, and keeps its state for each game."""

    def __init__(self, policy: PolicyLike, rules: Ruleset, observation: ObservationKind, actions: int = 0) -> None:
        self.agent = as_agent(policy)
        own = self.agent.observation
        self.reads_views = own == "view"
        self.layout = Layout(rules, observation if own is None or own == "view" else own, actions)
        # Each slot's game and state, with the latest to be asked last.
        self.memory: dict[Hashable, tuple[Hashable, Any]] = {}

    def ask(
        self, rows: NDArray[np.float32], mask: NDArray[np.int8], views: Iterable[Any], places: Iterable[Place]
    ) -> NDArray[np.int32]:
        """Reads the views and the places only if the agent needs them, so pass generators."""
        obs = list(views) if self.reads_views else self.layout.split(rows)
        actions = np.empty(len(mask), np.int32)
        if self.agent.reset is None:
            copy_actions(self.agent.act(obs, mask.astype(np.bool_)), actions, self.layout.actions)
            return actions
        places, states = list(places), []
        for slot, game, rules in places:
            known = slot in self.memory and self.memory[slot][0] == game
            states.append(self.memory[slot][1] if known else self.agent.reset(rules))
        answer = self.agent.act(obs, mask.astype(np.bool_), states)
        if not (isinstance(answer, tuple) and len(answer) == 2 and hasattr(answer[1], "__len__")):
            raise TypeError(f"a policy with a reset must return (actions, states), not {answer!r:.80}")
        if len(answer[1]) != len(places):
            raise ValueError(f"the policy returned {len(answer[1])} states for {len(places)} games")
        copy_actions(answer[0], actions, self.layout.actions)
        for (slot, game, _), state in zip(places, answer[1], strict=True):
            self.memory.pop(slot, None)
            self.memory[slot] = game, state
        return actions


@contextlib.contextmanager
def opponents_turn(abandon: Callable[[], object]) -> Iterator[None]:
    """A failure leaves games half way through a step. It must not pass for an illegal action of the caller's."""
    try:
        yield
    except BaseException as error:
        abandon()
        if isinstance(error, IllegalActionError):
            raise RuntimeError(f"the opponent failed: {error}") from None
        raise
