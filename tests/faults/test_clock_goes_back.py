"""The machine's clock is set back an hour."""

import time

import pytest

from holecard.accounts.identity import register
from holecard.blackjack import Phase, Rules
from holecard.live.ownership.order import Order
from holecard.live.worker import Worker
from holecard.store import keys
from holecard.store.redis.database import Database
from holecard.store.tables.lookup import create_table, find_table, read_table
from holecard.table import Table, Timers, restart_clocks
from holecard.table.commands import Bet, Leave, Pledge, Queue, Sit
from holecard.table.dealing.clock_changes import pull_times_back
from holecard.table.state.timers import IDLE_SEAT_MS, PLEDGES_OPEN_MS, SEAT_HELD_MS
from tests.support.clients import eventually
from tests.support.offline_table import Evening, stack_table

HOUR_MS = 3_600_000


@pytest.fixture
def set_back(monkeypatch):
    """Sets this process's clock back an hour."""

    def set_back():
        before = time.time_ns
        monkeypatch.setattr(time, "time_ns", lambda: before() - HOUR_MS * 1_000_000)

    return set_back


async def seated_table(worker, *commands):
    _, ann = await register(worker.database, "Ann")
    table = Table.open("Test", ann.id, Rules(), Timers(turn=1, result=1))
    stack_table(table, "T T 9 8")
    table_id = (
        await find_table(worker.database, (await create_table(worker.database, table, 0)).code)
    ).table_id
    for command in (Sit("sit", 10_000), *commands):
        await worker.router.ask(Order(table_id, ann.id, "Ann", command))
    return table_id


async def reaches(database, table_id, phase):
    async def it_has():
        return (await read_table(database, table_id)).table.game.phase is phase

    await eventually(it_has, phase)


async def test_a_turn_and_then_its_result_still_end(redis, set_back):
    async with Worker(database := Database(redis.url)).running() as worker:
        table_id = await seated_table(worker, Bet("bet", 1, 1000))
        for phase in (Phase.RESULT, Phase.BETTING):
            set_back()
            await reaches(database, table_id, phase)


async def test_after_a_restart_the_dead_workers_lease_lapses_and_tables_at_rest_are_mended(redis, set_back):
    async with Worker(Database(redis.url)).running() as worker:
        at_rest, mid_hand = await seated_table(worker), await seated_table(worker, Bet("bet", 1, 1000))
    # As a killed worker leaves them, when Redis's clock has gone back too.
    redis.client.set(keys.LEASE % worker.lease.name, 1, px=HOUR_MS)
    redis.client.hdel(keys.TABLE % at_rest, "owner")
    set_back()

    async def is_due_in_time():
        return redis.client.zscore(keys.DEADLINES, at_rest) <= time.time_ns() / 1e6 + IDLE_SEAT_MS

    async with Worker(database := Database(redis.url)).running():
        await eventually(is_due_in_time)
        await reaches(database, mid_hand, Phase.BETTING)


def test_every_wait_is_then_no_longer_than_a_fresh_one():
    names = ["ann", "bob", "cy", "dee", "eve", "fay", "gus"]
    evening = Evening(None, *names)
    evening.do("hal", Queue, waiting=True)
    evening.do("gus", Leave)
    evening.do("ann", Pledge, 1, "0" * 64)
    evening.bet("ann")
    table, now = evening.table, evening.now - HOUR_MS
    assert not pull_times_back(table, evening.now)

    restart_clocks(table, now)
    waits = [table.deadline, table.queue[0].held_until, table.next_seed.fix_at, table.idle_at(table.seats[1])]
    assert [moment - now for moment in waits] == [20_000, SEAT_HELD_MS, PLEDGES_OPEN_MS, IDLE_SEAT_MS]
