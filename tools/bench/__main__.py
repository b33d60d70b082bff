"""The figures of docs/performance.md: `python -m tools.bench [PART ...]`, on Linux with Node 22 or later.

`endurance` and `odds` take minutes, and run only when named. So does `stored_command`, which is
the first two rows of `commands`, and can be run `--against` a release.
"""

import argparse
import asyncio
import gc
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
import time
from contextlib import ExitStack

import uvloop

from holecard.cli.shared.network.open_files_limit import allow_many_sockets
from holecard.load import run
from holecard.load.loaded_table import Measurements
from tools.bench.audience import audience
from tools.bench.large_party import large_arrival, large_party
from tools.bench.memory import memory
from tools.bench.overload import overload
from tools.bench.readers import readers
from tools.bench.relaying import TwoWorkers
from tools.bench.rivals import HERE, Colyseus, Floor, Holecard, cpu_seconds, versions
from tools.bench.solver_speed import odds, watched_odds
from tools.bench.turns import compare, in_turns


async def fan_out(stack):
    crowds = {
        "Holecard": (Holecard, 2000),
        "Colyseus": (Colyseus, 2000),
        "The floor": (Floor, 2000),
        "Holecard, 200 spectators": (Holecard, 200),
    }
    rivals = {}
    for name, (kind, spectators) in crowds.items():
        rivals[name] = stack.enter_context(kind.running())
        await rivals[name].open(1)
        await rivals[name].fill(spectators)
    costs = await in_turns(rivals)
    compare(
        "CPU for each delivered frame, 2,000 spectators",
        "us",
        {name: cost.frame for name, cost in costs.items()},
    )


async def commands(stack):
    rooms = {
        "Holecard": (Holecard, 300),
        "Colyseus": (Colyseus, 300),
        "Holecard, 30 tables": (Holecard, 30),
        "Two workers, all relayed": (TwoWorkers, 300),
    }
    rivals = {}
    for name, (kind, tables) in rooms.items():
        rivals[name] = stack.enter_context(kind.running())
        await rivals[name].open(tables)
    costs = await in_turns(rivals)
    compare(
        "CPU for each command, 300 tables of 5, saturated",
        "us",
        {name: cost.command for name, cost in costs.items()},
    )
    for name, cost in costs.items():
        redis = f", with {cost.redis:.0f} us of Redis's CPU each" if cost.redis else ""
        print(f"  {name}: {cost.commands_a_second:,.0f} commands a second{redis}")


async def stored_command(stack, options):
    rivals = {
        name: stack.enter_context(Holecard.running(program))
        for name, program in versions(options.against).items()
    }
    rivals["Colyseus"] = stack.enter_context(Colyseus.running())
    for rival in rivals.values():
        await rival.open(300)
    costs = await in_turns(rivals)
    compare(
        "CPU for each command, 300 tables of 5", "us", {name: cost.command for name, cost in costs.items()}
    )
    compare("Redis's CPU for each", "us", {name: cost.redis for name, cost in costs.items() if cost.redis})


async def party(stack):
    room, sevens = stack.enter_context(Holecard.running()), stack.enter_context(Holecard.running())
    await room.open(1, players=100, party=True)
    await sevens.open(15, players=7)
    costs = await in_turns({"A party of 100, all at once": room, "15 tables of 7": sevens})
    compare("CPU for each command", "us", {name: cost.command for name, cost in costs.items()})
    compare("Redis's CPU for each command", "us", {name: cost.redis for name, cost in costs.items()})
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
    playing = asyncio.create_task(run.play(server.tables, 10, rate=1))
    await server.fill(10_000)
    joined_in = time.monotonic() - started
    report = await playing
    reads, published = [after - was for after, was in zip(redis_calls(), before, strict=True)]
    still_open = server.metric("holecard_sockets")
    print(f"10,000 spectators joined in {joined_in:.1f} s; {still_open:,.0f} sockets are open")
    print(f"  In that and 10 s of play: {reads} Redis reads, {published} messages published, and {report}")


async def latency(stack):
    # Or the client's own pauses would count against the server.
    gc.disable()
    stack.callback(gc.enable)
    server = stack.enter_context(Holecard.running())
    server.redis.config_set("latency-monitor-threshold", 1)
    await server.open(1001)
    watched, *others = server.tables
    print("1,000 tables of 5, a command a second at each")
    # Long enough to take in a ping to every socket.
    print(f"  {await run.play(others, 20, rate=1)}")
    await server.fill(2000)
    beside, itself = await asyncio.gather(run.play(others, 20, rate=1), run.play([watched], 20, rate=1))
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
    compare("CPU for each command", "us", {name: cost.command for name, cost in costs.items()})


USUAL_PARTS = (
    memory,
    fan_out,
    commands,
    party,
    large_party,
    large_arrival,
    crowd,
    audience,
    latency,
    watched_odds,
    overload,
    readers,
)
PARTS = {part.__name__: part for part in (*USUAL_PARTS, stored_command, endurance, odds)}
WITH_COLYSEUS = {memory, fan_out, commands, stored_command}
WITH_OPTIONS = {overload, readers, stored_command}


def prepare_colyseus():
    node = subprocess.check_output(["node", "--version"], text=True).strip() if shutil.which("node") else "v0"
    if int(node[1:].split(".")[0]) < 22:
        sys.exit("Colyseus needs Node 22 or later on PATH.")
    if not (HERE / "colyseus/node_modules").exists():
        subprocess.run(["npm", "ci", "--silent"], cwd=HERE / "colyseus", check=True)
    print(f"Node {node}")


def describe_python():
    # A Python that was built without them, as pyenv's is by default, is slower at everything here.
    is_optimized = "--enable-optimizations" in sysconfig.get_config_var("CONFIG_ARGS")
    built = "with" if is_optimized else "without"
    return f"Python {platform.python_version()}, built {built} --enable-optimizations; {os.cpu_count()} cores"


async def measure(part, options):
    with ExitStack() as stack:
        async with asyncio.timeout(1200):
            await (part(stack, options) if part in WITH_OPTIONS else part(stack))


def read_options():
    parser = argparse.ArgumentParser("python -m tools.bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument(
        "--against", metavar="COMMIT", help="overload, readers, stored_command: this release too"
    )
    parser.add_argument("--short", action="store_true", help="overload, readers: a rough figure, sooner")
    parser.add_argument(
        "--routes", metavar="TEXT", default="", help="readers: only the routes with this text"
    )
    options = parser.parse_args()
    if unknown := [name for name in options.parts if name not in PARTS]:
        parser.error(f"There is no part {unknown[0]}. Choose from {', '.join(PARTS)}.")
    return options


if __name__ == "__main__":
    options = read_options()
    chosen = [PARTS[name] for name in options.parts] or USUAL_PARTS
    allow_many_sockets()
    print(describe_python())
    if WITH_COLYSEUS.intersection(chosen):
        prepare_colyseus()
    for part in chosen:
        started = time.monotonic()
        uvloop.run(measure(part, options))
        print(f"({part.__name__} took {time.monotonic() - started:.0f} s)\n", flush=True)
