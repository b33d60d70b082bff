"""Writing ready frames straight to a socket's transport.

This is the only module that leans on uvicorn's internals, which is why uvicorn's version is bounded.
ASGI's `send` waits for a viewer who has stopped reading, and nothing in ASGI can drop that viewer.
"""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from holecard.live.metrics import instruments

EXTENSION = "holecard.direct"
MOST_UNSENT_BYTES = 256 * 1024


class DirectProtocol(WebSocketsSansIOProtocol):
    """uvicorn's websocket protocol, which offers the app its transport's `write` as a scope extension."""

    async def run_asgi(self) -> None:
        """Run the app with the extension in its scope."""
        self.transport.set_write_buffer_limits(high=MOST_UNSENT_BYTES)
        self.scope["extensions"][EXTENSION] = {"write": self.transport.write}
        await super().run_asgi()

    def start_keepalive(self) -> None:
        """With the handshake over, let its headers go: they would stay in memory as long as the socket."""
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
