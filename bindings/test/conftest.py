import os
import subprocess
import tarfile

import pytest
from kit import CHECKOUT, Kit


@pytest.fixture(scope="session")
def unpacked(tmp_path_factory):
    """The archive of make dist, with a bundle that its command has exported beside it."""
    home = tmp_path_factory.mktemp("kit")
    said = subprocess.check_output([CHECKOUT / "bindings" / "dist.sh"], env=os.environ | {"TRIMPATH": ""}, text=True)
    with tarfile.open(CHECKOUT / said.split()[-1]) as archive:
        archive.extractall(home)
    (root,) = home.iterdir()
    specifier = "pro,level=4,style=threes,temperature=0.5,breaks=never,team=Comets"
    Kit(root, home).halfcourt("export", specifier, "--rules", "league", "--out", "bot")
    return root


@pytest.fixture
def kit(unpacked, tmp_path):
    (tmp_path / "bot").symlink_to(unpacked.parent / "bot")
    return Kit(unpacked, tmp_path)
