"""Playing a party table quickly to the end of a contest or a night."""

import asyncio

# Everyone stands on 20, and the dealer has 18.
WINNING_ROUND = "T 9 T 9 "


async def party_of(casino, names, *, rounds, table_name="Friday"):
    """A table's code and its players, the host first. Everyone wins the first `rounds` rounds."""
    host = await casino.person(names[0])
    timers = {"bet": 300, "turn": 300, "result": 0}
    body = {"name": table_name, "rules": {"preset": "party"}, "timers": timers}
    code = (await casino.request("POST", "/api/tables", host, json=body)).json()["code"]
    casino.stack(code, WINNING_ROUND * rounds)
    await (first := await casino.join(code, host)).do("sit", buy_in=50_000)
    return code, [first, *[await casino.sit(code, name) for name in names[1:]]]


async def win_round(clients, bets):
    number = clients[0].state["round"]

    async def one(client, amount):
        await client.phase("betting", number)
        await client.bet(amount)
        await client.move("stand")
        await client.phase("betting", number + 1)

    await asyncio.gather(*map(one, clients, bets))


async def finish_contest(clients, bets):
    """The id of the result of a contest of one round, from $5,000 each."""
    await clients[0].do("open_contest", rounds=1)
    await clients[0].do("start_contest")
    await win_round(clients, bets)
    return clients[0].state["result"]
