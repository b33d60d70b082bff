"""Playing on a live table, whatever the cards."""


async def stand_through(client, rounds):
    for number in range(client.state["round"], client.state["round"] + rounds):
        await client.bet(client.state["rules"]["min_bet"])
        while client.state["round"] == number:
            if turn := client.seat["turn"]:
                await client.move("decline" if "decline" in turn["moves"] else "stand")
            else:
                await client.until(lambda: client.state["round"] > number or client.seat["turn"])


async def hosted(casino, **table):
    """A table's code, and its host, seated."""
    person = await casino.person("Ann")
    code = await casino.table(person, **table)
    await (ann := await casino.join(code, person)).do("sit", buy_in=50_000)
    return code, ann


async def watch_code(casino, code):
    return (await casino.get(f"/api/tables/{code}"))["watch_code"]
