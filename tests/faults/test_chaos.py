"""One of each fault by default. HOLECARD_CHAOS_FAULTS and HOLECARD_CHAOS_SEED give another run."""

import asyncio
import os
from random import Random

from tests.faults.chaos import (
    Faults,
    bots_moves,
    check_contests,
    check_exactly_once,
    check_viewers_agree,
    seat_gamblers,
)
from tests.support.in_process import invoke_audit
from tests.support.processes import PATIENCE

FAULTS = int(os.environ.get("HOLECARD_CHAOS_FAULTS", 11))
SEED = int(os.environ.get("HOLECARD_CHAOS_SEED", 1))
TABLES = 8


async def test_whatever_strikes_each_command_counts_once_viewers_agree_and_the_audit_is_clean(
    own_casino, redis, wire_to
):
    wire = await wire_to(redis.port)
    casino = await own_casino(3, "--no-rate-limits", through=wire)
    gamblers = await seat_gamblers(casino, TABLES, SEED, bots=True)
    faults, stop = Faults(casino, redis, wire, gamblers, Random(SEED)), asyncio.Event()

    async def every_table_plays_on():
        def acks(code):
            return sum(len(gambler.acks) for gambler in gamblers if gambler.code == code)

        before = {gambler.code: acks(gambler.code) for gambler in gamblers}
        async with asyncio.timeout(PATIENCE):
            while any(acks(code) < count + 3 for code, count in before.items()):
                await asyncio.sleep(0.05)

    async def audit_is_clean():
        status, out, err = await invoke_audit(redis)
        assert status == 0, out + err

    async with asyncio.TaskGroup() as playing:
        for gambler in gamblers:
            playing.create_task(gambler.play(stop))
        await every_table_plays_on()
        for number, fault in enumerate(faults.schedule(FAULTS)):
            await getattr(faults, fault)()
            # Every other fault strikes before the tables have got over the last.
            if number % 2:
                await every_table_plays_on()
        await every_table_plays_on()
        while not (any("finished" in (each.statuses or ()) for each in gamblers) and bots_moves(redis)):
            await every_table_plays_on()
        await audit_is_clean()
        stop.set()

    check_exactly_once(casino, redis, gamblers)
    by_bots = bots_moves(redis)
    assert set(by_bots.values()) == {1}
    rounds = await check_viewers_agree(casino, gamblers)
    contests = await check_contests(casino, gamblers)
    await audit_is_clean()
    commands = sum(len(gambler.acks) for gambler in gamblers)
    print(
        f"\n{FAULTS} faults, {rounds:,} rounds, {contests:,} contests, {len(by_bots):,} bots' moves", end=", "
    )
    print(f"{commands:,} acknowledged commands")
