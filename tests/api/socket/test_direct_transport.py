"""Our websocket protocol on a real socket, under an app that does only what the test says."""

import asyncio
import weakref
from socket import SO_SNDBUF, SOL_SOCKET

import pytest
import uvicorn
from starlette.websockets import WebSocket
from uvicorn.server import ServerState
from websockets.asyncio.client import connect

from holecard.api.socket.direct_transport import EXTENSION, MOST_UNSENT_BYTES, DirectProtocol
from holecard.api.socket.viewer import SocketViewer
from holecard.live.feeds.table_feed import TableFeed
from tests.support.clients import eventually


class Link:
    """The app parks the socket. Once woken, it waits after each message until `allowed` is released."""

    def __init__(self):
        self.allowed, self.taken = asyncio.Semaphore(0), asyncio.Queue()

    async def app(self, scope, receive, send):
        socket = WebSocket(scope, receive, send)
        self.request, self.protocol = weakref.ref(socket), scope["extensions"][EXTENSION]["protocol"]
        await socket.accept()
        self.viewer = SocketViewer(socket)
        self.protocol.park(self._serve, lambda message: False)

    async def _serve(self):
        while (message := await self.protocol.receive())["type"] == "websocket.receive":
            self.taken.put_nowait(message["text"])
            await self.allowed.acquire()


@pytest.fixture
async def link():
    link, state = Link(), ServerState()
    config = uvicorn.Config(link.app, interface="asgi3", log_config=None)
    loop = asyncio.get_running_loop()
    server = await loop.create_server(lambda: DirectProtocol(config, state, {}), "127.0.0.1", 0)
    async with server, connect(f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}", proxy=None) as client:
        link.client, link.tasks = client, state.tasks
        yield link
        for _ in range(10):
            link.allowed.release()
    await asyncio.gather(*state.tasks)


async def test_a_parked_socket_stays_open_without_a_task_its_request_or_the_handshakes_headers(link):
    await (await link.client.ping())
    assert (link.tasks, link.request()) == (set(), None)
    assert not link.protocol.conn.parser.gi_frame.f_locals["request"].headers


async def test_a_socket_is_read_no_further_while_a_message_waits_for_the_app(link):
    is_reading = link.protocol.transport.is_reading
    await link.client.send("first")
    assert await link.taken.get() == "first"
    assert is_reading()

    await link.client.send("second")
    await link.client.send("third")

    async def has_stopped():
        return not is_reading()

    await eventually(has_stopped)
    for expected in ("second", "third"):
        link.allowed.release()
        assert await link.taken.get() == expected
    assert is_reading()


async def test_one_frame_larger_than_a_viewer_may_be_behind_arrives_but_a_backlog_of_them_does_not(link):
    transport, feed, frame = link.protocol.transport, TableFeed(None, "table"), b"0" * 2 * MOST_UNSENT_BYTES
    # As on a network. On loopback, the kernel would take the whole frame at once.
    transport.get_extra_info("socket").setsockopt(SOL_SOCKET, SO_SNDBUF, 32 * 1024)
    feed.add(link.viewer)
    feed.broadcast(frame)
    feed.broadcast(b"1")
    assert [await link.client.recv(decode=False) for _ in range(2)] == [frame, b"1"]
    link.viewer.send(frame)
    assert not transport.is_closing()
    link.viewer.send(frame)
    assert transport.is_closing()
