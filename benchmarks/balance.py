"""Measures how far the answers of `halfcourt balance` can be trusted, and prints a Markdown table for each part.

Every run has a seed of its own. docs/balance.md has the method and the figures.
"""

import argparse
import json
import math
import os
import statistics
import subprocess
import tempfile
import time
import zlib
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from balance_faults import FAULTS, Fault
from tables import Rows, print_table

Result = dict[str, Any]
SEEDS = 20


@dataclass(frozen=True)
class Bench:
    command: str
    seed: int
    steps: int
    within: str
    games: str
    folder: Path

    def balance(self, label: str, *args: str) -> Result:
        """Runs the command, unless the folder has its result. The label picks the seed."""
        seed = zlib.crc32(label.encode(), self.seed)
        kept = self.folder / f"{seed}.json"
        if not kept.exists():
            began, used = time.monotonic(), sum(os.times()[2:4])
            done = subprocess.run(
                [self.command, "balance", *args, "--seed", str(seed), "--json"],
                capture_output=True,
                text=True,
                check=False,
            )
            if done.returncode != 0:
                raise SystemExit(f"halfcourt balance {' '.join(args)} failed:\n{done.stderr}")
            times = {"wall": time.monotonic() - began, "cpu": sum(os.times()[2:4]) - used}
            kept.write_text(json.dumps(json.loads(done.stdout) | times), encoding="utf-8")
        result: Result = json.loads(kept.read_text(encoding="utf-8"))
        return result

    def planted(self, fault: Fault) -> list[str]:
        path = self.folder / f"fault-{FAULTS.index(fault)}.yaml"
        path.write_text(f"extends: standard\n{fault.change}\n", encoding="utf-8")
        return ["--rules", str(path)]

    def ask(self, purpose: str, fault: Fault, *flags: str) -> Result:
        return self.balance(f"{purpose}: {fault.change}", *self.planted(fault), fault.question, fault.subject, *flags)

    def sound_reports(self) -> list[Result]:
        return [
            self.balance(f"sound mini {number}", "--rules", "mini", "--cards", "--teams", "--within", self.within)
            for number in range(SEEDS)
        ]


def reach(worth: Result) -> float:
    low, high = worth["worth_ci95"]
    return float(high - low) / 2


def points(value: float, half: float) -> str:
    return f"{100 * value:+.1f} ±{100 * half:.1f}"


def shown(worth: Result) -> str:
    return points(worth["worth"], reach(worth))


def names(flags: list[Result]) -> str:
    return ", ".join(f"{flag['subject']} ({flag['kind']})" for flag in flags)


def spread(values: list[float]) -> str:
    return f"{statistics.median(values):.0f} ({min(values):.0f} to {max(values):.0f})"


def pooled(reports: list[Result]) -> dict[str, tuple[float, float]]:
    """The mean worth of each card over some reports, with the reach of its interval, the best first."""
    values = defaultdict(list)
    for report in reports:
        for worth in report["worths"]:
            values[worth["name"]].append(worth["worth"])
    means = {
        name: (statistics.mean(seen), 2.09 * statistics.stdev(seen) / math.sqrt(len(seen)))
        for name, seen in values.items()
    }
    return dict(sorted(means.items(), key=lambda item: -item[1][0]))


def sound(b: Bench) -> Rows:
    reports = b.sound_reports()
    yield ["`mini`, `--cards --teams`", "result"]
    yield ["reports with a flag", f"{sum(bool(report['flags']) for report in reports)} of {len(reports)}"]
    yield ["flags", names([flag for report in reports for flag in report["flags"]]) or "none"]
    cards = list(pooled(reports).items())
    for name, worth in (cards[0], cards[-1]):
        yield [f"mean worth of {name}", points(*worth)]
    means = dict(cards)
    held = [abs(w["worth"] - means[w["name"]][0]) <= reach(w) for report in reports for w in report["worths"]]
    yield ["intervals that hold the card's mean", f"{sum(held)} of {len(held)}"]
    yield ["CPU seconds", spread([report["cpu"] for report in reports])]


