"""Builds bindings/c into the wheel."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from packaging import tags

LIBRARY = "libhalfcourt" + {"darwin": ".dylib", "win32": ".dll"}.get(sys.platform, ".so")
OR_A_WHEEL = "or install a wheel that was built elsewhere, which needs neither Go nor a C compiler"
# The oldest macOS that Go 1.26 runs on.
MACOS_OF_GO = 12
OLDEST_MANYLINUX = 17


def macos_version() -> int:
    return max(MACOS_OF_GO, int((os.environ.get("MACOSX_DEPLOYMENT_TARGET") or "0").split(".")[0]))


def platform_tag(library: bytes, system: str, architecture: str) -> str:
    """Names what the library needs, which is not what this Python was built for. The last two are in Go's words."""
    if system == "darwin":
        return f"macosx_{macos_version()}_0_{'x86_64' if architecture == 'amd64' else architecture}"
    own = sysconfig.get_platform().replace("-", "_").replace(".", "_")
    if system != "linux":
        return own
    machine = {"amd64": "x86_64", "arm64": "aarch64"}.get(architecture, own.removeprefix("linux_"))
    if needed := re.findall(rb"\0GLIBC_2\.(\d+)", library):
        return f"manylinux_2_{max(OLDEST_MANYLINUX, *map(int, needed))}_{machine}"
    return next((tag for tag in tags.platform_tags() if tag.startswith("musllinux")), own)


def build_library(checkout: Path, target: Path) -> None:
    if not (checkout / "go.mod").is_file():
        sys.exit("halfcourt builds only from a whole checkout: give pip its git URL, or the folder bindings/python")
    if not shutil.which("go"):
        sys.exit(
            f"Building halfcourt needs Go, and go is not on PATH. Install it from https://go.dev/dl/, {OR_A_WHEEL}."
        )
    command = ["go", "build", "-buildmode=c-shared", "-trimpath", "-buildvcs=false", "-ldflags=-s -w"]
    cgo = os.environ | {"CGO_ENABLED": "1", "MACOSX_DEPLOYMENT_TARGET": f"{macos_version()}.0"}
    if subprocess.run([*command, "-o", str(target), "./bindings/c"], cwd=checkout, env=cgo).returncode:
        sys.exit(f"Go could not build halfcourt's engine. It needs Go 1.26 or newer and a C compiler; {OR_A_WHEEL}.")


class LibraryHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root).resolve()
        checkout = root.parent.parent
        self.scratch = tempfile.TemporaryDirectory()
        library = Path(self.scratch.name, LIBRARY)
        build_library(checkout, library)
        if version == "editable":
            beside_source = root / "src" / "halfcourt" / LIBRARY
            beside_source.unlink(missing_ok=True)  # Writing into it would crash a process that has it loaded.
            shutil.copy(library, beside_source)
            return
        build_data["force_include"][str(library)] = f"halfcourt/{LIBRARY}"
        build_data["force_include"][str(checkout / "LICENSE")] = "halfcourt/LICENSE"
        build_data["pure_python"] = False
        # ctypes ties the wheel to a platform, but to no version of Python.
        target = subprocess.check_output(["go", "env", "GOOS", "GOARCH"], cwd=checkout, text=True).split()
        build_data["tag"] = "py3-none-" + platform_tag(library.read_bytes(), *target)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
