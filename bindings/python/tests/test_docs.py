import re

import pytest
from support import CHECKOUT


def test_the_guide_runs(capsys: pytest.CaptureFixture[str]) -> None:
    """A block that is marked py, not python, would never return."""
    blocks = re.findall(r"```python\n(.*?)```", (CHECKOUT / "docs" / "python.md").read_text(), re.DOTALL)
    exec("\n".join(blocks), {})
    assert "win_chance" in capsys.readouterr().out
