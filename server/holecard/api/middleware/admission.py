"""Putting requests, new sockets and large responses through the worker's queue."""

import re
from functools import partial

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from holecard.api.middleware.subpath import route_path
from holecard.api.responses.error_responses import error_response
from holecard.api.responses.packed_bodies import PIECE_BYTES
from holecard.api.site import site_of
from holecard.live.admission.work_queue import (
    NEWCOMER,
    REPORT,
    REQUEST,
    RESPONSE_PIECE,
    SOCKET,
    TooBusy,
    WorkQueue,
    refuse,
)

_SMALL_BYTES = 8 * 1024
# Whoever asks these takes a delay for a dead worker.
_NEVER_QUEUED = ("/healthz", "/readyz")
# Anything else is served however busy the worker is, since a seated player needs it to play.
_REFUSED_WHEN_BUSY = {
    REPORT: re.compile(
        r"(GET|HEAD) /api/(tables|tables/[^/]+/(?!sealed$).+|results/.+|seasons/.+|me/movements)"
        r"|POST /api/(strategy|practise|qr)"
    ),
    NEWCOMER: re.compile(r"POST /api/(players|tables)"),
}


class Admission:
    """Middleware that refuses before anything is done, so that asking again is always safe."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Pass the request on in its turn, unless the worker is too busy for it."""
        app = self._app
        if scope["type"] == "websocket":
            await _queue_of(scope).turn(SOCKET).wait()
        elif scope["type"] == "http" and route_path(scope) not in _NEVER_QUEUED:
            queue = _queue_of(scope)
            send = partial(_send_in_pieces, queue, send)
            try:
                await queue.turn(REQUEST).wait()
                for work, pattern in _REFUSED_WHEN_BUSY.items():
                    if queue.is_busy(work) and pattern.fullmatch(f"{scope['method']} {route_path(scope)}"):
                        raise refuse(work)
            except TooBusy as busy:
                app = error_response(busy)
        await app(scope, receive, send)


def _queue_of(scope: Scope) -> WorkQueue:
    return site_of(HTTPConnection(scope)).worker.queue


async def _send_in_pieces(queue: WorkQueue, send: Send, message: Message) -> None:
    body, more = message.get("body", b""), message.get("more_body", False)
    if len(body) <= _SMALL_BYTES:
        await send(message)
        return
    # The server takes no piece while the last is unsent, so a slow reader costs little memory.
    for start in range(0, len(body), PIECE_BYTES):
        end = start + PIECE_BYTES
        await queue.turn(RESPONSE_PIECE).wait()
        await send({**message, "body": body[start:end], "more_body": more or end < len(body)})
