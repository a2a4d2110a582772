import os
import subprocess
from pathlib import Path

import pytest
from support import CHECKOUT


@pytest.fixture(scope="session")
def command(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The halfcourt command: Go's side of each comparison."""
    path = tmp_path_factory.mktemp("go") / "halfcourt"
    pure_go = os.environ | {"CGO_ENABLED": "0"}
    subprocess.run(["go", "build", "-o", path, "./cmd/halfcourt"], cwd=CHECKOUT, env=pure_go, check=True)
    return path
