"""The C library through ctypes. bindings/c/halfcourt.h is the contract."""

import ctypes
import functools
import json
import sys
from collections.abc import Callable
from ctypes import Structure, byref, c_char_p, c_double, c_float, c_int32, c_size_t, c_uint32, c_uint64, c_void_p
from pathlib import Path
from typing import Any, NoReturn

import numpy as np
from numpy.typing import NDArray

from ._errors import FORK_FIX, ForkError, IllegalActionError

_BAD_SIZE, _FORKED = 3, 6
_EXCEPTIONS: dict[int, type[Exception]] = {1: ValueError, _BAD_SIZE: ValueError, 4: IllegalActionError}
_FIRST_CAPACITY = 1 << 16

# As an opponent, it hands the other seat's turns to us.
RELAY = 2**64 - 1
ROW = np.dtype([(name, np.int32) for name in ("rules", "position", "game", "waiting")])
QUESTION = np.dtype([("game", np.uint64), ("slot", np.int32), ("side", np.int32)])


class Options(Structure):
    _fields_ = (("opponent", c_uint64), *((name, c_int32) for name in ("seat", "reward", "observation", "max_steps")))


class Turn(Structure):
    _fields_ = (
        *((name, c_int32) for name in ("seat", "terminated", "truncated", "home_score", "away_score")),
        *((name, c_float) for name in ("home_reward", "away_reward")),
    )


class Batch(Structure):
    _fields_ = tuple(
        field
        for name in ("obs", "mask", "seats", "rewards", "terminated", "truncated", "final_obs")
        for field in ((name, c_void_p), (f"{name}_count", c_size_t))
    )


class InputSizes(Structure):
    _fields_ = tuple((name, c_size_t) for name in ("obs", "row", "actions"))


class MatchOptions(Structure):
    _fields_ = (
        *((name, c_uint64) for name in ("bot", "opponent", "seed")),
        *((name, c_int32) for name in ("games", "batch", "observation", "unpaired")),
    )


class Mix(Structure):
    _fields_ = (
        *((name, c_void_p) for name in ("rules", "opponents")),
        ("rules_count", c_size_t),
        ("positions", c_void_p),
        ("position_count", c_size_t),
    )


class MLP(Structure):
    _fields_ = (
        ("hidden", c_void_p),
        ("hidden_count", c_size_t),
        ("activation", c_int32),
        ("params", c_void_p),
        ("param_count", c_size_t),
    )


_HANDLE, _POINTER = c_uint64, c_void_p
_ARRAY = (c_void_p, c_size_t)
_OUTPUT = (c_void_p, c_size_t, c_void_p)
_PARAMETERS: dict[str, tuple[Any, ...]] = {
    "hc_free": (_HANDLE,),
    "hc_rules_load": (c_char_p, _POINTER),
    "hc_rules_parse": (c_char_p, _POINTER),
    "hc_rules_matchup": (_HANDLE, c_char_p, c_char_p, _POINTER),
    "hc_rules_describe": (_HANDLE, *_OUTPUT),
    "hc_rules_yaml": (_HANDLE, *_OUTPUT),
    "hc_action_index": (_HANDLE, c_char_p, _POINTER),
    "hc_view_observe": (_HANDLE, c_char_p, c_int32, *_ARRAY, *_ARRAY),
    "hc_game_new": (_HANDLE, _POINTER, c_uint64, _POINTER),
    "hc_game_reset": (_HANDLE, c_uint64, c_char_p),
    "hc_game_turn": (_HANDLE, _POINTER),
    "hc_game_step": (_HANDLE, c_int32, _POINTER),
    "hc_game_waiting": (_HANDLE, _POINTER),
    "hc_game_observe": (_HANDLE, c_int32, *_ARRAY, *_ARRAY),
    "hc_game_view": (_HANDLE, c_int32, *_OUTPUT),
    "hc_game_render": (_HANDLE, c_int32, *_OUTPUT),
    "hc_game_history": (_HANDLE, c_int32, c_size_t, *_OUTPUT),
    "hc_game_preview": (_HANDLE, c_int32, *_OUTPUT),
    "hc_game_rules": (_HANDLE, _POINTER),
    "hc_game_clone": (_HANDLE, _POINTER),
    "hc_game_save": (_HANDLE, *_OUTPUT),
    "hc_game_restore": (_HANDLE, c_char_p, c_size_t),
    "hc_world_deal": (_HANDLE, c_char_p, _HANDLE, c_int32, c_uint64, _POINTER),
    "hc_world_redeal": (_HANDLE, c_int32, _HANDLE, c_uint64, _POINTER),
    "hc_world_new": (_HANDLE, c_int32, c_uint64, _POINTER),
    "hc_world_clone": (_HANDLE, _POINTER),
    "hc_world_turn": (_HANDLE, _POINTER),
    "hc_world_legal": (_HANDLE, *_ARRAY, _POINTER),
    "hc_world_step": (_HANDLE, c_int32, _POINTER),
    "hc_world_begin": (_HANDLE, c_int32, _POINTER),
    "hc_world_resolve": (_HANDLE, c_int32, _POINTER),
    "hc_world_play": (_HANDLE, _HANDLE, c_uint64, c_uint32, _POINTER),
    "hc_world_outcomes": (_HANDLE, *_OUTPUT),
    "hc_world_key": (_HANDLE, c_int32, _POINTER),
    "hc_world_save": (_HANDLE, *_OUTPUT),
    "hc_world_open": (_HANDLE, c_int32, c_char_p, c_size_t, _POINTER),
    "hc_bot_load": (c_char_p, _HANDLE, _POINTER),
    "hc_bot_rules": (_HANDLE, _POINTER),
    "hc_bot_describe": (_HANDLE, *_OUTPUT),
    "hc_bot_act": (_HANDLE, _HANDLE, c_uint64, c_uint32, _POINTER),
    "hc_bot_decide": (_HANDLE, c_char_p, *_OUTPUT),
    "hc_bot_sizes": (_HANDLE, _POINTER),
    "hc_bot_encode": (_HANDLE, c_char_p, *_ARRAY * 3),
    "hc_bot_forward_rows": (_HANDLE, *_ARRAY * 5),
    "hc_checkpoint_save": (_HANDLE, _POINTER, c_char_p),
    "hc_vector_new_mixed": (_POINTER, _POINTER, c_size_t, _POINTER),
    "hc_vector_workers": (_HANDLE, c_int32),
    "hc_vector_rows": (_HANDLE, *_ARRAY),
    "hc_vector_state": (_HANDLE, *_ARRAY),
    "hc_vector_odds": (_HANDLE, *_ARRAY, c_uint64, *_ARRAY),
    "hc_vector_ask": (_HANDLE, c_int32, *_ARRAY, *_ARRAY),
    "hc_vector_answer": (_HANDLE, *_ARRAY, _POINTER),
    "hc_vector_game": (_HANDLE, c_size_t, _POINTER),
    "hc_vector_autoreset": (_HANDLE, c_int32),
    "hc_vector_reset_game": (_HANDLE, c_size_t, _POINTER, c_char_p),
    "hc_vector_ending": (_HANDLE, c_size_t, _POINTER, *_ARRAY),
    "hc_vector_stop": (_HANDLE,),
    "hc_vector_save": (_HANDLE, *_OUTPUT),
    "hc_vector_restore": (_HANDLE, c_char_p, c_size_t),
    "hc_match_new_under": (_HANDLE, _POINTER, c_int32, _POINTER),
    "hc_match_rules": (_HANDLE, _POINTER),
    "hc_match_questions": (_HANDLE, *_ARRAY),
    "hc_match_observe": (_HANDLE, c_int32, *_ARRAY, *_ARRAY),
    "hc_match_view": (_HANDLE, c_size_t, *_OUTPUT),
    "hc_match_ask": (_HANDLE, *_ARRAY, *_ARRAY, _POINTER, _POINTER),
    "hc_match_answer": (_HANDLE, *_ARRAY),
    "hc_match_result": (_HANDLE, *_OUTPUT),
    "hc_suite_new": (c_char_p, c_char_p, c_double, _POINTER),
    "hc_suite_next": (_HANDLE, c_int32, c_int32, _POINTER),
    "hc_suite_result": (_HANDLE, *_OUTPUT),
}


