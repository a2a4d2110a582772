"""Measures a coach that is meant to play any ruleset, and prints a Markdown table for each part.

Start it with `make pro-figures`, and name parts or flags in ARGS. Every match has a seed of its own.
"""

import argparse
import json
import math
import statistics
import subprocess
import tempfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tables import Rows, print_table

# Training draws the seeds of its rulesets from a hash, and tuning used 101 to 140, so these are kept apart.
APART = range(1, 51)
STYLE_FIGURES = {
    "run-and-gun": "early_share",
    "inside": "rim_share",
    "threes": "three_share",
    "pressure": "steal_tries_per_game",
}
CURES = {
    "none": "--drills 0 --sparring 0 --final-upkeep-entropy 0",
    "drills": "--drills 0.2 --sparring 0 --final-upkeep-entropy 0",
    "more drills": "--drills 0.6 --sparring 0 --final-upkeep-entropy 0",
    "sparring": "--drills 0.2 --sparring 0.4 --final-upkeep-entropy 0",
    "mixed upkeep": "--drills 0.2 --sparring 0 --final-upkeep-entropy 0.1",
}


@dataclass(frozen=True)
class Score:
    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.1%} [{100 * self.low:.1f}, {100 * self.high:.1f}]"


@dataclass(frozen=True)
class Bench:
    command: str
    bot: str
    games: int
    runs: int
    seed: int
    luck: bool
    folder: Path

    def text(self, *args: str) -> str:
        done = subprocess.run([self.command, *args], capture_output=True, text=True, check=False)
        if done.returncode != 0:
            raise SystemExit(f"halfcourt {' '.join(args)} failed:\n{done.stderr}")
        return done.stdout

    def run(self, *args: str) -> Any:  # noqa: ANN401
        """Runs a command on a seed that follows from the benchmark's and from the arguments, but for their folders."""
        label = " ".join(args).replace(str(self.folder), "")
        return json.loads(self.text(*args, "--seed", str(zlib.crc32(label.encode(), self.seed)), "--json"))

    def score(self, a: str, b: str, rules: str = "standard") -> Score:
        result = self.run("eval", a, b, "--rules", rules, "--games", str(self.games), *["--luck"] * self.luck)
        if any(result["forfeits"]):
            raise SystemExit(f"{a} against {b} under {rules}: {result['faults']}")
        figures = result["luck"] if self.luck else result
        return Score(figures["score"], *figures["score_ci95"])

    def generated(self, seed: int) -> str:
        path = self.folder / f"generated-{seed}.yaml"
        path.write_text(self.text("rules", "generate", "--seed", str(seed)), encoding="utf-8")
        return str(path)

    def train(self, rules: str, *flags: str) -> str:
        out = self.folder / "-".join(["run", Path(rules).stem, *(Path(flag).name for flag in flags)])
        if out.exists():
            self.text("train", "--resume", "--out", str(out))
        else:
            self.run("train", "--rules", rules, "--out", str(out), "--eval-games", "0", *flags)
        return str(out)


def yardsticks(b: Bench) -> Rows:
    yield ["against", "score"]
    for rival in ("scripted", "hard"):
        yield [f"`{rival}`", str(b.score(b.bot, rival))]


def teams(b: Bench) -> Rows:
    yield ["team of `league`", "against `scripted` with another team"]
    for team in json.loads(b.text("rules", "cards", "league", "--json"))["teams"]:
        yield [team["name"], str(b.score(f"{b.bot},team={team['name']}", "scripted", "league"))]


def apart(b: Bench) -> Rows:
    scores = {seed: b.score(b.bot, "scripted", b.generated(seed)) for seed in APART}
    values = [score.value for score in scores.values()]
    mean, margin = statistics.mean(values), 1.96 * statistics.stdev(values) / len(values) ** 0.5
    yield ["rulesets kept apart", "against `scripted`"]
    yield [f"mean of {len(values)}, with the spread between them", str(Score(mean, mean - margin, mean + margin))]
    ranked = sorted(scores, key=lambda seed: scores[seed].value)
    for seed in [*ranked[:4], ranked[-1]]:
        yield [f"seed {seed}", str(scores[seed])]


def flat(b: Bench) -> Rows:
    yield ["ruleset", "against a default flat run trained on it"]
    for seed in APART[:5]:
        rules = b.generated(seed)
        yield [f"seed {seed}", str(b.score(b.bot, b.train(rules), rules))]


def skills(b: Bench) -> Rows:
    yield ["against its own copy with", "score"]
    for handicap in ("breaks=always", "breaks=never", "timeouts=random"):
        yield [f"`{handicap}`", str(b.score(b.bot, f"{b.bot},{handicap}"))]


