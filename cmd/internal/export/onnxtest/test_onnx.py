"""Checks exported models with the ONNX checker and ONNX Runtime, against what Go computed."""

import json
import socket
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime  # type: ignore[import-untyped]
import pytest
from numpy.typing import NDArray

ROOT = Path(__file__).parents[4]
STORED = Path(__file__).parents[1] / "testdata" / "bundle0"
POSITIONS = 1000
TOLERANCE = 1e-4


def run(*command: str | Path) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.fixture(scope="module")
def halfcourt(tmp_path_factory: pytest.TempPathFactory) -> Path:
    binary = tmp_path_factory.mktemp("bin") / "halfcourt.exe"
    run("go", "build", "-o", binary, "./cmd/halfcourt")
    return binary


def read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def check_bundle(bundle: Path) -> list[Any]:
    """Holds the model to the manifest and to the golden cases, which it returns."""
    model = onnx.load(bundle / "model.onnx")
    onnx.checker.check_model(model, full_check=True)
    assert [(opset.domain, opset.version) for opset in model.opset_import] == [("", 13)]

    manifest = read_json(bundle / "manifest.json")
    features, actions = len(manifest["observation"]["features"]), len(manifest["actions"])
    session = onnxruntime.InferenceSession(bundle / "model.onnx")
    ports = session.get_inputs() + session.get_outputs()
    shapes: dict[str, list[Any]] = {"obs": [features], "mask": [actions], "logits": [actions], "value": [1]}
    if "row" in manifest:
        shapes |= {"rows": ["actions", len(manifest["row"]["features"])], "mask": ["actions"], "logits": ["actions"]}
    assert {port.name: port.shape for port in ports} == {name: ["batch", *shape] for name, shape in shapes.items()}
    assert [(port.name, port.type, port.shape) for port in ports] == [
        (port["name"], "tensor(float)", port.get("shape", ["batch", port["size"]]))
        for port in manifest["onnx"]["inputs"] + manifest["onnx"]["outputs"]
    ]

    cases: list[Any] = read_json(bundle / "golden.json")["cases"]

    def column(key: str, rows: int) -> NDArray[np.float32]:
        return np.array([case[key] for case in cases[:rows]], np.float32)

    for rows in (1, len(cases)):
        logits, value = session.run(None, {port.name: column(port.name, rows) for port in session.get_inputs()})
        np.testing.assert_allclose(logits, column("logits", rows), rtol=0, atol=TOLERANCE)
        np.testing.assert_allclose(value[:, 0], column("value", rows), rtol=0, atol=TOLERANCE)
    print(f"largest difference of a logit: {np.abs(logits - column('logits', len(cases))).max():.2g}")
    return cases


@pytest.mark.parametrize("bot", ["easy", "medium", "hard"])
def test_onnx_runtime_matches_go(halfcourt: Path, tmp_path: Path, bot: str) -> None:
    run(halfcourt, "export", bot, "--out", tmp_path, "--cases", str(POSITIONS))
    cases = check_bundle(tmp_path)
    assert len(cases) == POSITIONS
    assert len({json.dumps(case["view"]) for case in cases}) > 0.99 * POSITIONS
    assert {case["phase"] for case in cases} == {"offense", "defense", "break_call", "dead_ball", "timeout"}


@pytest.fixture(scope="module")
def lookahead(halfcourt: Path, tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Large steps with no pull toward even odds give it large logits, whose rounding errors are the worst."""
    out = tmp_path_factory.mktemp("lookahead")
    size = "--rules mini --envs 32 --horizon 32 --minibatch 256 --steps 8192 --eval-games 0 --checkpoints 1"
    run(halfcourt, "train", "--config", "coach", *size.split(), "--learning-rate", "0.03", "--out", out)
    return out


def test_a_lookahead_model_takes_any_ruleset_and_any_rows(halfcourt: Path, lookahead: Path, tmp_path: Path) -> None:
    (rules := tmp_path / "other.yaml").write_text("extends: mini\ncards: {Heave: {copies: 2, effects: [shoot]}}")
    run(halfcourt, "export", lookahead, "--out", tmp_path / "own", "--cases", "5")
    run(halfcourt, "export", lookahead, "--out", tmp_path / "other", "--cases", "300", "--rules", rules)
    session = onnxruntime.InferenceSession(tmp_path / "own" / "model.onnx")
    largest = 0.0
    for case in check_bundle(tmp_path / "own") + check_bundle(tmp_path / "other"):
        legal = np.flatnonzero(case["mask"])[::-1]
        inputs = {"obs": case["obs"], "rows": np.array(case["rows"])[legal], "mask": np.ones(len(legal))}
        (logits,) = session.run(["logits"], {name: np.array([value], np.float32) for name, value in inputs.items()})
        np.testing.assert_allclose(logits[0], np.array(case["logits"])[legal], rtol=0, atol=TOLERANCE)
        largest = max(largest, np.abs(logits).max())
    print(f"largest logit: {largest:.3g}")


def test_a_version_0_bundle_still_runs() -> None:
    assert len(check_bundle(STORED)) == 5


def wait_for(server: subprocess.Popen[bytes], port: int) -> None:
    while server.poll() is None:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    pytest.fail("the guide's bot stopped")


def test_the_guides_bot_plays_whole_games(halfcourt: Path, tmp_path: Path) -> None:
    run(halfcourt, "export", "hard", "--out", tmp_path / "bot")
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    guide = (ROOT / "docs" / "frontends.md").read_text(encoding="utf-8")
    program = guide.split("# onnx_bot.py\n")[1].split("```")[0].replace("9000", str(port))
    replays = tmp_path / "replays"
    with subprocess.Popen([sys.executable, "-c", program], cwd=tmp_path) as server:
        try:
            wait_for(server, port)
            run(halfcourt, "eval", f"http://127.0.0.1:{port}", "scripted", "--games", "2", "--replays", replays)
        finally:
            server.kill()
    assert [read_json(path).get("forfeit") for path in replays.glob("*.json")] == [None, None]
