"""What 10,000 who vote in the same second, over two workers, do to the other tables."""

import asyncio
import gc
import multiprocessing
import re
import statistics

import httpx
import uvloop

from holecard.load import run
from holecard.load.loaded_table import Measurements
from holecard.load.target_server import TargetServer
from holecard.load.voting_table import VotingTable
from tools.bench.rivals import Holecard
from tools.bench.turns import compare

VOTERS, TABLES, TURNS, TURN_SECONDS = 10_000, 200, 4, 15
# One still votes when the rest only watch, so that the audience plays and the crowd gets the same frames.
WAYS = {"Voting": VOTERS, "Only watching": 1}


def _be_the_crowd(url, pipe):
    """In a process of its own, so that reading its frames is no part of the other tables' times."""

    async def follow_orders():
        table = VotingTable(TargetServer(url), Measurements())
        await table.open(VOTERS)
        pipe.send("open")
        while voters := await asyncio.to_thread(pipe.recv):
            table.measured = Measurements()
            await table.hold_votes(TURN_SECONDS, voters)
            pipe.send(table.measured)

    gc.disable()
    uvloop.run(follow_orders())


async def audience(stack):
    gc.disable()
    stack.callback(gc.enable)
    server = stack.enter_context(Holecard.running(options=("--no-rate-limits", "--workers", "2")))
    await server.open(TABLES)
    context = multiprocessing.get_context("spawn")
    pipe, crowds_end = context.Pipe()
    crowd = context.Process(target=_be_the_crowd, args=(server.url, crowds_end))
    crowd.start()
    crowds_end.close()
    stack.callback(crowd.kill)
    await asyncio.to_thread(pipe.recv)
    times, votes, errors = {way: [] for way in WAYS}, 0, Measurements().errors
    for _ in range(TURNS):
        for way, voters in WAYS.items():
            pipe.send(voters)
            await run.play(server.tables, TURN_SECONDS, rate=1, measured=(others := Measurements()))
            voted = await asyncio.to_thread(pipe.recv)
            times[way] += others.seconds
            votes += voted.votes if voters == VOTERS else 0
            errors += voted.errors + others.errors
    metrics = (await asyncio.to_thread(httpx.get, f"{server.url}/metrics", trust_env=False)).text
    sockets = re.findall(r"^holecard_sockets\S* (\d+)", metrics, re.MULTILINE)
    print(
        f"{VOTERS:,} at one table, beside {TABLES} tables of 5. Each worker's sockets: {', '.join(sockets)}"
    )
    print(f"  Votes counted: {votes:,}. Lost, extra or refused: {dict(errors) or 'none'}")
    for name, hundredth in (("p50", 49), ("p99", 98)):
        figures = {way: 1000 * statistics.quantiles(each, n=100)[hundredth] for way, each in times.items()}
        compare(f"The other tables' {name}", "ms", figures)
