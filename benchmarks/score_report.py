"""The points of time_to_score.py: their file, the times that follow from them, and their tables."""

import json
import sys
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from itertools import pairwise
from pathlib import Path
from statistics import fmean

VERSION = 0

# Processor seconds and scores, in the order of their budgets.
Curve = Sequence[tuple[float, float]]


@dataclass(frozen=True)
class Point:
    """One whole run. Its steps are its budget, rounded up to whole iterations."""

    contender: str
    setup: str
    budget: int
    seed: int
    steps: int
    seconds: float
    peak_mb: float
    games: int
    score: float
    low: float
    high: float

    def rating(self) -> str:
        return f"{self.score:.1%} [{100 * self.low:.1f}, {100 * self.high:.1f}]"

    def __str__(self) -> str:
        return f"{self.contender}, {self.budget:,} steps, seed {self.seed}: {self.seconds:.1f} s, {self.rating()}"


@dataclass(frozen=True)
class Line:
    """The points of one contender, by budget and then by seed."""

    name: str
    label: str
    points: list[Point]

    def rungs(self) -> list[list[Point]]:
        budgets = sorted({point.budget for point in self.points})
        return [[point for point in self.points if point.budget == budget] for budget in budgets]

    def mean(self) -> Curve:
        return [(fmean(p.seconds for p in rung), fmean(p.score for p in rung)) for rung in self.rungs()]

    def by_seed(self) -> list[Curve]:
        seeds = sorted({point.seed for point in self.points})
        return [[(p.seconds, p.score) for p in self.points if p.seed == seed] for seed in seeds]


@dataclass
class Results:
    """Keeps every point ever measured, and reports those of each contender's latest setup."""

    contenders: dict[str, dict[str, str]] = field(default_factory=dict)
    points: list[Point] = field(default_factory=list)

    @staticmethod
    def load(path: Path) -> "Results":
        try:
            stored = json.loads(path.read_bytes())
            if stored["version"] != VERSION:
                raise ValueError(f"its version is {stored['version']}")
            return Results(stored["contenders"], [Point(**point) for point in stored["points"]])
        except FileNotFoundError:
            return Results()
        except (OSError, ValueError, KeyError, TypeError) as error:
            sys.exit(f"{path} is not a file of this benchmark's points ({error}); give another --results")

    def save(self, path: Path) -> None:
        path = path.resolve()
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{path.name}.draft")
        draft.write_text(json.dumps({"version": VERSION} | asdict(self), indent=1) + "\n")
        draft.replace(path)

    def enter(self, name: str, label: str, setup: str) -> bool:
        """Makes a setup the one to report, and tells whether that hides any points."""
        hides = any(point.contender == name and point.setup != setup for point in self.current())
        self.contenders[name] = {"label": label, "setup": setup}
        return hides

    def current(self) -> list[Point]:
        return [point for point in self.points if point.setup == self.contenders[point.contender]["setup"]]

    def lines(self) -> list[Line]:
        points = sorted(self.current(), key=lambda point: (point.budget, point.seed))
        lines = [Line(n, c["label"], [p for p in points if p.contender == n]) for n, c in self.contenders.items()]
        return [line for line in lines if line.points]


def crossing(curve: Curve, score: float) -> float | None:
    """Returns the seconds at which a curve first rises to a score, in log time. It never extrapolates."""
    if curve[0][1] >= score:
        return None
    for (early, below), (late, above) in pairwise(curve):
        if above >= score:
            return float(early * (late / early) ** ((score - below) / (above - below)))
    return None


def duration(seconds: float) -> str:
    return f"{seconds:,.0f} s" if seconds >= 10 else f"{seconds:.1f} s"


def time_to(curve: Curve, score: float) -> str:
    if curve[0][1] >= score:
        return f"at most {duration(curve[0][0])}"
    seconds = crossing(curve, score)
    return f"not reached in {duration(curve[-1][0])}" if seconds is None else duration(seconds)


def markdown(columns: list[str], rows: Iterable[list[str]]) -> str:
    def row(cells: list[str]) -> str:
        return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"

    return "\n".join(map(row, [columns, ["---"] * len(columns), *rows]))


def tables(lines: list[Line], scores: list[float]) -> str:
    targets = [f"to {100 * score:g}%" for score in scores]
    times = [[line.label, *(time_to(line.mean(), score) for score in scores)] for line in lines]
    times_by_seed = [
        [line.label, *(", ".join(time_to(curve, score) for curve in line.by_seed()) for score in scores)]
        for line in lines
    ]
    means = [
        [
            line.label,
            f"{rung[0].budget:,}",
            str(len(rung)),
            duration(seconds),
            f"{score:.1%} ({100 * min(p.score for p in rung):.1f} to {100 * max(p.score for p in rung):.1f})",
            f"{max(p.peak_mb for p in rung):.0f} MB",
        ]
        for line in lines
        for rung, (seconds, score) in zip(line.rungs(), line.mean(), strict=True)
    ]
    runs = [
        [
            line.label,
            f"{p.steps:,}",
            str(p.seed),
            duration(p.seconds),
            f"{p.games:,}",
            p.rating(),
            f"{p.peak_mb:.0f} MB",
        ]
        for line in lines
        for p in line.points
    ]
    return "\n\n".join(
        [
            markdown(["processor time, mean of the seeds", *targets], times),
            markdown(["processor time, seed by seed", *targets], times_by_seed),
            markdown(["trainer", "budget", "seeds", "mean time", "mean score (range)", "peak memory"], means),
            markdown(["trainer", "steps", "seed", "time", "games", "score [95% interval]", "peak memory"], runs),
        ]
    )
