"""Installs as a user would. The dependencies are those at hand, so nothing is downloaded."""

import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import CHECKOUT, PACKAGE

PLAY = "import halfcourt; print(halfcourt.__file__, halfcourt.evaluate('hard', 'random', games=2).games)"


@pytest.fixture(scope="module")
def url(tmp_path_factory: pytest.TempPathFactory) -> str:
    """A repository of the files as they are now, committed or not."""
    git = ["git", f"--git-dir={(repository := tmp_path_factory.mktemp('origin'))}"]
    subprocess.run([*git, "init", "--quiet", "--bare"], check=True)
    git += [f"--work-tree={CHECKOUT}", "-c", "user.name=test", "-c", "user.email=test@example.com"]
    subprocess.run([*git, "add", "--all"], cwd=CHECKOUT, check=True)
    subprocess.run([*git, "commit", "--quiet", "--no-gpg-sign", "--message=Test"], cwd=CHECKOUT, check=True)
    return f"git+{repository.as_uri()}#subdirectory=bindings/python"


@pytest.fixture
def without_go(tmp_path: Path) -> dict[str, str]:
    (tools := tmp_path / "bin").mkdir()
    (tools / "git").symlink_to(str(shutil.which("git")))
    return {"PATH": str(tools)}


def python(variables: dict[str, str], *arguments: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run([sys.executable, *arguments], env=os.environ | variables, capture_output=True, text=True)


def pip(variables: dict[str, str], *arguments: str | Path) -> subprocess.CompletedProcess[str]:
    return python(variables, "-m", "pip", *arguments, "--no-deps", "--no-index", "--no-build-isolation")


def test_a_git_url_gives_a_wheel_that_needs_no_go(url: str, without_go: dict[str, str], tmp_path: Path) -> None:
    built = pip({}, "wheel", url, "--wheel-dir", tmp_path)
    assert built.returncode == 0, built.stderr
    (wheel,), site = tmp_path.glob("halfcourt-*-py3-none-*.whl"), tmp_path / "site"
    assert not wheel.name.endswith(("any.whl", "-linux_x86_64.whl", "-linux_aarch64.whl"))
    assert pip(without_go, "install", wheel, "--target", site).returncode == 0
    assert (site / "halfcourt" / "py.typed").exists()
    played = python(without_go | {"PYTHONPATH": str(site)}, "-c", PLAY)
    assert played.stdout.strip() == f"{site / 'halfcourt' / '__init__.py'} 2", played.stderr


def test_a_git_url_says_when_go_is_missing(url: str, without_go: dict[str, str], tmp_path: Path) -> None:
    failed = pip(without_go, "install", url, "--target", tmp_path / "site")
    assert failed.returncode != 0 and "go is not on PATH" in failed.stderr


def test_the_tag_names_what_the_library_needs(monkeypatch: pytest.MonkeyPatch) -> None:
    tag = runpy.run_path(str(PACKAGE / "hatch_build.py"))["platform_tag"]
    assert tag(b"\0GLIBC_2.4\0GLIBC_2.34\0GLIBC_2.2.5\0", "linux", "amd64") == "manylinux_2_34_x86_64"
    monkeypatch.setenv("MACOSX_DEPLOYMENT_TARGET", "10.9")
    assert tag(b"", "darwin", "arm64") == "macosx_12_0_arm64"
