"""A TCP link on loopback that a test can cut, silence or make lose things."""

import asyncio
import re
from contextlib import suppress

_PUBLISHED = re.compile(rb"\*3\r\n\$7\r\nmessage\r\n\$\d+\r\n[^\r]*\r\n\$\d+\r\n[^\r]*\r\n")


class _Connection:
    def __init__(self, near, far):
        self.near, self.far = near, far
        self.passes_up = self.passes_down = True
        self.loses_reply = False

    def cut(self):
        self.near.transport.abort()
        self.far.transport.abort()


class Wire:
    """Passes bytes between its own `port` and the target's."""

    def __init__(self, target):
        self.target = target
        self.dead = False
        self.replies_lost = self.messages_lost = 0
        self._lose_reply_to = self._lose_messages_with = None
        self._connections, self._tasks = set(), set()

    async def open(self):
        self._server = await asyncio.start_server(self._join, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def close(self):
        self._server.close()
        self.cut()
        await asyncio.gather(*self._tasks)

    def cut(self):
        """Reset every connection."""
        for connection in self._connections:
            connection.cut()

    def die(self, *, up=True):
        """Go silent for good with no close, as a sleeping phone's connections do, and also on new ones."""
        self.dead = True
        for connection in self._connections:
            connection.passes_down, connection.passes_up = False, not up

    def revive(self):
        """Let new connections through. The dead ones stay dead, and open."""
        self.dead = False

    def lose_reply_to(self, text):
        """Deliver the next request that holds this text, and cut its connection when the reply comes."""
        self._lose_reply_to = text

    def lose_messages_with(self, text):
        """Drop Redis's pub/sub messages that hold this text, until given `None`."""
        self._lose_messages_with = text

    async def _join(self, near_reader, near):
        self._tasks.add(task := asyncio.current_task())
        task.add_done_callback(self._tasks.discard)
        try:
            far_reader, far = await asyncio.open_connection("127.0.0.1", self.target)
        except OSError:
            near.transport.abort()
            return
        connection = _Connection(near, far)
        connection.passes_up = connection.passes_down = not self.dead
        self._connections.add(connection)
        if not self._server.is_serving():
            connection.cut()
        await asyncio.gather(self._up(near_reader, connection), self._down(far_reader, connection))
        connection.cut()
        self._connections.remove(connection)

    async def _up(self, reader, connection):
        with suppress(OSError):
            while data := await reader.read(1 << 20):
                if self._lose_reply_to and self._lose_reply_to in data:
                    self._lose_reply_to, connection.loses_reply = None, True
                if connection.passes_up and not connection.far.is_closing():
                    connection.far.write(data)
        if connection.passes_down:
            connection.far.close()

    async def _down(self, reader, connection):
        with suppress(OSError):
            while data := await reader.read(1 << 20):
                if connection.loses_reply:
                    self.replies_lost += 1
                    connection.cut()
                elif connection.passes_down and not connection.near.is_closing():
                    connection.near.write(
                        _PUBLISHED.sub(self._sift, data) if self._lose_messages_with else data
                    )
        if connection.passes_down:
            connection.near.close()

    def _sift(self, message):
        lost = self._lose_messages_with in message[0]
        self.messages_lost += lost
        return b"" if lost else message[0]
