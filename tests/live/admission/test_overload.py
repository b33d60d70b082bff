"""A worker that is behind. It runs in the test's own loop, so that the test can hold it up.

How much of its pace it keeps is measured by tools/bench/overload.py.
"""

import asyncio
import signal
import time
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from types import SimpleNamespace

import pytest
import uvicorn

from holecard.api.app import create_app
from holecard.api.server.runner import bind
from holecard.api.settings import Settings
from holecard.live.admission.work_queue import NEWCOMER, STEP
from holecard.live.clock import now_ms
from holecard.live.failures import report_failure
from holecard.live.ownership.order import Order
from holecard.live.worker import Worker
from holecard.load.loaded_table import LoadedTable, Measurements
from holecard.load.target_server import TargetServer
from holecard.protocol.outgoing import Ack
from holecard.store import keys
from holecard.store.commits.ownership import LEASE_MS
from holecard.store.redis.database import Database
from holecard.store.redis.subscriber import Subscriber
from holecard.table.commands import AddChips
from tests.support.clients import Casino, eventually
from tests.support.in_process import audit_faults
from tests.support.processes import PATIENCE


@pytest.fixture
async def casino(redis):
    """One worker, which is the casino's `worker`."""
    config = uvicorn.Config(create_app(Settings(redis.url)), ws="websockets-sansio", log_config=None)
    server, listener = uvicorn.Server(config), bind("127.0.0.1", 0)
    casino = Casino(redis.client, [SimpleNamespace(url=f"http://127.0.0.1:{listener.getsockname()[1]}")])
    serving = asyncio.create_task(server.serve([listener]))
    await casino.readiness(200)
    casino.worker = server.lifespan.state["site"].worker
    yield casino
    await casino.close()
    server.should_exit = True
    await serving


@asynccontextmanager
async def with_a_long_line(queue):
    """As if other tables' steps took all of the worker's time, and one more were waiting."""

    async def wait_in_line():
        async with queue.turn(STEP):
            pass

    async with AsyncExitStack() as steps:
        for _ in range(STEP.places):
            await steps.enter_async_context(queue.turn(STEP))
        waiting = asyncio.create_task(wait_in_line())
        yield
    await waiting


@contextmanager
def with_slow_turns(seconds):
    """Make each turn of the event loop take this long."""

    def dawdle():
        nonlocal again
        time.sleep(seconds)
        again = loop.call_soon(dawdle)

    loop = asyncio.get_running_loop()
    again = loop.call_soon(dawdle)
    yield
    again.cancel()


def hang(seconds):
    time.sleep(seconds)


async def sleep_until(moment):
    await asyncio.sleep((moment - now_ms()) / 1000)


async def on_turn(casino, **timers):
    ann = await casino.sit(code := await casino.table(cards="5 T 6 8  9", **timers))
    await ann.bet()
    return code, ann, await ann.turn()


async def test_what_is_shed_is_told_so_while_a_seated_player_gets_in_and_keeps_their_turn(casino, redis):
    code, ann, turn = await on_turn(casino, turn=1)
    bob, queue = await casino.join(code, await casino.person("Bob")), casino.worker.queue

    async def is_far_behind():
        return queue.is_busy(NEWCOMER)

    async with Worker(Database(redis.url)).running() as other, AsyncExitStack() as held_up:
        await held_up.enter_async_context(with_a_long_line(queue))
        order = Order(casino.table_id(code), ann.person.id, "Ann", AddChips("more", 100))
        relayed = asyncio.create_task(other.router.ask(order, (told_of_wait := asyncio.Event()).set))
        doubling = asyncio.create_task(ann.do("move", id="double", turn=turn["id"], move="double"))
        await eventually(is_far_behind)
        for method, path in [
            ("GET", f"/api/tables/{code}/standings"),
            ("GET", "/api/tables"),
            ("POST", "/api/strategy"),
            ("POST", "/api/practise"),
            ("POST", "/api/tables"),
            ("POST", "/api/players"),
        ]:
            response = await casino.request(method, path, ann.person)
            told = response.status_code, response.headers["Retry-After"], response.json()["key"]
            assert told == (503, "2", "busy")
        assert (await bob.send("sit", buy_in=10_000))["key"] == "busy"
        assert [await (await casino.open(code, who)).closed() for who in (None, bob.person)] == [4503, 4503]

        for path in (
            "/readyz",
            f"/t/{code}",
            "/api/welcome",
            f"/api/tables/{code}",
            f"/api/tables/{code}/sealed",
        ):
            assert (await casino.request("GET", path, ann.person)).status_code == 200
        back = await casino.join(code, ann.person)
        await ann.until(lambda: {"type": "busy", "command": "double"} in ann.frames)
        assert min(await casino.metric("holecard_shed_total")) >= 1
        await asyncio.wait_for(told_of_wait.wait(), PATIENCE)
        await sleep_until(turn["deadline"])
        await held_up.aclose()
        assert isinstance(await relayed, Ack)

    await doubling
    await back.phase("result")
    assert (back.seat["net"], back.events("timeout")) == (2000, [])
    await bob.do("sit", buy_in=10_000)


