"""Times a tournament and a sweep on one and on two one-core workers, and counts their traffic.

Usage: python3 benchmarks/cluster.py HALFCOURT NATS_SERVER [--scale 1.0] [--traffic]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

PATIENCE_SECONDS = 30


@dataclass
class Measurement:
    seconds: float
    output: str
    jobs: int
    messages: int
    payload_bytes: int
    server_cpu_seconds: float


@contextmanager
def background(command: list[str], log: Path, ready: str) -> Iterator[None]:
    """Runs a program from the moment that its log says it is ready."""
    with log.open("w") as out:
        process = subprocess.Popen(command, stderr=out, cwd=log.parent)
    try:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while ready not in log.read_text():
            if process.poll() is not None or time.monotonic() > deadline:
                sys.exit(f"{command[0]} did not start:\n{log.read_text()}")
            time.sleep(0.05)
        yield
    finally:
        process.terminate()
        process.wait()


def traffic(monitor: str) -> tuple[int, int]:
    """Returns the messages and bytes that the server has taken from its clients and sent to them."""
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(monitor + "/connz?state=all") as reply:
        clients = json.load(reply)["connections"]
    return sum(c["in_msgs"] + c["out_msgs"] for c in clients), sum(c["in_bytes"] + c["out_bytes"] for c in clients)


def cpu_of_ended_children() -> float:
    times = os.times()
    return times.children_user + times.children_system


def measure(halfcourt: str, server: str, workers: int, arguments: list[str]) -> Measurement:
    """Runs one command against a new server, which has no result of an earlier one."""
    with tempfile.TemporaryDirectory() as name, ExitStack() as serving, ExitStack() as working:
        folder = Path(name)
        flags = ["-js", "-sd", name, "-a", "127.0.0.1", "-p", "-1", "-m", "-1", "--ports_file_dir", name]
        serving.enter_context(background([server, *flags], folder / "server.log", "Server is ready"))
        time.sleep(0.5)  # The ports file follows that line.
        ports = json.loads(next(folder.glob("*.ports")).read_text())
        nats = ["--nats", ports["nats"][0]]
        logs = [folder / f"worker-{n}.log" for n in range(workers)]
        for log in logs:
            command = ["env", "GOMAXPROCS=1", halfcourt, "worker", *nats]
            working.enter_context(background(command, log, "is ready"))
        start = time.monotonic()
        command = [halfcourt, *arguments, "--json", *nats]
        ended = subprocess.run(command, cwd=folder, check=False, capture_output=True, text=True)
        seconds = time.monotonic() - start
        if ended.returncode != 0:
            sys.exit(ended.stderr)
        working.close()
        jobs = sum(log.read_text().count(" done: ") for log in logs)
        messages, payload_bytes = traffic(ports["monitoring"][0])
        others = cpu_of_ended_children()
        serving.close()
        return Measurement(seconds, ended.stdout, jobs, messages, payload_bytes, cpu_of_ended_children() - others)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("halfcourt", type=os.path.abspath)
    parser.add_argument("nats_server", type=os.path.abspath)
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the games and the steps")
    parser.add_argument("--traffic", action="store_true", help="count messages and bytes instead of timing")
    options = parser.parse_args()
    games, steps = str(max(2, int(1400 * options.scale))), max(1, int(500_000 * options.scale))

    with tempfile.TemporaryDirectory() as folder:
        sweep = Path(folder, "sweep.yaml")
        seeds = [1] if options.traffic else [1, 2, 3, 4]
        sweep.write_text(json.dumps({"settings": {"steps": steps, "eval_games": 20}, "seeds": seeds, "games": 200}))
        field = ["hard", "medium", "easy", "scripted"]
        work = {"tournament": ["eval", *field, "--games", games, "--results", "off"], "sweep": ["sweep", str(sweep)]}
        if options.traffic:
            # Bots without a network leave only what each job costs.
            match = ["eval", "random", "random", "--games", "10000"]
            work["tournament"] = [*match, "--gauntlet", "--results", "off"]
            work |= {"match": match, "match with --luck": [*match, "--luck"]}
        for name, arguments in work.items():
            one = measure(options.halfcourt, options.nats_server, 1, arguments)
            if options.traffic:
                print(f"{name}: {one.jobs} jobs, {one.messages} messages, {one.payload_bytes} bytes")
                continue
            two = measure(options.halfcourt, options.nats_server, 2, arguments)
            if two.output != one.output:
                sys.exit(f"{name}: two workers gave another result than one")
            print(
                f"{name}: {one.jobs} jobs, {one.seconds:.1f} s on one worker, {two.seconds:.1f} s on two, "
                f"{one.seconds / two.seconds:.2f} times as fast; the server used {two.server_cpu_seconds:.2f} s of CPU"
            )


if __name__ == "__main__":
    main()
