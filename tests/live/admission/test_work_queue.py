import asyncio
import time
from contextlib import AsyncExitStack

from holecard.live.admission.work_queue import NEWCOMER, ODDS, REPORT, STEP, WorkQueue
from holecard.live.clock import steady_ms
from tests.support.clients import eventually
from tests.support.processes import PATIENCE


def refused_at_each(delays):
    """The initials of what is refused after each of these delays, which last half a second."""
    queue, now, refused = WorkQueue(), steady_ms(), []
    for delay_ms in delays:
        for _ in range(5):
            queue.load.measure(now := now + 100, delay_ms)
        refused.append(
            "".join(work.name[0] for work in (ODDS, REPORT, NEWCOMER, STEP) if queue.is_busy(work))
        )
    return refused


def test_odds_are_refused_first_then_reports_then_newcomers_and_one_hiccup_refuses_nothing():
    delays = [2000, 0, 50, 50, 300, 300, 300, 600, 600, 600, 300, 0]
    assert refused_at_each(delays) == ["", "", "", "", "o", "o", "or", "or", "or", "orn", "or", ""]


def test_only_odds_give_way_to_a_loop_that_is_on_time_but_hardly_rests_and_they_come_back():
    queue, now = WorkQueue(), steady_ms()
    until = time.thread_time() + 0.08
    while time.thread_time() < until:
        pass
    queue.load.measure(now := now + 100, 0)
    assert [work for work in (ODDS, REPORT, NEWCOMER, STEP) if queue.is_busy(work)] == [ODDS]
    for _ in range(5):
        queue.load.measure(now := now + 100, 0)
    assert not queue.is_busy(ODDS)


async def test_only_so_many_odds_are_started_together_and_none_on_a_busy_worker():
    queue = WorkQueue()
    assert sum(queue.try_now(ODDS) for _ in range(500)) == ODDS.places

    async def has_room_again():
        return queue.try_now(ODDS)

    await eventually(has_room_again)
    queue = WorkQueue()
    queue.load.lasting_delay_ms = ODDS.busy_at_ms
    assert not queue.try_now(ODDS)


async def test_only_so_many_steps_are_under_way_and_the_rest_go_in_order():
    queue, begun, under_way, most = WorkQueue(), [], set(), 0

    async def step(number):
        nonlocal most
        async with queue.turn(STEP):
            begun.append(number)
            under_way.add(number)
            most = max(most, len(under_way))
            await asyncio.sleep(0)
            under_way.remove(number)

    await asyncio.gather(*map(step, range(1000)))
    assert (most, begun) == (STEP.places, list(range(1000)))


async def test_a_table_that_is_stopped_in_line_or_as_it_is_called_leaves_no_place_taken():
    queue, begun = WorkQueue(), []

    async def step(name):
        async with queue.turn(STEP):
            begun.append(name)

    async with AsyncExitStack() as steps:
        for _ in range(STEP.places - 1):
            await steps.enter_async_context(queue.turn(STEP))
        async with queue.turn(STEP):
            in_line, called, last = [asyncio.create_task(step(name)) for name in ("one", "two", "last")]
            await asyncio.sleep(0)
            in_line.cancel()
        called.cancel()
        async with asyncio.timeout(PATIENCE):
            await last
            await step("later")
    assert begun == ["last", "later"]
