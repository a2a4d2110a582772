"""Turns what users pass, in any of Python's usual types, into what the library reads."""

import difflib
import json
import os
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ._native import c_text


def warn_of_unknown(kind: str, given: Mapping[Any, Any], known: Sequence[str]) -> None:
    for name in given:
        if name not in known:
            (nearest,) = difflib.get_close_matches(str(name).lower()[:100], known, n=1, cutoff=0)
            warnings.warn(f"unknown {kind} {name!r:.60} is ignored; the nearest is {nearest!r}", stacklevel=4)


def reset_options(options: Mapping[str, Any] | None, *others: str) -> dict[str, Any]:
    """Returns the known options, with the "position" as the library's text or None."""
    options = options or {}
    if not isinstance(options, Mapping):
        raise TypeError(f"options must be a dict, not {options!r:.80}")
    warn_of_unknown("option", options, ("position", *others))
    return {name: options.get(name) for name in others} | {"position": position_text(options.get("position"))}


def position_text(position: Any) -> bytes | None:
    if isinstance(position, os.PathLike):
        position = Path(position).expanduser().read_bytes()
    if isinstance(position, bytes):
        position = position.decode(errors="surrogateescape")
    if position is None:
        return None
    return c_text(position) if isinstance(position, str) else json_text(position)


def json_text(value: Any) -> bytes:
    return c_text(json.dumps(value, ensure_ascii=False, default=_plain))


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Sequence) and not isinstance(value, bytes):
        return list(value)
    if hasattr(value, "tolist"):  # The scalars and arrays of NumPy, PyTorch and JAX.
        return value.tolist()
    raise TypeError(f"{value!r:.80} is not a number, a string, a list or a dict")


def name_or_path(given: str | os.PathLike[str]) -> str:
    """Expands ~. A Path drops a leading ./, which is put back so that no built-in name hides its file."""
    text = os.fsdecode(given)
    if isinstance(given, os.PathLike) and text != "~" and not os.path.dirname(text) and os.path.exists(text):
        return os.path.join(os.curdir, text)
    return os.path.expanduser(text)
