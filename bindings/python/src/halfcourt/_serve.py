"""Serves a policy as an http:// bot."""

import contextlib
import json
import threading
import traceback
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._checks import within
from ._input import json_text, warn_of_unknown
from ._layout import ObservationKind
from ._native import check, library, span
from ._policy import Place, PolicyLike, Runner, is_policy
from ._rules import Ruleset, RulesLike, load_rules

HOST = "127.0.0.1"
MAX_BODY = 1 << 20
IDLE_SECONDS = 600
# No request says that a game is over, so a policy's memory holds the latest games.
MAX_GAMES = 4096
REQUEST_KEYS = "view", "legal", "obs", "mask", "seed", "game_seed"
# The codes of the HTTP API.
STATUSES = {
    "bad_request": HTTPStatus.BAD_REQUEST,
    "forbidden_host": HTTPStatus.FORBIDDEN,
    "forbidden_origin": HTTPStatus.FORBIDDEN,
    "too_large": HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    "bot_failed": HTTPStatus.BAD_GATEWAY,
}


class _Question(NamedTuple):
    obs: NDArray[np.float32]
    mask: NDArray[np.int8]
    view: dict[str, Any]
    game: str


class Server(ThreadingHTTPServer):
    request_queue_size = 1024  # A match opens a connection for each of its workers at once.

    def __init__(self, port: int, policy: PolicyLike, rules: Ruleset, observation: ObservationKind) -> None:
        self.runner, self.rules, self.one_at_a_time = Runner(policy, rules, observation), rules, threading.Lock()
        self.layout = self.runner.layout
        super().__init__((HOST, port), _Handler)
        self.url = f"http://{HOST}:{self.server_port}"

    def observe(self, body: bytes) -> _Question:
        try:
            request = json.loads(body)
        except (ValueError, RecursionError) as error:
            raise ValueError(f"the request is not valid JSON: {error}") from None
        if not isinstance(request, dict) or not isinstance(request.get("view"), dict):
            raise ValueError('the request has no view; send {"view": {...}}')
        warn_of_unknown("key", request, REQUEST_KEYS)
        obs, mask = self.layout.empty(1)
        view = json_text(request["view"])
        check(library().hc_view_observe(self.rules._handle, view, self.layout.code, *span(obs), *span(mask)))
        if (legal := request.get("legal")) is not None:
            if not isinstance(legal, list) or not all(isinstance(name, str) for name in legal):
                raise ValueError("legal must be a list of action names")
            mask &= np.isin(np.arange(self.layout.actions), [self.rules.action_index(name) for name in set(legal)])
        if not mask.any():
            raise ValueError("there is nothing to decide: this seat has no legal action")
        if self.runner.agent.reset and request.get("game_seed") is None:
            raise ValueError("this policy has a memory; send one game_seed with all the requests of a game")
        return _Question(obs, mask, request["view"], f"{request.get('game_seed')!s:.40} {request['view'].get('seat')}")

    def decide(self, question: _Question) -> str:
        obs, mask, view, game = question
        with self.one_at_a_time:
            (action,) = self.runner.ask(obs, mask, [view], [Place(game, game, self.rules)])
            if len(memory := self.runner.memory) > MAX_GAMES:
                del memory[next(iter(memory))]
        if action not in np.flatnonzero(mask):
            raise ValueError(f"action {action} is not legal in this view")
        return self.rules.actions[int(action)]


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = IDLE_SECONDS

    def do_POST(self) -> None:
        host, length = self.headers.get("Host", "").rsplit(":", 1)[0], self.headers.get("Content-Length", "")
        if host.lower() not in (HOST, "localhost"):
            return self.refuse("forbidden_host", f"this bot answers only at {HOST} and localhost")
        if "Origin" in self.headers:
            return self.refuse("forbidden_origin", "this bot answers programs, not web pages")
        if not length.isdecimal():
            return self.refuse("bad_request", "the request needs a Content-Length")
        if float(length) > MAX_BODY:
            return self.refuse("too_large", "a request has at most 1 MiB")
        try:
            question = self.server.observe(self.rfile.read(int(length)))
        except ValueError as error:
            return self.refuse("bad_request", str(error))
        try:
            action = self.server.decide(question)
        except Exception as error:
            traceback.print_exc()
            return self.refuse("bot_failed", f"the policy failed: {error}")
        self.reply(HTTPStatus.OK, {"action": action, "probabilities": None, "win_chance": None})

    def refuse(self, code: str, message: str) -> None:
        self.reply(STATUSES[code], {"error": {"code": code, "message": message}})

    def reply(self, status: HTTPStatus, answer: dict[str, Any]) -> None:
        body = json.dumps(answer).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        if status != HTTPStatus.OK:
            self.send_header("Connection", "close")  # The body may be unread.
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Keeps quiet: a game has hundreds of requests."""


def serve(
    policy: PolicyLike, *, port: int = 8001, rules: RulesLike = "standard", observation: ObservationKind = "flat"
) -> None:
    """Answers as an http:// bot on this machine's loopback until interrupted, and prints its address.

    The policy is called on one row at a time, and never by two threads at once. Port 0 picks a free one.
    """
    if not is_policy(policy):
        raise TypeError(f"serve takes a function of (obs, mask), not {policy!r:.80}; for a bot, use halfcourt serve")
    with Server(within("port", port, 0, 65535), policy, load_rules(rules), observation) as server:
        print(server.url, flush=True)
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