@functools.cache
def library() -> ctypes.CDLL:
    """Loads late, so that a process which only imports halfcourt can still fork its workers."""
    path = Path(__file__).with_name("libhalfcourt" + {"darwin": ".dylib", "win32": ".dll"}.get(sys.platform, ".so"))
    if not path.is_file():
        raise ImportError(f"{path} is missing; install halfcourt with pip, which builds it")
    loaded = ctypes.CDLL(str(path))
    for name, parameters in _PARAMETERS.items():
        getattr(loaded, name).argtypes = parameters
    loaded.hc_last_error.restype = c_char_p
    return loaded


def check(status: int) -> None:
    if status == _FORKED:
        raise ForkError(FORK_FIX)
    if status:
        raise _EXCEPTIONS.get(status, RuntimeError)(library().hc_last_error().decode(errors="replace"))


def address(array: Any) -> int:
    """The start of a writable, contiguous array that is not empty. It is quicker than array.ctypes.data."""
    return ctypes.addressof(ctypes.c_char.from_buffer(array))


def span(array: NDArray[Any]) -> tuple[int, int]:
    return address(array) if array.size else 0, array.size


def c_text(text: str) -> bytes:
    if "\0" in text:
        raise ValueError(f"{text[:40]!r} holds a zero character")
    return text.encode(errors="surrogateescape")


def read(function: Any, *arguments: object) -> bytes:
    """Calls a function that ends in (buffer, capacity, length)."""
    capacity, length = _FIRST_CAPACITY, c_size_t()
    while True:
        buffer = ctypes.create_string_buffer(capacity)
        status = function(*arguments, buffer, capacity, byref(length))
        if status != _BAD_SIZE:
            check(status)
            return ctypes.string_at(buffer, length.value)
        capacity = 2 * length.value


def read_json(function: Any, *arguments: object) -> Any:
    return json.loads(read(function, *arguments))


class Handle:
    """Owns what a function that ends in (hc_handle *) makes. ctypes passes it as its number."""

    _as_parameter_ = 0

    def __init__(self, function: Any, *arguments: object) -> None:
        self._free = library().hc_free  # Kept, since the module may be gone when the interpreter exits.
        made = c_uint64()
        check(function(*arguments, byref(made)))
        self._as_parameter_ = made.value

    def __int__(self) -> int:
        return self._as_parameter_

    def bind(self, name: str, *arguments: object) -> Callable[[], int]:
        """Prepares a call on this handle. The arguments are ctypes values, which spares it all conversion."""
        return functools.partial(library()[name], c_uint64(int(self)), *arguments)

    def free(self) -> None:
        number, self._as_parameter_ = self._as_parameter_, 0
        if number:
            self._free(number)

    __del__ = free

    def __reduce__(self) -> NoReturn:
        raise TypeError("a handle means nothing outside its process; copy or pickle the env, bot or ruleset")
