import argparse
import sys
from pathlib import Path

import pytest
from score_report import Point, Results, tables, time_to
from time_to_score import Children, budget


def point(setup: str, steps: int, seed: int, seconds: float, score: float) -> Point:
    return Point("flat", setup, steps, seed, steps, seconds, 90, 100, score, score - 0.1, score + 0.1)


def test_a_time_is_interpolated_in_log_time_and_never_extrapolated() -> None:
    curve = [(10, 0.4), (1000, 0.8), (2000, 0.5)]
    times = [time_to(curve, score) for score in (0.3, 0.6, 0.8, 0.9)]
    assert times == ["at most 10 s", "100 s", "1,000 s", "not reached in 2,000 s"]


def test_only_the_latest_setup_is_reported_and_no_point_is_lost(tmp_path: Path) -> None:
    results, path = Results(), tmp_path / "points.json"
    assert not results.enter("flat", "a|b", "old")
    results.points.append(point("old", 1, 1, 5, 0.9))
    assert results.enter("flat", "a|b", "new")
    runs = (2, 1, 900, 0.7), (2, 2, 1100, 0.9), (1, 1, 9, 0.3), (1, 2, 11, 0.5)
    results.points += [point("new", *run) for run in runs]
    results.save(path)
    assert Results.load(path) == results
    assert r"| a\|b | 100 s | not reached in 1,000 s |" in tables(results.lines(), [0.6, 0.82])


def test_a_file_of_something_else_is_refused(tmp_path: Path) -> None:
    (path := tmp_path / "mine.json").write_text("[]")
    with pytest.raises(SystemExit, match="give another --results"):
        Results.load(path)


def test_budgets() -> None:
    assert [budget(text) for text in ("300", "500K", "1.5M")] == [300, 500_000, 1_500_000]
    for text in "0", "000", "2.000", "0.0k", "-1M", "lots":
        with pytest.raises(argparse.ArgumentTypeError):
            budget(text)


def test_children_get_no_stray_settings_and_their_failures_are_told(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("HALFCOURT_HIDDEN", "4")
    children = Children()
    printed, seconds, peak_mb = children.run(
        [sys.executable, "-c", "import os, json; print(json.dumps([*os.environ]))"]
    )
    assert "HALFCOURT_HIDDEN" not in printed and seconds > 0 and peak_mb > 1
    with pytest.raises(SystemExit, match="status 1:\nno luck"):
        children.run([sys.executable, "-c", "raise SystemExit('no luck')"])
