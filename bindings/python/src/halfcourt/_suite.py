"""The benchmark of `halfcourt suite`, for a bot or a policy."""

import contextlib
import json
import shutil
import subprocess
import threading
import warnings
from collections.abc import Iterator, Sequence
from typing import Any, cast

from ._bot import Bot, BotLike
from ._checks import within
from ._input import name_or_path
from ._layout import Layout, ObservationKind
from ._match import MAX_BATCH, play
from ._native import Handle, c_text, library, read_json
from ._policy import Agent, PolicyLike, Runner, as_agent, is_policy
from ._rules import Ruleset, load_rules
from ._serve import Server

_TRANSFER, _EXPLOITABILITY = "transfer", "exploitability"
_USUAL = "strength", "coaching", _TRANSFER


class SuiteResult(dict[str, Any]):
    """The keys of `halfcourt suite --json`. It prints as a table."""

    def __str__(self) -> str:
        about = self["suite"]
        part = "" if about["fraction"] == 1 else f", fraction {about['fraction']}"
        lines = [f"{self['bot']} on suite {about['version']} ({about['fingerprint']}{part})"]
        for name in (*_USUAL, _EXPLOITABILITY):
            if track := self["tracks"].get(name):
                parts = [] if name == _TRANSFER else track["parts"]
                for label, row in (name, track), *((f"  {part['name']}", part) for part in parts):
                    low, high = row["score_ci95"]
                    lines.append(f"{label:16}{row['score']:6.1%}  (95% interval {low:.1%} to {high:.1%})")
        lines += [f"{name} was skipped: {why}" for name, why in self["skipped"].items()]
        return "\n".join([*lines, f"To repeat it: {self['command']}"])


def suite(
    policy: PolicyLike | BotLike,
    *,
    tracks: str | Sequence[str] | None = None,
    exploit: bool = False,
    fraction: float = 1.0,
    observation: ObservationKind = "flat",
    batch_size: int = 256,
) -> SuiteResult:
    """Rates a bot or a policy on strength, coaching and transfer, or on the given tracks.

    A policy that reads flat or named observations skips transfer, unless it is among the tracks.
    `exploit` adds exploitability, which trains, and so needs the halfcourt command on PATH.
    """
    batch, fraction = within("batch_size", batch_size, 1, MAX_BATCH), float(fraction)
    named = (tracks if isinstance(tracks, str) else " ".join(tracks or ())).lower().replace(",", " ").split()
    chosen = [name for name in named or _USUAL if name != _EXPLOITABILITY]
    command = _find_command() if exploit or _EXPLOITABILITY in named else None
    entrant = as_agent(policy) if is_policy(policy) else _specifier(cast(BotLike, policy))
    reads = (entrant.observation or observation) if isinstance(entrant, Agent) else None
    if bound := reads in ("flat", "named") and not named:
        chosen.remove(_TRANSFER)

    result = _play(entrant, chosen, fraction, observation, batch) if chosen else None
    if command:
        result = _add_exploitability(result, command, entrant, fraction, observation)
    assert result is not None
    if isinstance(entrant, Agent):
        given = {"tracks": named, "exploit": exploit, "fraction": fraction != 1 and fraction}
        given |= {"observation": observation != "flat" and observation, "batch_size": batch != 256 and batch}
        options = "".join(f", {name}={value!r}" for name, value in given.items() if value)
        result.update(bot="policy", command=f"halfcourt.suite(policy{options})")
    if bound:
        result["skipped"][_TRANSFER] = f"a {reads} observation changes with the cards; read 'lookahead' or Views"
    if warning := result.pop("warning", None):
        warnings.warn(warning, stacklevel=2)
    return SuiteResult(result)


def _specifier(bot: BotLike) -> str:
    return (bot._absolute or bot._specifier) if isinstance(bot, Bot) else name_or_path(bot)


def _play(entrant: Agent | str, tracks: list[str], fraction: float, kind: ObservationKind, batch: int) -> Any:
    agent = entrant if isinstance(entrant, Agent) else None
    specifier = c_text(entrant) if isinstance(entrant, str) else None
    standard = load_rules()
    first = Runner(agent, standard, kind).layout if agent else Layout(standard, kind)
    sitting = Handle(library().hc_suite_new, specifier, c_text(",".join(tracks)), fraction)
    while int(match := Handle(library().hc_suite_next, sitting, batch, first.code)):
        try:
            rules = Ruleset(Handle(library().hc_match_rules, match))
            play(match, rules, Layout(rules, first.kind), batch, [Runner(agent, rules, kind) if agent else None])
        finally:
            match.free()
    return read_json(library().hc_suite_result, sitting)


def _find_command() -> str:
    if command := shutil.which("halfcourt"):
        return command
    raise RuntimeError("the exploitability track trains with the halfcourt command, which is not on PATH")


@contextlib.contextmanager
def _as_specifier(entrant: Agent | str, kind: ObservationKind) -> Iterator[str]:
    if isinstance(entrant, str):
        yield entrant
        return
    with Server(0, entrant, load_rules(), kind) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()


def _add_exploitability(result: Any, command: str, entrant: Agent | str, fraction: float, kind: ObservationKind) -> Any:
    with _as_specifier(entrant, kind) as specifier:
        flags = "--json", f"--tracks={_EXPLOITABILITY}", f"--fraction={fraction}"
        done = subprocess.run([command, "suite", *flags, "--", specifier], capture_output=True, text=True, check=False)
    if done.returncode:
        raise RuntimeError(f"halfcourt suite failed: {done.stderr.strip()}")
    hunted = json.loads(done.stdout)
    if result is None:
        return hunted
    if hunted["suite"] != result["suite"]:
        raise RuntimeError(f"{command} has another version of the suite; install the same release of both")
    return result | {"tracks": result["tracks"] | hunted["tracks"], "command": result["command"] + " --exploit"}
