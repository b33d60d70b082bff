"""A websocket as the feeds want it: sending never waits."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from holecard.api.socket.direct_transport import EXTENSION, MOST_UNSENT_BYTES, DirectProtocol
from holecard.live.feeds.feed import LONGEST_DIRECT_WRITE
from holecard.protocol.closing import Closing
from holecard.protocol.outgoing import on_the_wire


class SocketViewer:
    """Sends straight to the transport under `holecard serve`, and by plain ASGI under any other server.

    `close` leaves its cause in `closing`, and ends the `scope` in which the socket is served, or wakes it.
    """

    __slots__ = (
        "_unsent",
        "_unsent_bytes",
        "_writer",
        "closing",
        "invite",
        "is_screen",
        "link",
        "player",
        "scope",
        "write",
    )

    def __init__(self, socket: WebSocket) -> None:
        self.player: str | None = None
        self.invite: int | None = None
        self.is_screen = False
        self.closing: Closing | None = None
        self.scope: asyncio.Timeout | None = None
        self._unsent: list[bytes] = []
        self._unsent_bytes = 0
        self._writer: asyncio.Task[None] | None = None
        direct = socket.scope.get("extensions", {}).get(EXTENSION)
        # Either receives and sends ASGI's messages.
        self.link: DirectProtocol | WebSocket = direct["protocol"] if direct else socket
        self.write: Callable[[bytes], None] | None = None
        if isinstance(self.link, DirectProtocol):
            self.write, self.link.on_shutdown = self.link.transport.write, self._shut_down

    def send(self, frame: bytes) -> None:
        """Send a message of UTF-8 JSON, in order."""
        if self.write is None:
            self._queue(frame)
            return
        try:
            if len(frame) > LONGEST_DIRECT_WRITE and isinstance(self.link, DirectProtocol):
                self.link.make_room_for(len(frame))
            self.write(on_the_wire(frame))
        except RuntimeError:
            pass

    def close(self, closing: Closing) -> None:
        """End the conversation."""
        if self.closing is None and not (self.scope and self.scope.expired()):
            self.closing = closing
            if self.scope:
                self.scope.reschedule(0)
            elif isinstance(self.link, DirectProtocol):
                self.link.wake()

    def stop(self) -> None:
        """The conversation is over: give up on what is not sent yet."""
        if self._writer:
            self._writer.cancel()
        if isinstance(self.link, DirectProtocol):
            self.link.on_shutdown = None

    def _shut_down(self) -> None:
        self.close(Closing.RESTARTING)

    def _queue(self, frame: bytes) -> None:
        if self._unsent_bytes > MOST_UNSENT_BYTES:
            self.close(Closing.TOO_SLOW)
            return
        self._unsent.append(frame)
        # One long frame is no sign of being behind.
        self._unsent_bytes += min(len(frame), LONGEST_DIRECT_WRITE)
        if self._writer is None:
            self._writer = asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        # A send that fails means a closed socket, which the conversation hears of by itself.
        with suppress(WebSocketDisconnect, RuntimeError):
            while self._unsent:
                frame = self._unsent.pop(0)
                await self.link.send({"type": "websocket.send", "text": frame.decode()})
                self._unsent_bytes -= min(len(frame), LONGEST_DIRECT_WRITE)
            self._writer = None
