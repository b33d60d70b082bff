import asyncio
import gc
import weakref

import pytest

from holecard.api.server import gc_pacing
from holecard.live.feeds.table_feed import TableFeed
from tests.support.clients import eventually

# The pacing goes on for as long as its loop does.
own_loop = pytest.mark.asyncio(loop_scope="function")


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def quick_checks(monkeypatch):
    monkeypatch.setattr(gc_pacing, "_CHECK_SECONDS", 0.01)
    yield
    gc.enable()


async def is_collected(reference):
    return reference() is None


def test_a_feed_that_nobody_watches_is_freed_without_the_collector():
    gc.disable()
    feed = weakref.ref(TableFeed(database=None, subject="table"))
    assert feed() is None


@own_loop
async def test_a_quiet_worker_collects_new_cycles(monkeypatch):
    monkeypatch.setattr(gc_pacing, "_BUSY_SECONDS", float("inf"))
    gc_pacing.pace_collector()
    garbage = weakref.ref(Cycle())
    await eventually(lambda: is_collected(garbage))


@own_loop
async def test_a_busy_worker_leaves_cycles_until_memory_has_grown(monkeypatch):
    monkeypatch.setattr(gc_pacing, "_BUSY_SECONDS", 0)
    monkeypatch.setattr(gc_pacing, "_BLOCKS_BETWEEN_FULL", 100_000)
    gc_pacing.pace_collector()
    garbage = weakref.ref(Cycle())
    # The loop runs its timers in order, so a check comes before this one.
    await asyncio.sleep(0.02)
    assert garbage() is not None
    for _ in range(200_000):
        Cycle()
    await eventually(lambda: is_collected(garbage))
