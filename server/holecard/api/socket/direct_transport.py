"""uvicorn's websocket, with ready frames written straight to the transport and little kept while idle.

This is the only module that leans on uvicorn's internals, which is why uvicorn's version is bounded.
ASGI's `send` waits for a viewer who has stopped reading, and nothing in ASGI can drop that viewer.
"""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from holecard.api.socket.light_queue import LightQueue
from holecard.live.metrics import instruments

EXTENSION = "holecard.direct"
MOST_UNSENT_BYTES = 256 * 1024

# Nobody waits to write, since a viewer who is too far behind is dropped.
_ALWAYS_WRITABLE = asyncio.Event()
_ALWAYS_WRITABLE.set()


async def serve_after_routing(socket: WebSocket, serve: Callable[[WebSocket], Awaitable[None]]) -> None:
    """Serve a socket once the middleware and the router have returned or, under another server, now.

    Left waiting, their dozen frames would stay in memory, and each message would pass down through them all.
    """
    if direct := socket.scope.get("extensions", {}).get(EXTENSION):
        direct["routed"] = serve, socket.scope
    else:
        await serve(socket)


async def _route_and_serve(app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
    await app(scope, receive, send)
    if "routed" in scope["extensions"][EXTENSION]:
        serve, scope = scope["extensions"][EXTENSION].pop("routed")
        await serve(WebSocket(scope, receive, send))


class DirectProtocol(WebSocketsSansIOProtocol):
    """uvicorn's websocket protocol, which offers the app its transport's `write` as a scope extension."""

    # Some of uvicorn's attributes. With over thirty in its dict, each instance would keep its own keys.
    __slots__ = (
        *("app", "client", "config", "conn", "logger", "loop", "queue"),
        *("request", "response", "scope", "server", "transport", "writable"),
    )

    queue: LightQueue[Any]  # type: ignore[assignment]

    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self.app = partial(_route_and_serve, self.app)
        self.queue, self.writable = LightQueue(), _ALWAYS_WRITABLE

    async def run_asgi(self) -> None:
        """Run the app with the extension in its scope."""
        self.transport.set_write_buffer_limits(high=MOST_UNSENT_BYTES)
        self.scope["extensions"][EXTENSION] = {"write": self.transport.write}
        await super().run_asgi()

    def send_receive_event_to_app(self) -> None:
        """Stop reading only while the app is busy. uvicorn would stop and start again for every message."""
        if self.read_paused or not self.queue.is_awaited:
            super().send_receive_event_to_app()
            return
        self.read_paused = True
        super().send_receive_event_to_app()
        self.read_paused = False

    def start_keepalive(self) -> None:
        """With the handshake over, let its headers go: they would stay in memory as long as the socket."""
        self.request.headers.clear()
        del self.request, self.response
        super().start_keepalive()

    def pause_writing(self) -> None:
        """Drop a viewer who is too far behind. The transport calls this, so no write has to check."""
        instruments.DROPPED.inc()
        self.transport.abort()

    def keepalive_timeout(self) -> None:
        """Drop a viewer who has not answered a ping."""
        super().keepalive_timeout()
        self._abort_if_stuck()

    def shutdown(self) -> None:
        """Close for the server's shutdown."""
        super().shutdown()
        # The app would not hear of it while it waits for a command's answer.
        if hasattr(self, "scope") and (
            stop := self.scope["extensions"].get(EXTENSION, {}).get("on_shutdown")
        ):
            stop()  # type: ignore[operator]
        self._abort_if_stuck()

    def _abort_if_stuck(self) -> None:
        # `close` waits for the buffer to drain, which it never does for a viewer who has stopped reading.
        if self.transport.get_write_buffer_size():
            self.transport.abort()
