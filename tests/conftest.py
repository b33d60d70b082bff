import asyncio
import gc
import itertools
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.support")

from tests.support.clients import Casino  # noqa: E402
from tests.support.network.wire import Wire  # noqa: E402
from tests.support.processes import FORKED, RedisProcess, ServerProcess  # noqa: E402

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


_PROCESSES = {"shared_processes", "redis", "serve", "browser", "release", "commits"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if not (item.get_closest_marker("slow") or _PROCESSES & set(item.fixturenames)):
            item.add_marker("quick")
    items.sort(key=lambda item: not item.get_closest_marker("longest"))


def pytest_collection_finish():
    # Otherwise the collector walks every module and test again and again while the tests run.
    gc.freeze()
    gc.set_threshold(20_000)


def stop_cleanly(servers):
    with ThreadPoolExecutor() as together:
        list(together.map(ServerProcess.stop, servers))
    for server in servers:
        if "Traceback" in server.log and not server.may_log_tracebacks:
            pytest.fail(server.log[max(0, server.log.index("Traceback") - 200) :][:6000])


@pytest.fixture(scope="session")
def shared_processes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shared")
    redis = RedisProcess(folder / "redis")
    servers = [
        ServerProcess(folder / f"{n}.log", "--redis-url", redis.url, "--no-rate-limits", program=FORKED)
        for n in range(2)
    ]
    try:
        yield redis, [server.ready() for server in servers]
    finally:
        try:
            stop_cleanly(servers)
        finally:
            redis.kill()


@pytest.fixture
async def casino(shared_processes):
    """Two workers on one Redis, shared by the tests that do them no harm."""
    redis, servers = shared_processes
    casino = Casino(redis.client, servers)
    yield casino
    await casino.close()


@pytest.fixture
def redis(tmp_path):
    """A Redis of the test's own."""
    process = RedisProcess(tmp_path / "redis")
    yield process
    process.kill()


@pytest.fixture
def serve(tmp_path):
    """Starts `holecard serve` with the given options, without waiting for it."""
    servers, numbers = [], itertools.count()

    def start(*options, **settings):
        servers.append(ServerProcess(tmp_path / f"serve-{next(numbers)}.log", *options, **settings))
        return servers[-1]

    yield start
    stop_cleanly(servers)


@pytest.fixture
async def casino_of():
    """Makes a `Casino` of servers that the test started."""
    casinos = []

    async def make(redis_client, *servers):
        casinos.append(Casino(redis_client, [await asyncio.to_thread(server.ready) for server in servers]))
        return casinos[-1]

    yield make
    for casino in casinos:
        await casino.close()


@pytest.fixture
def own_casino(redis, serve, casino_of):
    """Makes a casino of separate workers that the test may harm."""

    async def make(workers, *options, through=redis):
        url = f"redis://127.0.0.1:{through.port}/0"
        return await casino_of(
            redis.client, *[serve("--redis-url", url, *options, program=FORKED) for _ in range(workers)]
        )

    return make


@pytest.fixture
async def wire_to():
    """Makes a `Wire` to a port."""
    wires = []

    async def make(port):
        wires.append(await Wire(port).open())
        return wires[-1]

    yield make
    for wire in wires:
        await wire.close()


@pytest.fixture
def folder(tmp_path_factory):
    """A data folder whose path is short enough for a socket."""
    return tmp_path_factory.mktemp("d")
