import asyncio

from holecard.store import keys
from tests.support.playing import hosted


async def test_standings_go_by_net_and_a_gap_of_six_hours_starts_a_new_night(casino):
    cards = "A T T  K 7 9   J J 8 8   Q 9 Q 9"
    code, ann = await hosted(casino, cards=cards, rules={"max_bet": 1_000_000}, result=0)
    bob = await casino.sit(code, "Bob", on=1, buy_in=1_000_000)
    await asyncio.gather(ann.bet(1500), bob.bet(1_000_000))
    await bob.move("stand")
    await bob.do("refill")
    await bob.do("leave")

    async def standings(period):
        found = (await casino.get(f"/api/tables/{code}/standings"))[period]
        fields = ("name", "net", "bought_in", "refills", "rounds", "blackjacks", "best_round")
        return (
            found["rounds"],
            found["house"],
            [tuple(row[field] for field in fields) for row in found["players"]],
        )

    async def play_after(hours, round):
        casino.redis.hincrby(keys.TABLE % casino.table_id(code), "last_played", -int(hours * 3_600_000))
        await ann.phase("betting", round)
        await ann.bet()
        await ann.move("stand")

    bobs_row = ("Bob", -1_000_000, 1_010_000, 1, 1, 0, 0)
    await play_after(5.9, round=2)
    assert await standings("night") == (2, 997_750, [("Ann", 2250, 50_000, 0, 2, 1, 2250), bobs_row])
    await play_after(6, round=3)
    assert await standings("night") == (1, -1000, [("Ann", 1000, 52_250, 0, 1, 0, 1000)])
    assert await standings("all_time") == (3, 996_750, [("Ann", 3250, 50_000, 0, 3, 1, 2250), bobs_row])
