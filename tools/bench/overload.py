"""Whether a worker keeps its pace when offered twice as much, on a shared core, and paused on top."""

import asyncio
import gc
import multiprocessing
import os
import signal
import statistics
import time
from contextlib import ExitStack, suppress
from typing import NamedTuple

import psutil

from holecard.load import run
from holecard.load.loaded_table import Measurements
from tests.support.processes import wait_for
from tools.bench.rivals import Holecard, cpu_seconds, versions

TABLES_FOR_THE_PACE, BUSY_PROCESSES, PAUSE_SECONDS, PARTY = 100, 2, 2, 40


class _Size(NamedTuple):
    tables: int
    pace_seconds: int
    overload_seconds: int


USUAL, SHORT = _Size(1000, 5, 30), _Size(400, 2, 10)


class _Pace(NamedTuple):
    a_second: float
    core_speed: float
    errors: dict[str, int]

    @property
    def for_the_speed(self):
        return self.a_second / self.core_speed


def _keep_busy(laps):
    # It ends by itself, should the benchmark be killed.
    end = time.monotonic() + 120
    while time.monotonic() < end:
        sorted(str(number) for number in range(1000))
        laps.value += 1


class _Neighbours:
    """Busy processes on the worker's core. Their laps tell its speed, which on a virtual machine drifts."""

    def __init__(self, stack, server):
        cores, context = os.sched_getaffinity(0), multiprocessing.get_context("spawn")
        core, self._busy = {max(cores)}, []
        stack.callback(os.sched_setaffinity, 0, cores)
        for pid in (0, server.redis_process.pid):
            os.sched_setaffinity(pid, cores - core or core)
        os.sched_setaffinity(server.process.pid, core)
        for _ in range(BUSY_PROCESSES):
            laps = context.RawValue("q")
            busy = context.Process(target=_keep_busy, args=(laps,))
            busy.start()
            stack.callback(busy.kill)
            os.sched_setaffinity(busy.pid, core)
            self._busy.append((psutil.Process(busy.pid), laps))
        wait_for(lambda: all(laps.value for _, laps in self._busy), "the busy processes")

    def laps_and_cpu(self):
        return sum(laps.value for _, laps in self._busy), sum(cpu_seconds(busy) for busy, _ in self._busy)


async def _play(neighbours, tables, seconds, rate):
    """Counts the commands seen within the time. What is offered and not done by then is dropped."""
    measured, before = Measurements(), neighbours.laps_and_cpu()
    playing = asyncio.create_task(run.play(tables, seconds, rate, measured))
    await asyncio.sleep(seconds)
    done = len(measured.seconds)
    laps, cpu = (now - then for now, then in zip(neighbours.laps_and_cpu(), before, strict=True))
    if rate:
        playing.cancel()
    with suppress(asyncio.CancelledError):
        await playing
    return _Pace(done / seconds, laps / cpu, dict(measured.errors))


async def _pace(neighbours, tables, seconds):
    # Their first commands wait behind any backlog.
    await run.play(tables, 1, rate=0)
    return await _play(neighbours, tables, seconds, rate=0)


async def _pause(server, after_seconds):
    await asyncio.sleep(after_seconds)
    lost_before = await asyncio.to_thread(server.metric, "holecard_leases_lost_total")
    server.process.send_signal(signal.SIGSTOP)
    try:
        await asyncio.sleep(PAUSE_SECONDS)
    finally:
        server.process.send_signal(signal.SIGCONT)
    return lost_before


async def _overload_one(stack, name, program, size):
    server = stack.enter_context(Holecard.running(program))
    stack.callback(lambda: [table.close() for table in server.tables])
    await server.open(size.tables + TABLES_FOR_THE_PACE, players=2)
    few, many = server.tables[:TABLES_FOR_THE_PACE], server.tables[TABLES_FOR_THE_PACE:]
    # A table's first deal costs more than the later ones that the pace is made of.
    made = 0
    while made < 3 * size.tables:
        made += (await run.play(many, 0.5, rate=0)).commands
    await server.open(1, players=PARTY, party=True)
    neighbours = _Neighbours(stack, server)

    before = await _pace(neighbours, few, size.pace_seconds)
    offered = 2 * before.a_second
    kept, lost_before, party = await asyncio.gather(
        _play(neighbours, many, size.overload_seconds, rate=offered / size.tables),
        _pause(server, size.overload_seconds / 4),
        run.play(server.tables[-1:], size.overload_seconds, rate=0.2),
    )
    lost = await asyncio.to_thread(server.metric, "holecard_leases_lost_total")
    # Again, since the machine's own speed drifts.
    after = await _pace(neighbours, few, size.pace_seconds)

    share = kept.a_second / statistics.mean((before.a_second, after.a_second))
    evened = kept.for_the_speed / statistics.mean((before.for_the_speed, after.for_the_speed))
    print(f"{name}: one worker, on a core with {BUSY_PROCESSES} busy processes, in commands a second")
    print(f"  Flat out at {len(few)} tables: {before.a_second:,.0f} before, and {after.a_second:,.0f} after")
    print(f"  Offered {offered:,.0f} at {size.tables:,} tables for {size.overload_seconds} s, with a pause:")
    print(f"    {kept.a_second:,.0f}, which is {share:.0%} of its pace, or {evened:.0%} at an even speed")
    print(f"  Leases lost: {lost_before:.0f} before the pause, and {lost:.0f} in all")
    print(f"  A party of {PARTY} meanwhile, whose commands are not counted above: {party}")
    print(f"  Errors: {kept.errors}", flush=True)
    return kept, evened


async def overload(stack, options):
    gc.disable()
    stack.callback(gc.enable)
    figures = []
    # One after the other, since each needs both cores. The busy processes' laps even out the drift.
    for name, program in versions(options.against).items():
        with ExitStack() as own:
            figures.append(await _overload_one(own, name, program, SHORT if options.short else USUAL))
    if options.against:
        (ours, our_share), (theirs, their_share) = figures
        print(f"Against {options.against}, at an even speed, where more is better:")
        print(f"  Commands a second under overload: {ours.for_the_speed / theirs.for_the_speed:.2f}x")
        print(f"  The share of its own pace that it kept: {our_share / their_share:.2f}x")