async def test_a_move_that_waits_in_line_past_its_deadline_and_any_grace_still_counts(casino, monkeypatch):
    _, ann, turn = await on_turn(casino, turn=1)
    monkeypatch.setattr(casino.worker.queue.load, "grace_ms", lambda timer_ms: 0)
    async with with_a_long_line(casino.worker.queue):
        doubling = asyncio.create_task(ann.move("double"))
        await sleep_until(turn["deadline"] + 100)
    await doubling
    assert ann.seat["net"] == 2000


async def test_a_large_partys_moves_that_wait_in_line_past_the_deadline_all_count(casino, monkeypatch):
    party = LoadedTable(TargetServer(casino.servers[0].url), Measurements(), party=True)
    await party.make(timers={"bet": 300, "turn": 1, "result": 30})
    casino.stack(party.code, "T 9 K 9")
    await party.seat(40)
    await party.send(await party.due())
    monkeypatch.setattr(casino.worker.queue.load, "grace_ms", lambda timer_ms: 0)
    async with with_a_long_line(casino.worker.queue):
        standing = asyncio.create_task(party.send(await party.due()))
        await sleep_until(party.state["deadline"] + 100)
    await standing
    party.close()
    table = casino.stored(party.code)
    assert (party.measured.errors, len(table.game.moves), table.forced_moves) == ({}, 40, [])


async def test_a_move_that_lies_unread_through_a_stall_is_in_time(casino):
    _, ann, turn = await on_turn(casino, turn=1)
    await sleep_until(turn["deadline"] - 200)
    await ann.socket.send(f'{{"id": "1", "type": "move", "turn": {turn["id"]}, "move": "double"}}')
    hang(0.6)
    await ann.phase("result")
    assert (ann.seat["net"], ann.events("timeout")) == (2000, [])


async def test_a_turn_whose_prompt_went_out_late_is_as_much_longer_and_then_ends(casino):
    ann = await casino.sit(await casino.table(cards="5 T 6 8  9", turn=1))
    casino.redis.client_pause(600, all=False)
    await ann.bet()
    deadline = (await ann.turn())["deadline"]
    await ann.until(lambda: ann.events("timeout"))
    assert now_ms() >= deadline + 600


async def test_a_move_that_lies_unread_on_another_worker_is_in_time(own_casino):
    casino = await own_casino(2)
    code = await casino.table(cards="5 T 6 8  9", turn=1)
    ann = await casino.join(code, (await casino.sit(code)).person, on=1)
    await ann.bet()
    turn, relaying = await ann.turn(), casino.servers[1].process

    async def both_hold_leases():
        return casino.redis.scard(keys.LEASES) == 2

    await eventually(both_hold_leases)
    relaying.send_signal(signal.SIGSTOP)
    doubling = asyncio.create_task(ann.move("double"))
    await sleep_until(turn["deadline"] + 500)
    relaying.send_signal(signal.SIGCONT)
    await doubling
    assert ann.seat["net"] == 2000


async def test_the_lease_is_kept_while_the_loop_crawls(casino):
    await casino.sit(await casino.table())
    lease = casino.worker.lease.name
    with with_slow_turns(0.35):
        await asyncio.sleep(1.5 * LEASE_MS / 1000)
    assert casino.redis.exists(keys.LEASE % lease)


async def test_a_hung_worker_loses_its_lease_and_gives_the_time_back_in_the_next_commit(casino, redis):
    code = await casino.table(cards="5 T 6 8  9")
    ann, bob = await casino.sit(code), await casino.sit(code, "Bob")
    await casino.sit(code, "Cy")
    await ann.bet()
    lease, deadline, seq = casino.worker.lease.name, ann.state["deadline"], ann.seq

    async def has_another_lease():
        return casino.worker.lease.name != lease

    async with with_a_long_line(casino.worker.queue):
        betting = asyncio.create_task(bob.bet())
        hang(LEASE_MS / 1000 + 0.1)
        assert not casino.redis.exists(keys.LEASE % lease)
        await eventually(has_another_lease)
    await betting
    assert (bob.seq, len(bob.events("resume"))) == (seq + 1, 1)
    assert bob.state["deadline"] >= deadline + LEASE_MS
    assert await audit_faults(redis) == []


async def test_after_a_reconnection_feeds_reload_a_hundred_at_a_time(redis):
    database, reading, most, reloaded = Database(redis.url), set(), 0, set()

    class Listener:
        def on_subscribed(self):
            nonlocal most
            reading.add(asyncio.create_task(self.reload()))
            most = max(most, len(reading))

        async def reload(self):
            await database.call("PING")
            reading.remove(asyncio.current_task())
            reloaded.add(self)

    async def all_have():
        return len(reloaded) == 1000

    subscriber = Subscriber(database, report_failure)
    for number in range(1000):
        subscriber.listen(keys.TABLE % number, Listener())
    running = asyncio.create_task(subscriber.run())
    await eventually(all_have)
    running.cancel()
    await asyncio.wait([running])
    await database.close()
    assert most < 500
