"""Writing ready frames straight to a socket's transport.

This is the only module that leans on uvicorn's internals, which is why uvicorn's version is bounded.
ASGI's `send` waits for a viewer who has stopped reading, and nothing in ASGI can drop that viewer.
"""

from functools import lru_cache

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode

from holecard.live import metrics

EXTENSION = "holecard.direct"
MOST_UNSENT_BYTES = 256 * 1024


@lru_cache(maxsize=1)
def _on_the_wire(payload: bytes) -> bytes:
    # A broadcast hands every socket the same bytes in turn, so they are framed once.
    return Frame(Opcode.TEXT, payload).serialize(mask=False)


class DirectProtocol(WebSocketsSansIOProtocol):
    """uvicorn's websocket protocol, which offers the app `write_text` as a scope extension."""

    async def run_asgi(self) -> None:
        """Run the app with the extension in its scope."""
        self.scope["extensions"][EXTENSION] = {"write": self.write_text}
        await super().run_asgi()

    def write_text(self, payload: bytes) -> None:
        """Send a text frame on an accepted socket, or drop a viewer who is too far behind."""
        if self.close_sent or self.transport.is_closing():
            return
        if self.transport.get_write_buffer_size() > MOST_UNSENT_BYTES:
            metrics.DROPPED.inc()
            self.transport.abort()
        else:
            self.transport.write(_on_the_wire(payload))

    def keepalive_timeout(self) -> None:
        """Drop a viewer who has not answered a ping."""
        super().keepalive_timeout()
        self._abort_if_stuck()

    def shutdown(self) -> None:
        """Close for the server's shutdown."""
        super().shutdown()
        self._abort_if_stuck()

    def _abort_if_stuck(self) -> None:
        # `close` waits for the buffer to drain, which it never does for a viewer who has stopped reading.
        if self.transport.get_write_buffer_size():
            self.transport.abort()
