"""Our websocket protocol on a real socket, under an app that does only what the test says."""

import asyncio
import weakref

import pytest
import uvicorn
from starlette.websockets import WebSocket
from uvicorn.server import ServerState
from websockets.asyncio.client import connect

from holecard.api.socket.direct_transport import EXTENSION, DirectProtocol
from tests.support.clients import eventually


class Link:
    """The app parks the socket. Once woken, it waits after each message until `allowed` is released."""

    def __init__(self):
        self.allowed, self.taken = asyncio.Semaphore(0), asyncio.Queue()

    async def app(self, scope, receive, send):
        socket = WebSocket(scope, receive, send)
        self.request, self.protocol = weakref.ref(socket), scope["extensions"][EXTENSION]["protocol"]
        await socket.accept()
        self.protocol.park(self._serve)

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
