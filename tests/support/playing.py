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


async def audience_table(casino, **settings):
    """Ann's socket, on the first worker, and the watch code. The table is paused, so its vote stays open."""
    ann = await casino.person("Ann")
    code = await casino.table(ann, **settings)
    ann = await casino.join(code, ann)
    await ann.do("sit", buy_in=50_000)
    await ann.do("configure", paused=True)
    await ann.do("add_audience")
    return ann, code, await watch_code(casino, code)


async def vote(watcher, **choice):
    assert (answer := await watcher.send("vote", **choice)).keys() == {"type", "id"}, answer


async def votes_told(client, count):
    """The latest of so many `votes` events."""
    await client.until(lambda: len(client.events("votes")) >= count)
    return client.events("votes")[count - 1]


def audience_seat(client):
    return next(seat for seat in client.state["seats"] if seat and seat.get("audience"))
