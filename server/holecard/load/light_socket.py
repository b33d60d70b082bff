"""A websocket client light enough that thousands of them measure the server, and not themselves."""

import asyncio
from collections.abc import Callable
from typing import Self, cast

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.http11 import Response
from websockets.protocol import State
from websockets.uri import parse_uri


class LightSocket(asyncio.Protocol):
    """Hands each message to a callback, with no task or queue of its own."""

    _transport: asyncio.Transport

    def __init__(self, url: str, on_message: Callable[[bytes], None], token: str | None) -> None:
        self.closed = False
        self._protocol = ClientProtocol(parse_uri(url))
        self._on_message, self._token = on_message, token
        self._opened: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    @classmethod
    async def open(cls, url: str, on_message: Callable[[bytes], None], token: str | None = None) -> Self:
        """Connect, or raise `OSError`."""
        socket, address = cls(url, on_message, token), parse_uri(url)
        await asyncio.get_running_loop().create_connection(lambda: socket, address.host, address.port)
        await socket._opened
        return socket

    def send(self, message: bytes, *, binary: bool = False) -> None:
        """Send one message, unless the socket has closed."""
        if not self.closed and self._protocol.state is State.OPEN:
            (self._protocol.send_binary if binary else self._protocol.send_text)(message)
            self._flush()

    def close(self) -> None:
        """Drop the connection."""
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        """Ask for the upgrade."""
        self._transport = cast(asyncio.Transport, transport)
        request = self._protocol.connect()
        if self._token:
            request.headers["Authorization"] = f"Bearer {self._token}"
        self._protocol.send_request(request)
        self._flush()

    def data_received(self, data: bytes) -> None:
        """Pass whole messages on. No server measured with it sends one in fragments."""
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if isinstance(event, Frame) and event.opcode in (Opcode.TEXT, Opcode.BINARY):
                self._on_message(bytes(event.data))
            elif isinstance(event, Response) and event.status_code == 101 and not self._opened.done():
                self._opened.set_result(None)
            else:
                self._flush()
        if self._protocol.handshake_exc:
            self.close()

    def connection_lost(self, exc: Exception | None) -> None:
        """Note the close."""
        self.closed = True
        if not self._opened.done():
            self._opened.set_exception(ConnectionError("the server refused a websocket"))

    def _flush(self) -> None:
        if data := b"".join(self._protocol.data_to_send()):
            self._transport.write(data)
