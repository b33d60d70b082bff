"""Playing a party table quickly to the end of a contest or a night."""

import asyncio
import json

from holecard.store import keys

# Everyone stands on 20, or on 17, and the dealer has 18.
WON, LOST = "T 9 T 9 ", "T 9 7 9 "
# A contest's levels with the limits of a usual table.
FLAT = [{"round": 1, "min_bet": 1000, "max_bet": 100_000}]


async def party_of(casino, names, cards=WON, *, table_name="Friday"):
    """A table's code and its players, the host first."""
    host = await casino.person(names[0])
    timers = {"bet": 300, "turn": 300, "result": 0}
    body = {"name": table_name, "rules": {"preset": "party"}, "timers": timers}
    code = (await casino.request("POST", "/api/tables", host, json=body)).json()["code"]
    casino.stack(code, cards)
    await (first := await casino.join(code, host)).do("sit", buy_in=50_000)
    return code, [first, *[await casino.sit(code, name) for name in names[1:]]]


async def stand_together(clients, bets):
    number = clients[0].state["round"]

    async def one(client, amount):
        await client.phase("betting", number)
        await client.bet(amount)
        await client.move("stand")
        await client.phase("betting", number + 1)

    await asyncio.gather(*map(one, clients, bets))


async def finish_contest(clients, bets):
    """The id of the result of a contest of one round, from $5,000 each."""
    await clients[0].do("open_contest", rounds=1, levels=FLAT)
    await clients[0].do("start_contest")
    await stand_together(clients, bets)
    return clients[0].state["result"]


def comebacks_in(casino, result):
    """Everyone's, as stored, since an award shows at most the best."""
    return json.loads(casino.redis.hget(keys.RESULT % result["id"], "race"))["comebacks"]
