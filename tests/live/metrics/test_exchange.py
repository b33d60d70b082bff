import asyncio

from tests.support.clients import eventually


async def test_any_worker_reports_the_metrics_of_all(own_casino):
    casino = await own_casino(3)

    async def all_three_answer():
        return await casino.metric("holecard_redis_up") == [1, 1, 1]

    await eventually(all_three_answer)
    code = await casino.table(cards="T T T  9 9 8")
    players = [await casino.sit(code, on=on) for on in (0, 1)]
    await asyncio.gather(*(player.bet() for player in players))
    await asyncio.gather(*(player.move("stand") for player in players))
    totals = {
        "holecard_commands_total": 6,
        "holecard_rounds_total": 1,
        "holecard_sockets": 2,
        "holecard_tables_running": 1,
    }
    for on in range(3):
        assert {name: sum(await casino.metric(name, on=on)) for name in totals} == totals
