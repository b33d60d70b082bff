"""uvicorn's websocket, with ready frames written straight to the transport and little kept while idle.

This is the only module that leans on uvicorn's internals, which is why uvicorn's version is bounded.
ASGI's `send` waits for a viewer who has stopped reading, and nothing in ASGI can drop that viewer.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from uvicorn.protocols.utils import ClientDisconnected
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from holecard.api.socket.light_queue import LightQueue
from holecard.live.metrics import instruments

EXTENSION = "holecard.direct"
MOST_UNSENT_BYTES = 256 * 1024

# Nobody waits to write, since a viewer who is too far behind is dropped.
_ALWAYS_WRITABLE = asyncio.Event()
_ALWAYS_WRITABLE.set()


class DirectProtocol(WebSocketsSansIOProtocol):
    """uvicorn's websocket protocol, which offers itself to the app as a scope extension."""

    # Some of uvicorn's attributes. With over thirty in its dict, each instance would keep its own keys.
    __slots__ = (
        *("app", "client", "config", "conn", "logger", "loop", "queue"),
        *("request", "response", "scope", "server", "transport", "writable"),
        *("on_shutdown", "_answer_at_once", "_parkings", "_resume"),
    )

    queue: LightQueue[Any]  # type: ignore[assignment]

    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self.queue, self.writable = LightQueue(self.wake), _ALWAYS_WRITABLE
        # The app would not hear of a shutdown while it waits for a command's answer.
        self.on_shutdown: Callable[[], None] | None = None
        self._resume: Callable[[], Awaitable[None]] | None = None
        self._answer_at_once: Callable[[bytes], bool] | None = None
        self._parkings = 0

    async def run_asgi(self) -> None:
        """Run the app with the extension in its scope."""
        self.transport.set_write_buffer_limits(high=MOST_UNSENT_BYTES)
        self.scope["extensions"][EXTENSION] = {"protocol": self}
        try:
            await self._run(lambda: self.app(self.scope, self.receive, self.send))
        finally:
            del self.scope

    def park(self, resume: Callable[[], Awaitable[None]], answer_at_once: Callable[[bytes], bool]) -> None:
        """Keep the socket open once the caller has returned, and `resume` in a new task when it is woken.

        A waiting task, with its frames and its request, would be half of an idle socket's memory.
        A text message for which `answer_at_once` returns `True` does not wake it.
        """
        self._answer_at_once = answer_at_once
        self._resume, self._parkings = resume, self._parkings + 1
        if not self.queue.empty():
            self.wake()

    def wake(self) -> None:
        """Resume, if it is parked. Any message does so."""
        if resume := self._resume:
            self._answer_at_once = None
            self._resume, task = None, self.loop.create_task(self._run(resume))
            task.add_done_callback(self.on_task_complete)
            self.tasks.add(task)

    async def _run(self, serve: Callable[[], Awaitable[None]]) -> None:
        parkings = self._parkings
        try:
            await serve()
            if self._parkings != parkings:
                return
        except ClientDisconnected:
            pass
        except BaseException:
            self.logger.exception("Exception in ASGI application")
        if not self.disconnected:
            # It sends nothing once the handshake is over.
            self.send_500_response()
        if self.close_timer is None:
            self.transport.close()

    def connection_lost(self, exc: Exception | None) -> None:
        """Let go of the queue's way back here, so that all is freed without the cycle collector."""
        super().connection_lost(exc)
        self.queue.on_arrival = None

    def send_receive_event_to_app(self) -> None:
        """Stop reading only while the app is busy. uvicorn would stop and start again for every message."""
        is_plain = len(self.frames) == 1 and self.curr_msg_data_type == "text" and not self.close_sent
        if is_plain and self._answer_at_once and self._answer_at_once(self.frames[0]):
            self.frames = []
            return
        if self.read_paused or not (self.queue.is_awaited or self._resume):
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

    def make_room_for(self, frame_bytes: int) -> None:
        """Do not take a viewer to be behind for one frame that no network could carry away at once."""
        _, most = self.transport.get_write_buffer_limits()
        self.transport.set_write_buffer_limits(high=max(most, MOST_UNSENT_BYTES + frame_bytes))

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
        if self.on_shutdown:
            self.on_shutdown()
        self._abort_if_stuck()

    def _abort_if_stuck(self) -> None:
        # `close` waits for the buffer to drain, which it never does for a viewer who has stopped reading.
        if self.transport.get_write_buffer_size():
            self.transport.abort()
