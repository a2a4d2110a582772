"""Measures a coach that is meant to play any ruleset, and prints a Markdown table for each part.

Start it with `make pro-figures`, and name parts or flags in ARGS. Every match has a seed of its own.
"""

import argparse
import json
import statistics
import subprocess
import tempfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

# Training draws the seeds of its rulesets from a hash, and tuning used 101 to 140, so these are kept apart.
APART = range(1, 51)
Rows = Iterator[list[str]]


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
        out = str(self.folder / f"run-{Path(rules).stem}-{len(flags)}")
        self.run("train", "--rules", rules, "--out", out, "--eval-games", "0", *flags)
        return out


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


def schemes(b: Bench) -> Rows:
    yield ["Scheme", "share of its Possessions", "held to it, against its free self"]
    study = b.run("analyze", b.bot, "--games", "100")
    for option, key in (("offense", "offensive_schemes"), ("defense", "defensive_schemes")):
        for scheme in study[key]:
            held = b.score(f"{b.bot},{option}={scheme['label']}", b.bot)
            yield [scheme["label"], f"{scheme['value']:.0%}", str(held)]


def levels(b: Bench) -> Rows:
    yield ["level", "against the one below"]
    for level in range(2, 11):
        yield [str(level), str(b.score(f"{b.bot},level={level}", f"{b.bot},level={level - 1}"))]


def finetune(b: Bench) -> Rows:
    yield ["ruleset", "the default fine-tune, against its start"]
    for rules in ("standard", "league", b.generated(APART[0])):
        yield [Path(rules).stem, str(b.score(b.train(rules, "--init", b.bot), b.bot, rules))]


PARTS: dict[str, Callable[[Bench], Rows]] = {
    part.__name__: part for part in (yardsticks, teams, apart, flat, skills, schemes, levels, finetune)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", help="the halfcourt command")
    parser.add_argument("parts", nargs="*", help=f"some of {', '.join(PARTS)} (default: all, which takes hours)")
    parser.add_argument("--bot", default="pro")
    parser.add_argument("--games", type=int, default=10_000, help="of each match")
    parser.add_argument("--seed", type=int, default=9301)
    parser.add_argument("--luck", action="store_true", help="give scores with less luck")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}; use some of {', '.join(PARTS)}")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(args.command, args.bot, args.games, args.seed, args.luck, Path(folder))
        for name in args.parts or PARTS:
            for number, row in enumerate(PARTS[name](bench)):
                print("| " + " | ".join(row) + " |", flush=True)
                if number == 0:
                    print("| --- " * len(row) + "|")
            print()


if __name__ == "__main__":
    main()
