"""A party of 1,000 from one address, on one worker with its limits on."""

import gc
import statistics
import time

from holecard.load.loaded_table import LoadedTable, Measurements
from tests.support.clients import Casino
from tools.bench.rivals import Holecard, cpu_seconds
from tools.bench.turns import compare

LARGE, SMALL = 1000, 30
ROUNDS_AT_ONCE, ROUNDS_SPREAD, SPREAD_SECONDS = 3, 2, 1.5


class _Phones(LoadedTable):
    async def _new_player(self, *, keeps_state):
        # What a page asks for before it has a name, apart from its static files.
        if self.code:
            for path in (f"/t/{self.code}", "/api/welcome", f"/api/tables/{self.code}?recent&brief"):
                await self._server.request("GET", path)
        return await super()._new_player(keeps_state=keeps_state)


async def _party(stack):
    """A server, and its empty table. All such tables are dealt the same cards."""
    # Or the client's own pauses would count against the server.
    gc.disable()
    stack.callback(gc.enable)
    server = stack.enter_context(Holecard.running(options=()))
    table = _Phones(server.site, Measurements(), party=True)
    await table.make(rules={"preset": "game_night"}, contest={"rounds": 15})
    Casino(server.redis, []).stack(table.code, "5 9 T 7  4 3 2 T")
    stack.callback(table.close)
    return server, table


async def _start(table):
    await table.send([(table.players[0], {"type": "start_contest"})])


async def _play_a_round(table, over_seconds):
    """How many commands it took, and how long each burst took until the last phone had seen it."""
    commands, times, played = 0, [], table.state["contest"]["played"]
    while table.state["contest"]["played"] == played:
        due, started = await table.due(), time.monotonic()
        await table.send(due, over_seconds)
        commands += len(due)
        times.append(time.monotonic() - started)
    return commands, times


def _check_nobody_suffered(server, table):
    dropped, limited = map(server.metric, ("holecard_viewers_dropped_total", "holecard_rate_limited_total"))
    print(f"  Dropped: {dropped:.0f}. Rate limited: {limited:.0f}. Errors: {dict(table.measured.errors)}")


async def large_party(stack):
    parties = {}
    for size in (LARGE, SMALL):
        parties[size] = server, table = await _party(stack)
        await table.seat(size)
        await _start(table)
    for rounds, seconds in ((ROUNDS_AT_ONCE, 0), (ROUNDS_SPREAD, SPREAD_SECONDS)):
        sums, times = {size: [0] * 4 for size in parties}, []
        for _ in range(rounds):
            for size, (server, table) in parties.items():
                before = _readings(server, table)
                commands, bursts = await _play_a_round(table, seconds)
                used = [now - then for now, then in zip(_readings(server, table), before, strict=True)]
                sums[size] = list(map(sum, zip(sums[size], [commands, *used], strict=True)))
                times += bursts if size == LARGE else []
        print(f"{rounds} rounds, with everyone acting {f'within {seconds} s' if seconds else 'at once'}")
        by_name = {f"A party of {size:,}": (size, *each) for size, each in sums.items()}
        for what, unit, figure in [
            ("Bytes to a phone a round", "KB", lambda each: each[4] / each[0] / rounds / 1000),
            ("CPU for a command", "us", lambda each: 1e6 * each[2] / each[1]),
            ("Redis's CPU for a command", "us", lambda each: 1e6 * each[3] / each[1]),
        ]:
            compare(what, unit, {name: figure(each) for name, each in by_name.items()})
        if not seconds:
            median, worst = statistics.median(times), max(times)
            print(f"Until the last of {LARGE:,} has seen it: median {median:.2f} s, worst {worst:.2f} s")
    _check_nobody_suffered(*parties[LARGE])


def _readings(server, table):
    return cpu_seconds(server.process), cpu_seconds(server.redis_process), table.measured.received_bytes


async def large_arrival(stack):
    server, table = await _party(stack)
    started, used = time.monotonic(), cpu_seconds(server.process)
    await table.seat(LARGE, at_once=LARGE)
    print(f"{LARGE:,} load the page, give a name and sit, all at once: {time.monotonic() - started:.1f} s")
    print(f"  The worker's CPU for that: {cpu_seconds(server.process) - used:.1f} s")
    _check_nobody_suffered(server, table)
    await _start(table)
    await table.send(await table.due())
    await table.send((await table.due())[: LARGE // 2])
    server.server.stop()
    started = time.monotonic()
    server.server.start()
    ready = time.monotonic() - started
    await table.reconnect()
    print(f"All are back {time.monotonic() - started:.1f} s after a restart in mid-beat, of which")
    print(f"  {ready:.1f} s went on starting. {len(await table.due()):,} have yet to choose")
    await _play_a_round(table, 0)
    _check_nobody_suffered(server, table)
