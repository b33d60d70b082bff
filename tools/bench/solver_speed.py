"""How long the solver takes, and what live odds cost the tables."""

import asyncio
import gc
import statistics
import time
from itertools import islice, product

from holecard.blackjack import PRESETS
from holecard.live.odds.jobs import Analyse, Solve
from holecard.live.odds.solver_client import SolverClient
from holecard.load import run
from holecard.load.loaded_table import Measurements
from holecard.odds.question import question_for
from tests.support.enumeration import ask, decisions
from tools.bench.rivals import Holecard

MEDIAN_MS, WORST_MS = 20, 300
DEAREST_RULES = {"decks": 8, "hit_soft_17": True, "resplit_aces": True, "hit_split_aces": True}


async def timed(solver, job):
    started = time.perf_counter()
    await solver.run(job)
    return 1000 * (time.perf_counter() - started)


async def odds(stack):
    """From the event loop to a solver's process and back, with nothing worked out beforehand."""
    solver = SolverClient(most_waiting=1, longest_job_seconds=300)
    stack.callback(solver.close)
    first = await timed(solver, Solve(ask("T 6", "T")))
    print(f"The first decision, with the start of the process: {first:.0f} ms")
    sets = {
        name: [question_for(*decision) for decision in islice(decisions(rules, 1, 10_000, seats=5), 2000)]
        for name, rules in PRESETS.items()
    }
    ranks = "A23456789T"
    sets["every pair, 8 decks"] = [
        ask(f"{rank} {rank}", up, **DEAREST_RULES) for rank, up in product(ranks, ranks)
    ]
    for name, questions in sets.items():
        taken = [await timed(solver, Solve(question)) for question in questions if question]
        median, worst = statistics.median(taken), max(taken)
        print(
            f"  {name:<22}median {median:5.1f} ms ({median / MEDIAN_MS:.2f}x the target), "
            f"worst {worst:5.1f} ms ({worst / WORST_MS:.2f}x)"
        )
    for name in ("classic", "strip"):
        print(f"The chart and house edge of {name}: {await timed(solver, Analyse(PRESETS[name])):.0f} ms")


async def watched_odds(stack):
    gc.disable()
    stack.callback(gc.enable)
    server = stack.enter_context(Holecard.running())
    print("Tables of 5, a command a second at each, with everyone looking at the odds")
    for count in (100, 1000):
        await server.open(count - len(server.tables))
        for table in server.tables:
            table.look_at_odds()
        await asyncio.sleep(2)
        report = await run.play(server.tables, 10, rate=1, measured=(measured := Measurements()))
        print(f"  {count} tables: odds for {measured.odds // 5:,} decisions in 10 s; {report}", flush=True)
