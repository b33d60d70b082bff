"""Playing on a live table, whatever the cards."""


async def stand_through(client, rounds):
    for number in range(client.state["round"], client.state["round"] + rounds):
        await client.bet(client.state["rules"]["min_bet"])
        while client.state["round"] == number:
            if turn := client.seat["turn"]:
                await client.move("decline" if "decline" in turn["moves"] else "stand")
            else:
                await client.until(lambda: client.state["round"] > number or client.seat["turn"])
