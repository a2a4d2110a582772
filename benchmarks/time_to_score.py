"""Measures the processor seconds of training that reach a score against `scripted`.

Start it with `make time-to-score`, on an idle machine. A run that is cut short is far weaker than a whole run of the
same length, so each point is a whole run whose schedules span its budget of steps.
After a stop, the same command goes on where it was.
"""

import argparse
import hashlib
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from threading import Lock
from typing import Any

from score_report import Point, Results, tables

# This process imports nothing large while it trains: on Linux, a child's peak memory starts from its parent's.
HERE = Path(__file__).resolve().parent
LADDERS = {"coach": "1M,3M,10M", "flat": "4M,13M,40M", "baseline": "4M,13M,40M", "sb3": "1M,3M"}
# Added to a run's seed for its rating, so that no two seeds are rated on the same deals.
RATING_SEEDS = 1_000_000
MAXRSS_BYTES = 1 if sys.platform == "darwin" else 1024


@dataclass(frozen=True)
class Contender:
    """Both commands take their flags as halfcourt does, and print JSON with its keys."""

    name: str
    label: str
    # A digest of what decides its points. Points of another setup are never mixed with them.
    setup: str
    train: list[str]
    rate: list[str]


class Children:
    """Runs programs on one thread each, and can end them all."""

    def __init__(self) -> None:
        # Without bytecode, every start of Python would pay for compiling PyTorch.
        left_out = "HALFCOURT_", "PYTHONDONTWRITEBYTECODE"
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith(left_out)}
        self.environment |= {"GOMAXPROCS": "1", "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
        self.lock, self.stopped = Lock(), False
        self.running: set[int] = set()

    def run(self, command: list[str]) -> tuple[Any, float, float]:
        """Returns the JSON that a program prints, its user and system seconds, and its peak memory in MB."""
        with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as log:
            with self.lock:
                if self.stopped:
                    raise KeyboardInterrupt
                child = subprocess.Popen(command, stdout=out, stderr=log, env=self.environment)
                self.running.add(child.pid)
            _, status, usage = os.wait4(child.pid, 0)
            child.returncode = os.waitstatus_to_exitcode(status)
            with self.lock:
                self.running.remove(child.pid)
            out.seek(0)
            log.seek(0)
            if child.returncode != 0:
                sys.exit(f"{' '.join(command)} ended with status {child.returncode}:\n{log.read()}")
            return json.load(out), usage.ru_utime + usage.ru_stime, usage.ru_maxrss * MAXRSS_BYTES / 1e6

    def stop(self) -> None:
        with self.lock:
            self.stopped = True
            for pid in self.running:
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)


def digest(files: Iterable[Path], *details: object) -> str:
    total = hashlib.sha256(repr(details).encode())
    for path in files:
        with path.open("rb") as file:
            total.update(hashlib.file_digest(file, "sha256").digest())
    return total.hexdigest()[:12]


def preset(name: str, label: str, halfcourt: str, config: str, games: int) -> Contender:
    # --eval-games 0 leaves out the matches at each checkpoint and the closing ones.
    train = [halfcourt, "train", "--config", config, "--workers", "1", "--eval-games", "0", "--json"]
    rate = [halfcourt, "eval", "--workers", "1", "--json"]
    return Contender(name, label, digest([Path(halfcourt)], config, games), train, rate)


def maskable_ppo(halfcourt: str, games: int, children: Children) -> Contender:
    """Gives it the hidden layers of the default preset."""
    hidden = children.run([halfcourt, "bench", "--json", "--time", "1ms"])[0]["network"]["hidden"]
    scripts = [HERE / "sb3_contender.py", HERE / "sb3_network.py"]
    script = [sys.executable, str(scripts[0])]
    train = [*script, "train", "--hidden", *map(str, hidden)]
    with tempfile.TemporaryDirectory() as folder:  # Compiles the imports, and brings them into the disk's cache.
        children.run([*train, "--steps", "1", "--seed", "0", "--out", folder])
    setup = digest(scripts, hidden, games, *map(version, ("halfcourt", "sb3_contrib", "stable_baselines3", "torch")))
    return Contender("sb3", "Stable-Baselines3 MaskablePPO", setup, train, [*script, "eval"])


def measure(contender: Contender, budget: int, seed: int, games: int, children: Children) -> Point:
    with tempfile.TemporaryDirectory() as folder:
        run = str(Path(folder, "run"))
        command = [*contender.train, "--steps", str(budget), "--seed", str(seed), "--out", run]
        trained, seconds, peak_mb = children.run(command)
        if trained["steps"] < budget:
            sys.exit(f"{' '.join(command)} stopped at step {trained['steps']}")
        match = [run, "scripted", "--games", str(games), "--seed", str(RATING_SEEDS + seed)]
        rated = children.run([*contender.rate, *match])[0]
    rating = rated["games"], rated["score"], *rated["score_ci95"]
    return Point(contender.name, contender.setup, budget, seed, trained["steps"], seconds, peak_mb, *rating)


