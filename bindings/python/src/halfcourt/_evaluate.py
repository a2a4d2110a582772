"""Rates a policy with the deals and statistics of `halfcourt eval`."""

import json
import warnings
from ctypes import byref, c_int32, c_size_t
from dataclasses import dataclass

from ._bot import BotLike, load_bot
from ._checks import MAX_SEED, within
from ._layout import Layout, ObservationKind
from ._native import Handle, MatchOptions, check, library, read, span
from ._policy import Policy, ask
from ._rules import RulesLike, Teams, seat_teams

MAX_GAMES, MAX_BATCH = 1_000_000_000, 1024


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

    def __str__(self) -> str:
        low, high = self.score_ci95
        return f"{self.score:.1%} (95% interval {low:.1%} to {high:.1%}) in {self.games} games, Elo {self.elo:+.0f}"


def evaluate(
    policy: Policy | BotLike,
    opponent: BotLike = "hard",
    *,
    games: int = 2000,
    seed: int = 1,
    rules: RulesLike | None = None,
    teams: Teams | None = None,
    observation: ObservationKind = "flat",
    batch_size: int = 256,
    unpaired: bool = False,
) -> Evaluation:
    """Plays a batched policy, or a bot, against an opponent, with every deal played from both seats.

    The policy gets up to batch_size rows at a time. One seed shows it the same batches in the same order.
    The two `teams` stay in their seats, so the policy coaches both. A bot's own team changes seats with it.
    """
    if isinstance(unpaired, str):
        warnings.warn(f"unpaired={unpaired!r:.20} counts as {bool(unpaired)}; pass True or False", stacklevel=2)
    rival = load_bot(opponent, rules)
    if teams is not None:
        rival = load_bot(rival, seat_teams(rival.rules, teams))
    rated = None if callable(policy) else load_bot(policy, rival.rules)
    layout = Layout(rival.rules, observation)
    options = MatchOptions(
        bot=int(rated._handle) if rated else 0,
        opponent=int(rival._handle),
        seed=within("seed", seed, 0, MAX_SEED),
        games=within("games", games, 1, MAX_GAMES),
        batch=within("batch_size", batch_size, 1, MAX_BATCH),
        observation=layout.code,
        unpaired=bool(unpaired),
    )
    match, rows, over = Handle(library().hc_match_new, byref(options)), c_size_t(), c_int32()
    try:
        while not over.value:
            obs, mask = layout.empty(options.batch)
            check(library().hc_match_ask(match, *span(obs), *span(mask), byref(rows), byref(over)))
            if rows.value and callable(policy):
                actions = ask(policy, layout, obs[: rows.value], mask[: rows.value])
                check(library().hc_match_answer(match, *span(actions)))
        fields = json.loads(read(library().hc_match_result, match))
    finally:
        match.free()
    fields.update({key: tuple(value) for key, value in fields.items() if isinstance(value, list)})
    result = Evaluation(**fields)
    for bot, forfeits, fault in zip((rated, rival), result.forfeits, result.faults, strict=True):
        if bot and forfeits:
            warnings.warn(f"{bot.name} forfeited {forfeits} games; the first for: {fault}", stacklevel=2)
    return result