def whole(b: Bench) -> Rows:
    """The flags that only the whole report has. A small game and a quick coach keep 20 of those affordable."""
    reports = [
        b.balance(f"whole {number}", "--bot", "hard", "--rules", "mini", "--games", "200") for number in range(SEEDS)
    ]
    yield ["`mini`, the whole report", "reports with it"]
    flags = [names([flag]) for report in reports for flag in report["flags"]]
    yield ["any flag", f"{sum(bool(report['flags']) for report in reports)} of {len(reports)}"]
    for flag in sorted(set(flags)):
        yield [flag, str(flags.count(flag))]
    for place, figure in enumerate(reports[0]["figures"]):
        if any(figure["key"] in flag for flag in flags):
            yield [
                f"mean {figure['key']}, of {figure['house_range']}",
                f"{statistics.mean(report['figures'][place]['value'] for report in reports):.3f}",
            ]


def speed(b: Bench) -> Rows:
    """A card far from the line, which takes the usual games, and one on it, which takes the most."""
    yield ["`--card`", "worth", "games", "CPU seconds", "seconds"]
    for name in ("Block", "Alley-Oop"):
        answer = b.balance(f"speed: {name}", "--card", name)
        yield [name, shown(answer), str(answer["games_played"]), f"{answer['cpu']:.0f}", f"{answer['wall']:.0f}"]


def sizes(b: Bench) -> Rows:
    """The rough worth of each fault that is not pointless or dead, from no report."""
    yield ["fault", "worth"]
    for fault in FAULTS:
        if fault.kinds not in (("pointless_card",), ("dead_card",)):
            answer = b.ask("size", fault, "--within", "1.5")
            yield [fault.what, shown(answer.get("ability", answer))]


def faults(b: Bench) -> Rows:
    yield ["fault", "worth in the report", "found", "other flags"]
    found = 0
    for fault in FAULTS:
        report = b.balance(f"fault: {fault.change}", *b.planted(fault), "--cards", "--teams", "--within", b.within)
        hit = any(flag["subject"] == fault.subject and flag["kind"] in fault.kinds for flag in report["flags"])
        found += hit
        if fault.question == "--team":
            score = next(team["score"] for team in report["team_table"]["standings"] if team["name"] == fault.subject)
            worth = points(score["value"] - 0.5, score["high"] - score["value"])
        else:
            worth = shown(
                next(w for w in report["worths"] if w["name"] == fault.subject and w["kind"] in fault.kinds[0])
            )
        yield [
            fault.what,
            worth,
            "yes" if hit else "**no**",
            names([flag for flag in report["flags"] if flag["subject"] != fault.subject]),
        ]
    yield ["all", "", f"{found} of {len(FAULTS)}", ""]


def tuned(b: Bench) -> Rows:
    """One ruleset holds all ten cards, so that one long fine-tune serves them all."""
    changed, path = FAULTS[:10], b.folder / "ten-cards.yaml"
    cards = "".join(fault.change.removeprefix("cards:") for fault in changed)
    path.write_text(f"extends: standard\ncards:{cards}\n", encoding="utf-8")
    args = ["--rules", str(path), "--cards", "--within", "0.5", "--games", b.games]
    reports = [b.balance("ten cards, pro", *args), b.balance("ten cards, tuned", *args, "--steps", str(b.steps))]
    yield ["card", "`pro`", "fine-tuned", "difference"]
    for fault in changed:
        plain, trained = (next(w for w in report["worths"] if w["name"] == fault.subject) for report in reports)
        gap = points(trained["worth"] - plain["worth"], math.hypot(reach(plain), reach(trained)))
        yield [fault.what, shown(plain), shown(trained), gap]


PARTS: dict[str, Callable[[Bench], Rows]] = {
    part.__name__: part for part in (sound, whole, speed, sizes, faults, tuned)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", help="the halfcourt command")
    parser.add_argument(
        "parts", nargs="*", help=f"some of {', '.join(PARTS)} (default: all, which takes about a CPU-hour)"
    )
    parser.add_argument("--seed", type=int, default=1401)
    parser.add_argument("--steps", type=int, default=3_000_000, help="of the fine-tune")
    parser.add_argument("--within", default="0.75", help="of the reports in the parts sound and faults")
    parser.add_argument("--games", default="2000", help="the most for one measurement of the part tuned")
    parser.add_argument("--keep", type=Path, help="a folder for the results, from which a second run goes on")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}; use some of {', '.join(PARTS)}")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(args.command, args.seed, args.steps, args.within, args.games, args.keep or Path(folder))
        bench.folder.mkdir(parents=True, exist_ok=True)
        for name in args.parts or PARTS:
            print_table(PARTS[name](bench))


if __name__ == "__main__":
    main()