def scheme_shares(b: Bench, bot: str) -> dict[str, float]:
    """Gives the share of Possessions in each Scheme, under the option that holds a bot to it."""
    study = b.run("analyze", bot, "--games", "30")
    sides = (("offense", "offensive_schemes"), ("defense", "defensive_schemes"))
    return {f"{option}={scheme['label']}": scheme["value"] for option, key in sides for scheme in study[key]}


def schemes(b: Bench) -> Rows:
    yield ["Scheme", "share of its Possessions", "held to it, against its free self"]
    for held, share in scheme_shares(b, b.bot).items():
        yield [held.partition("=")[2], f"{share:.0%}", str(b.score(f"{b.bot},{held}", b.bot))]


def cures(b: Bench) -> Rows:
    """Trains short coaches that differ in their cure for settling on one pair of Schemes."""
    yield ["cure", "run", "its usual Schemes", "against `scripted`", "held to each other Scheme: mean", "lowest"]
    for run in range(1, b.runs + 1):
        for cure, flags in CURES.items():
            coach = str(b.folder / f"{cure}-{run}")
            settings = ["--config", "coach", "--steps", "2_000_000", "--eval-games", "0", *flags.split()]
            b.text("train", *settings, "--seed", str(b.seed + run), "--out", coach)
            shares = scheme_shares(b, coach)
            usual = ", ".join(f"{held.partition('=')[2]} {share:.0%}" for held, share in shares.items() if share > 0.2)
            others = [b.score(f"{coach},{held}", "scripted").value for held, share in shares.items() if share < 0.5]
            free = b.score(coach, "scripted")
            yield [cure, str(run), usual, str(free), f"{statistics.mean(others):.1%}", f"{min(others):.1%}"]


def levels(b: Bench) -> Rows:
    yield ["level", "against the one below", "Elo below level 10"]
    elo = variance = 0.0
    for level in range(10, 1, -1):
        step = b.score(f"{b.bot},level={level}", f"{b.bot},level={level - 1}")
        yield [str(level), str(step), f"{elo:.0f} ± {math.sqrt(variance):.0f}"]
        elo += to_elo(step.value)
        variance += ((to_elo(step.high) - to_elo(step.low)) / 2) ** 2
    yield ["1", "", f"{elo:.0f} ± {math.sqrt(variance):.0f}"]


def to_elo(score: float) -> float:
    return 400 * math.log10(score / (1 - score))


def styles(b: Bench) -> Rows:
    yield ["style", "its figure", "plain", "in the style", "change", "against the plain bot"]
    bots = [f"{b.bot},style={style}" for style in STYLE_FIGURES]
    plain, *styled = b.run("analyze", b.bot, *bots, "--games", str(b.games))["bots"]
    for (style, key), bot in zip(STYLE_FIGURES.items(), styled, strict=True):
        before, after = (next(f for f in each["figures"] if f["key"] == key) for each in (plain, bot))
        form = ".1%" if key.endswith("share") else ".1f"
        shown = [f"{f['value']:{form}} ± {(f['high'] - f['low']) / 2:{form}}" for f in (before, after)]
        change = after["value"] / before["value"] - 1
        yield [f"`{style}`", before["name"], *shown, f"{change:+.0%}", str(Score(**bot["score"]))]


def finetune(b: Bench) -> Rows:
    yield ["ruleset", "the default fine-tune, against its start"]
    for rules in ("standard", "league", b.generated(APART[0])):
        yield [Path(rules).stem, str(b.score(b.train(rules, "--init", b.bot), b.bot, rules))]


PARTS: dict[str, Callable[[Bench], Rows]] = {
    part.__name__: part for part in (yardsticks, teams, apart, flat, skills, schemes, cures, levels, styles, finetune)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", help="the halfcourt command")
    parser.add_argument("parts", nargs="*", help=f"some of {', '.join(PARTS)} (default: all, which takes hours)")
    parser.add_argument("--bot", default="pro")
    parser.add_argument("--games", type=int, default=10_000, help="of each match")
    parser.add_argument("--runs", type=int, default=3, help="of each cure")
    parser.add_argument("--seed", type=int, default=9301)
    parser.add_argument("--luck", action="store_true", help="give scores with less luck")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the training runs, to go on from them")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}; use some of {', '.join(PARTS)}")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(args.command, args.bot, args.games, args.runs, args.seed, args.luck, args.keep or Path(folder))
        for name in args.parts or PARTS:
            print_table(PARTS[name](bench))


if __name__ == "__main__":
    main()
