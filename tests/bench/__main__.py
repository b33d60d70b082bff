"""The figures of docs/performance.md: `python -m tests.bench [PART ...]`, on Linux with Node 22 or later."""

import asyncio
import gc
import statistics
import subprocess
import sys
import time
from contextlib import ExitStack

import uvloop

from holecard.cli.shared.open_files_limit import allow_many_sockets
from holecard.load import run
from holecard.load.loaded_table import Measurements
from tests.bench.rivals import HERE, Colyseus, Floor, Holecard, cpu_seconds
from tests.bench.solver_speed import odds, watched_odds

TURNS, TURN_SECONDS = 5, 2


async def in_turns(rivals):
    """Each rival's median microseconds of CPU for a command and for a frame, and its commands a second."""
    for rival in rivals.values():
        await rival.play(TURN_SECONDS)
    gc.freeze()
    turns = {name: [] for name in rivals}
    for _ in range(TURNS):
        for name, rival in rivals.items():
            processes = [rival.process, getattr(rival, "redis_process", rival.process)]
            before = [cpu_seconds(process) for process in processes]
            commands, frames = await rival.play(TURN_SECONDS)
            own, redis = [
                (cpu_seconds(process) - was) * 1e6 for process, was in zip(processes, before, strict=True)
            ]
            turns[name].append((own / commands, own / frames, redis / commands, commands / TURN_SECONDS))
    fields = ("command", "frame", "redis", "rate")
    return {
        name: dict(zip(fields, map(statistics.median, zip(*taken, strict=True)), strict=True))
        for name, taken in turns.items()
    }


def compare(what, unit, figures):
    ours = next(iter(figures.values()))
    print(what)
    for name, figure in figures.items():
        print(f"  {name:<34}{figure:9.2f} {unit}   first row: {ours / figure:.2f}x", flush=True)


async def fan_out(stack):
    kinds = {
        "Holecard": Holecard,
        "Colyseus": Colyseus,
        "The floor": Floor,
        "Holecard, 200 spectators": Holecard,
    }
    rivals, memory = {name: stack.enter_context(kind.running()) for name, kind in kinds.items()}, {}
    for name, rival in rivals.items():
        await rival.open(1)
        await rival.fill(200)
        if name in ("Holecard", "Colyseus", "The floor"):
            before = rival.process.memory_info().rss
            await rival.fill(1800)
            await asyncio.sleep(3)
            memory[name] = (rival.process.memory_info().rss - before) / 1800 / 1024
    compare("Memory for each idle socket", "KB", memory)
    costs = await in_turns(rivals)
    compare(
        "CPU for each delivered frame, 2,000 spectators",
        "us",
        {name: cost["frame"] for name, cost in costs.items()},
    )


async def commands(stack):
    rivals = {
        "Holecard": (Holecard.running(), 300),
        "Colyseus": (Colyseus.running(), 300),
        "Holecard, appendfsync everysec": (Holecard.running("everysec"), 300),
        "Holecard, 30 tables": (Holecard.running(), 30),
    }
    for name, (running, tables) in rivals.items():
        rivals[name] = stack.enter_context(running)
        await rivals[name].open(tables)
    costs = await in_turns(rivals)
    compare(
        "CPU for each command, 300 tables of 5, saturated",
        "us",
        {name: cost["command"] for name, cost in costs.items()},
    )
    for name, cost in costs.items():
        redis = f", with {cost['redis']:.0f} us of Redis's CPU each" if name != "Colyseus" else ""
        print(f"  {name}: {cost['rate']:,.0f} commands a second{redis}")


async def party(stack):
    room, sevens = stack.enter_context(Holecard.running()), stack.enter_context(Holecard.running())
    await room.open(1, players=100, party=True)
    await sevens.open(15, players=7)
    costs = await in_turns({"A party of 100, all at once": room, "15 tables of 7": sevens})
    compare("CPU for each command", "us", {name: cost["command"] for name, cost in costs.items()})
    compare("Redis's CPU for each command", "us", {name: cost["redis"] for name, cost in costs.items()})
    room.redis.config_set("latency-monitor-threshold", 1)
    print("Two bursts a second, until the last player has seen the end of each:")
    print(f"  {await run.play(room.tables, 20, rate=2)}")
    print(f"  Viewers dropped as too slow: {room.metric('holecard_viewers_dropped_total'):.0f}")
    print(f"  Redis's longest stalls, in ms: {room.redis_stalls()}", flush=True)


