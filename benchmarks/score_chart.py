"""The chart of time_to_score.py."""

# Only the benchmarks' own environment has matplotlib.
# mypy: disable-error-code="import-not-found"

from pathlib import Path
from typing import Any

from matplotlib.figure import Figure
from matplotlib.patheffects import withStroke
from matplotlib.ticker import LogLocator, NullLocator, PercentFormatter
from score_report import Line, crossing, duration

# Okabe and Ito's colours, which the colour-blind can tell apart.
COLOURS = {"coach": "#D55E00", "flat": "#0072B2", "baseline": "#666666", "sb3": "#009E73"}
# The height of a line's label, in score.
LABEL_HEIGHT = 0.085


def spread(heights: list[float]) -> list[float]:
    """Lowers each of some falling heights until its label clears the one above, and keeps them all over the axis."""
    placed: list[float] = []
    for height in heights:
        placed.append(min(height, placed[-1] - LABEL_HEIGHT) if placed else height)
    return [max(height, (len(placed) - rank - 0.5) * LABEL_HEIGHT) for rank, height in enumerate(placed)]


def draw(lines: list[Line], scores: list[float], path: Path) -> None:
    figure = Figure(figsize=(9, 5), dpi=150, layout="constrained")
    axes = figure.subplots()
    halo = [withStroke(linewidth=3, foreground="white")]
    times = [point.seconds for line in lines for point in line.points]
    left, right = min(times) / 1.3, max(times) * 1.15
    axes.set_xscale("log")
    axes.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
    axes.xaxis.set_major_formatter("{x:,g} s")
    axes.xaxis.set_minor_locator(NullLocator())
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.set_yticks(sorted({0, 0.25, 0.5, 1, *scores}))
    axes.set(xlim=(left, right), ylim=(0, 1), xlabel="processor time of a whole training run (log scale)")
    axes.set_title("Score against the scripted coach, by training time", loc="left", weight="bold", pad=22)
    key = "Lines are means, and faint dots single seeds. Rings give the time to a score."
    axes.text(0, 1.02, key, transform=axes.transAxes, color="#555555", size=9)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(color="#e8e8e8")
    axes.set_axisbelow(True)
    axes.axhline(0.5, color="#333333", linewidth=0.8, linestyle="--")
    axes.text(right, 0.505, "even with scripted", ha="right", va="bottom", color="#333333", size=9, path_effects=halo)

    ranked = sorted(lines, key=lambda line: -line.mean()[-1][1])
    for line, height in zip(ranked, spread([line.mean()[-1][1] for line in ranked]), strict=True):
        colour, mean = COLOURS[line.name], line.mean()
        axes.scatter([p.seconds for p in line.points], [p.score for p in line.points], 16, colour, alpha=0.3, lw=0)
        axes.plot(*zip(*mean, strict=True), color=colour, linewidth=2, marker="o", markersize=4)
        seconds, score = mean[-1]
        axes.annotate(
            f"{line.label}\n{score:.1%} in {duration(seconds)}",
            (seconds, score),
            (right * 1.03, height),
            color=colour,
            va="center",
            parse_math=False,
            arrowprops={"arrowstyle": "-", "color": colour, "linestyle": ":", "alpha": 0.4, "relpos": (0, 0.5)},
        )

    for score in scores:
        reached = sorted((at, line.name) for line in lines if (at := crossing(line.mean(), score)))
        for rank, (seconds, name) in enumerate(reached):
            axes.plot(seconds, score, "o", color=COLOURS[name], markerfacecolor="white", markersize=6)
            # The lines rise, so there is room above and to the left, and to the right of the slowest.
            offset, side = ((3, -12), "left") if 0 < rank == len(reached) - 1 else ((-3, 5), "right")
            style: dict[str, Any] = {
                "color": COLOURS[name],
                "size": 9,
                "weight": "bold",
                "ha": side,
                "path_effects": halo,
            }
            axes.annotate(duration(seconds), (seconds, score), offset, textcoords="offset points", **style)
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path)