def race(args: argparse.Namespace, results: Results) -> None:
    children = Children()
    makers: dict[str, Callable[[], Contender]] = {
        "coach": lambda: preset("coach", "coach preset (lookahead)", args.halfcourt, "coach", args.games),
        "flat": lambda: preset("flat", "default preset (flat)", args.halfcourt, "quick", args.games),
        "baseline": lambda: preset("baseline", args.baseline_label, args.baseline, "quick", args.games),
        "sb3": lambda: maskable_ppo(args.halfcourt, args.games, children),
    }
    contenders = [make() for name, make in makers.items() if name in args.only]
    for contender in contenders:
        if results.enter(contender.name, contender.label, contender.setup):
            print(f"{contender.name}: the points of another build or --games are set aside", file=sys.stderr)
    results.save(args.results)

    # A seed at a time, so that a stop leaves whole lines; its longest runs first, so that the jobs end together.
    done = {(point.contender, point.budget, point.seed) for point in results.current()}
    runs = [
        (contender, budget, seed)
        for seed in args.seeds
        for contender in contenders
        for budget in reversed(getattr(args, f"{contender.name}_steps"))
        if (contender.name, budget, seed) not in done
    ]
    with ThreadPoolExecutor(args.jobs) as pool:
        try:
            jobs = [pool.submit(measure, *run, args.games, children) for run in runs]
            for count, job in enumerate(as_completed(jobs), 1):
                results.points.append(point := job.result())
                results.save(args.results)
                print(f"{count} of {len(runs)}: {point}", file=sys.stderr)
        finally:
            children.stop()


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def budget(text: str) -> int:
    found = re.fullmatch(r"([1-9]\d*|\d+\.\d+(?=[km]))([km]?)", text.lower())
    if not found or not (steps := round(float(found[1]) * {"": 1, "k": 1e3, "m": 1e6}[found[2]])):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of steps, such as 500k or 1.5M")
    return steps


def percentage(text: str) -> float:
    with suppress(ValueError):
        if 1 <= (percent := float(text.removesuffix("%"))) <= 100:
            return percent / 100
    raise argparse.ArgumentTypeError(f"{text!r} is not a percentage from 1 to 100")


def contender_name(text: str) -> str:
    if text not in LADDERS:
        raise argparse.ArgumentTypeError(f"{text!r} is not one of {', '.join(LADDERS)}")
    return text


def program(text: str) -> str:
    if not (path := shutil.which(text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a program")
    return os.path.abspath(path)


def several(read: Callable[[str], Any]) -> Callable[[str], list[Any]]:
    return lambda text: sorted({read(part.strip()) for part in text.split(",")})


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)

    def flag(name: str, read: Callable[[str], Any], default: str | None, text: str) -> None:
        parser.add_argument(name, type=read, default=default, help=text + " (default: %(default)s)" * bool(default))

    parser.add_argument("halfcourt", type=program, help="the built command")
    flag("--baseline", program, None, "another build of the command, whose default preset also races")
    flag("--baseline-label", str, "last release (flat)", "its name in the tables and the chart")
    flag("--only", several(contender_name), None, f"train only these of {','.join(LADDERS)}; all are reported")
    for name, ladder in LADDERS.items():
        flag(f"--{name}-steps", several(budget), ladder, f"the budgets of {name}")
    flag("--seeds", several(positive), "9101,9102,9103", "each budget is trained once on each")
    flag("--games", positive, "2000", "games that rate each run")
    flag("--jobs", positive, "1", "runs side by side; at most one a core")
    flag("--scores", several(percentage), "60,75,82", "the percentages to give the times of")
    flag("--results", Path, str(HERE.parent / ".cache/time-to-score.json"), "where the points are kept")
    flag("--chart", Path, None, "the PNG to draw (default: beside the results)")
    parser.add_argument("--redraw", action="store_true", help="report the points that there are, and train nothing")
    args = parser.parse_args()
    args.only = args.only or [name for name in LADDERS if name != "baseline" or args.baseline]
    args.chart = args.chart or args.results.with_suffix(".png")
    if "baseline" in args.only and not args.baseline:
        parser.error("--only baseline needs --baseline")
    if args.chart.suffix.lower() != ".png" or args.chart.resolve() == args.results.resolve():
        parser.error("--chart needs a name that ends in .png, and is not that of --results")
    return args


def main() -> None:
    args = parse_arguments()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    results = Results.load(args.results)
    if not args.redraw:
        try:
            race(args, results)
        except KeyboardInterrupt:
            sys.exit(f"Stopped. {args.results} has the finished runs: the same command goes on, and --redraw reports.")
    if not (lines := results.lines()):
        sys.exit(f"{args.results} has no points to report")
    print(tables(lines, args.scores))

    from score_chart import draw

    draw(lines, args.scores, args.chart)
    print(f"The chart is {args.chart}, and the points are in {args.results}.", file=sys.stderr)


if __name__ == "__main__":
    main()
