"""Rates a policy with the deals and statistics of `halfcourt eval`."""

import warnings
from ctypes import byref
from dataclasses import dataclass, field
from typing import Any, cast

from ._bot import Bot, BotLike, load_bot
from ._checks import MAX_SEED, within
from ._layout import Layout, ObservationKind
from ._match import MAX_BATCH, play
from ._native import RELAY, Handle, MatchOptions, library, read_json
from ._policy import PolicyLike, Runner, is_policy
from ._rules import RulesLike, Teams, load_rules, seat_teams

MAX_GAMES = 1_000_000_000


@dataclass(frozen=True)
class Evaluation:
    """A match from the policy's side, with the keys of `halfcourt eval --json`. Pairs hold the policy's entry first."""

    games: int
    score: float
    score_ci95: tuple[float, float]
    elo: float
    elo_ci95: tuple[float, float]
    pairs: tuple[int, ...]
    by_seat: dict[str, dict[str, int]]
    box: tuple[dict[str, float], dict[str, float]]
    forfeits: tuple[int, int]
    faults: tuple[str, str]
    seed: int | None = None
    ruleset: dict[str, str] = field(default_factory=dict)
    version: str = ""
    luck: dict[str, Any] | None = None

    @property
    def fingerprint(self) -> str:
        """That of the ruleset."""
        return self.ruleset["fingerprint"]

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update({"ruleset": {}} | state)  # Pickles of 0.1.0 have none.

    def __str__(self) -> str:
        text = f"{_score(self.score, self.score_ci95)} in {self.games} games, Elo {self.elo:+.0f}"
        return f"{text}; less luck, {_score(self.luck['score'], self.luck['score_ci95'])}" if self.luck else text


def _score(score: float, interval: tuple[float, float]) -> str:
    return f"{score:.1%} (95% interval {interval[0]:.1%} to {interval[1]:.1%})"


def evaluate(
    policy: PolicyLike | BotLike,
    opponent: PolicyLike | BotLike = "hard",
    *,
    games: int = 2000,
    seed: int = 1,
    rules: RulesLike | None = None,
    teams: Teams | None = None,
    observation: ObservationKind = "flat",
    batch_size: int = 256,
    unpaired: bool = False,
    luck: bool = False,
) -> Evaluation:
    """Plays a batched policy or a bot against another, with every deal played from both seats.

    A policy gets up to batch_size rows at a time. One seed shows it the same batches in the same order.
    The two `teams` stay in their seats, so the policy coaches both. A bot's own team changes seats with it.
    """
    if isinstance(unpaired, str):
        warnings.warn(f"unpaired={unpaired!r:.20} counts as {bool(unpaired)}; pass True or False", stacklevel=2)
    rival: Bot | None = None
    if is_policy(opponent):
        ruleset = seat_teams(load_rules("standard" if rules is None else rules), teams)
    else:
        rival = load_bot(cast(BotLike, opponent), rules)
        rival = load_bot(rival, seat_teams(rival.rules, teams))
        ruleset = rival.rules
    rated = None if is_policy(policy) else load_bot(cast(BotLike, policy), ruleset)
    runners = [Runner(side, ruleset, observation) if is_policy(side) else None for side in (policy, opponent)]
    layout = next((runner.layout for runner in runners if runner), Layout(ruleset, observation))
    options = MatchOptions(
        bot=int(rated._handle) if rated else 0,
        opponent=int(rival._handle) if rival else RELAY,
        seed=within("seed", seed, 0, MAX_SEED),
        games=within("games", games, 1, MAX_GAMES),
        batch=within("batch_size", batch_size, 1, MAX_BATCH),
        observation=layout.code,
        unpaired=bool(unpaired),
    )
    match = Handle(library().hc_match_new_under, ruleset._handle, byref(options), bool(luck))
    try:
        play(match, ruleset, layout, options.batch, runners)
        fields = read_json(library().hc_match_result, match)
    finally:
        match.free()
    for figures in fields, fields.get("luck", {}):
        figures.update({key: tuple(value) for key, value in figures.items() if isinstance(value, list)})
    result = Evaluation(**fields | {"seed": options.seed})
    for bot, forfeits, fault in zip((rated, rival), result.forfeits, result.faults, strict=True):
        if bot and forfeits:
            warnings.warn(f"{bot.name} forfeited {forfeits} games; the first for: {fault}", stacklevel=2)
    return result