async def crowd(stack):
    server = stack.enter_context(Holecard.running())
    await server.open(1)

    def redis_calls():
        calls = {name[8:]: each["calls"] for name, each in server.redis.info("commandstats").items()}
        return sum(calls.get(name, 0) for name in ("get", "hget", "hmget", "lrange", "hgetall")), calls.get(
            "publish", 0
        )

    before, started = redis_calls(), time.monotonic()
    playing = asyncio.create_task(run.play(server.tables, 20, rate=1))
    await server.fill(10_000)
    joined_in = time.monotonic() - started
    report = await playing
    reads, published = [after - was for after, was in zip(redis_calls(), before, strict=True)]
    still_open = server.metric("holecard_sockets")
    print(f"10,000 spectators joined in {joined_in:.1f} s; {still_open:,.0f} sockets are open")
    print(f"  In those 20 s: {reads} Redis reads, {published} messages published, and {report}")


async def latency(stack):
    # Or the client's own pauses would count against the server.
    gc.disable()
    stack.callback(gc.enable)
    for appendfsync in ("always", "everysec"):
        with Holecard.running(appendfsync) as server:
            server.redis.config_set("latency-monitor-threshold", 1)
            await server.open(1001)
            watched, *others = server.tables
            print(f"1,000 tables of 5, a command a second at each, appendfsync {appendfsync}")
            print(f"  {await run.play(others, 20, rate=1)}")
            await server.fill(2000)
            beside, itself = await asyncio.gather(
                run.play(others, 20, rate=1), run.play([watched], 20, rate=1)
            )
            print(f"  Beside a table with 2,000 spectators: {beside}\n  That table: {itself}")
            print(f"  Redis's longest stalls, in ms: {server.redis_stalls()}", flush=True)


async def endurance(stack):
    server, idle = stack.enter_context(Holecard.running()), stack.enter_context(Holecard.running())
    await server.open(100, players=2)
    rounds = 0
    print("100,000 rounds at 100 tables of 2")
    for mark in (10_000, 25_000, 50_000, 75_000, 100_000):
        before, made = cpu_seconds(server.process), 0
        while rounds < mark:
            report = await run.play(server.tables, 2, rate=0, measured=Measurements())
            assert not report.errors, report.errors
            rounds, made = rounds + report.rounds, made + report.commands
        each, memory = (
            (cpu_seconds(server.process) - before) / made * 1e6,
            server.process.memory_info().rss / 2**20,
        )
        print(f"  At {rounds:>7,}: {memory:.1f} MB, {each:.0f} us a command", flush=True)

    await asyncio.sleep(5)
    before = [cpu_seconds(each.process) for each in (server, idle)]
    await asyncio.sleep(20)
    shares = [
        (cpu_seconds(each.process) - was) / 20 for each, was in zip((server, idle), before, strict=True)
    ]
    print(f"  At rest, sockets open: {shares[0]:.2%} of a core; with no tables: {shares[1]:.2%}")

    # In turns, since the machine's own speed drifts over so long a run.
    await idle.open(100, players=2)
    costs = await in_turns({"After 100,000 rounds": server, "From new": idle})
    compare("CPU for each command", "us", {name: cost["command"] for name, cost in costs.items()})


PARTS = {
    part.__name__: part for part in (fan_out, commands, party, crowd, latency, endurance, odds, watched_odds)
}


async def measure(part):
    with ExitStack() as stack:
        async with asyncio.timeout(1200):
            await part(stack)


if __name__ == "__main__":
    allow_many_sockets()
    if not (HERE / "colyseus/node_modules").exists():
        subprocess.run(["npm", "ci", "--silent"], cwd=HERE / "colyseus", check=True)
    for name in sys.argv[1:] or PARTS:
        uvloop.run(measure(PARTS[name]))
