"""Starting and finishing a hand, whatever is dealt."""


async def into_a_hand(client):
    while True:
        number = client.state["round"]
        await client.bet(client.state["rules"]["min_bet"])
        if client.state["round"] == number and client.seat["turn"]:
            return
        await client.phase("betting", round=number + 1)


async def finish_the_hand(client):
    number = client.state["round"]
    while client.state["round"] == number:
        if turn := client.seat["turn"]:
            await client.move("decline" if "decline" in turn["moves"] else "stand")
        else:
            await client.until(lambda: client.state["round"] > number or client.seat["turn"])
