import asyncio

import pytest

from holecard.blackjack import Rules
from holecard.blackjack.records import record_round
from holecard.live.odds.jobs import Judge, LookUp
from holecard.live.odds.solver_client import NoAnswer, SolverClient
from holecard.odds.chart import charted_rules, row_for
from tests.support.stacked_rounds import play

pytestmark = pytest.mark.slow


async def test_a_bots_question_goes_to_the_head_of_a_full_queue():
    solver, answered = SolverClient(most_waiting=5, longest_job_seconds=30), []
    game = play("T 9 9 8", "stand")
    visitors = Judge(record_round(game), [], [])
    bots = LookUp(charted_rules(Rules()), row_for(game.players[0].hands[0], splitting=True), 9)

    async def ask(job):
        await solver.run(job)
        answered.append(job)

    try:
        asked = [asyncio.create_task(ask(job)) for job in [visitors] * 6 + [bots]]
        ends = await asyncio.gather(*asked, return_exceptions=True)
    finally:
        solver.close()
    assert isinstance(ends[5], NoAnswer)
    assert answered == [visitors, bots, *[visitors] * 4]
