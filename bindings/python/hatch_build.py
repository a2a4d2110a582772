"""Builds bindings/c into the wheel."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

LIBRARY = "libhalfcourt" + {"darwin": ".dylib", "win32": ".dll"}.get(sys.platform, ".so")
OR_A_WHEEL = "or install a wheel that was built elsewhere, which needs neither Go nor a C compiler"


def build_library(checkout: Path, target: Path) -> None:
    if not (checkout / "go.mod").is_file():
        sys.exit("halfcourt builds only from a whole checkout: give pip its git URL, or the folder bindings/python")
    if not shutil.which("go"):
        sys.exit(
            f"Building halfcourt needs Go, and go is not on PATH. Install it from https://go.dev/dl/, {OR_A_WHEEL}."
        )
    command = ["go", "build", "-buildmode=c-shared", "-trimpath", "-buildvcs=false", "-ldflags=-s -w"]
    cgo = os.environ | {"CGO_ENABLED": "1"}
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
        build_data["tag"] = "py3-none-" + sysconfig.get_platform().replace("-", "_").replace(".", "_")

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
