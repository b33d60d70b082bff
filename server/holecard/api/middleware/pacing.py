"""Letting a crowd of requests in, and their answers out, a few at a time.

A move takes several passes of the event loop, and each pass runs all that is ready. So unpaced, one move
would wait for the whole crowd, and paced it waits for a few dozen of them.
"""

import asyncio
from collections import deque
from functools import partial

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from holecard.api.responses.packed_bodies import PIECE_BYTES

A_PASS = 8
_SMALL_BYTES = 8 * 1024
# Whoever asks these takes a delay for a dead worker.
_NEVER_QUEUED = ("/healthz", "/readyz")


class Turnstile:
    """Lets a few through in each pass of the event loop, in the order in which they came."""

    def __init__(self) -> None:
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._passed = 0

    async def wait(self) -> None:
        """Return at once, unless this pass has had its share."""
        if self._passed < A_PASS:
            self._count_one()
        else:
            self._waiting.append(turn := asyncio.get_running_loop().create_future())
            await turn

    def _count_one(self) -> None:
        self._passed += 1
        if self._passed == 1:
            asyncio.get_running_loop().call_soon(self._begin_pass)

    def _begin_pass(self) -> None:
        self._passed = 0
        while self._waiting and self._passed < A_PASS:
            if not (turn := self._waiting.popleft()).cancelled():
                turn.set_result(None)
                self._count_one()


class Pacing:
    """Middleware. Sockets, requests and large answers queue apart, so that none waits behind another kind."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._sockets, self._requests, self._pieces = Turnstile(), Turnstile(), Turnstile()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Pass the request on in its turn."""
        if scope["type"] == "websocket":
            await self._sockets.wait()
        elif scope["type"] == "http" and not scope["path"].endswith(_NEVER_QUEUED):
            await self._requests.wait()
            send = partial(self._send_in_pieces, send)
        await self._app(scope, receive, send)

    async def _send_in_pieces(self, send: Send, message: Message) -> None:
        body, more = message.get("body", b""), message.get("more_body", False)
        if len(body) <= _SMALL_BYTES:
            await send(message)
            return
        # The server takes no piece while the last is unsent, so a slow reader costs little memory.
        for start in range(0, len(body), PIECE_BYTES):
            end = start + PIECE_BYTES
            await self._pieces.wait()
            await send({**message, "body": body[start:end], "more_body": more or end < len(body)})
