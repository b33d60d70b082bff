"""A websocket as the feeds want it: sending never waits."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from holecard.api.socket.direct_transport import EXTENSION, MOST_UNSENT_BYTES
from holecard.protocol.closing import Closing
from holecard.protocol.outgoing import on_the_wire


class SocketViewer:
    """Sends straight to the transport under `holecard serve`, and by plain ASGI under any other server.

    `close` ends `scope`, in which the socket's conversation runs, and leaves the cause in `closing`.
    """

    __slots__ = (
        "_scope",
        "_socket",
        "_unsent",
        "_unsent_bytes",
        "_writer",
        "closing",
        "invite",
        "player",
        "write",
    )

    def __init__(
        self, socket: WebSocket, scope: asyncio.Timeout, player: str | None, invite: int | None
    ) -> None:
        self.player, self.invite = player, invite
        self.closing: Closing | None = None
        self._socket, self._scope = socket, scope
        self._unsent: list[bytes] = []
        self._unsent_bytes = 0
        self._writer: asyncio.Task[None] | None = None
        direct = socket.scope.get("extensions", {}).get(EXTENSION)
        self.write: Callable[[bytes], None] | None = direct["write"] if direct else None
        if direct:
            direct["on_shutdown"] = self._shut_down

    def send(self, frame: bytes) -> None:
        """Send a message of UTF-8 JSON, in order."""
        if self.write is None:
            self._queue(frame)
        else:
            with suppress(RuntimeError):
                self.write(on_the_wire(frame))

    def close(self, closing: Closing) -> None:
        """End the conversation."""
        if self.closing is None and not self._scope.expired():
            self.closing = closing
            self._scope.reschedule(0)

    def stop(self) -> None:
        """The conversation is over: give up on what is not sent yet."""
        if self._writer:
            self._writer.cancel()
        self._socket.scope.get("extensions", {}).get(EXTENSION, {}).pop("on_shutdown", None)

    def _shut_down(self) -> None:
        self.close(Closing.RESTARTING)

    def _queue(self, frame: bytes) -> None:
        if self._unsent_bytes > MOST_UNSENT_BYTES:
            self.close(Closing.TOO_SLOW)
            return
        self._unsent.append(frame)
        self._unsent_bytes += len(frame)
        if self._writer is None:
            self._writer = asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        # A send that fails means a closed socket, which the conversation hears of by itself.
        with suppress(WebSocketDisconnect, RuntimeError):
            while self._unsent:
                frame = self._unsent.pop(0)
                await self._socket.send_text(frame.decode())
                self._unsent_bytes -= len(frame)
            self._writer = None
