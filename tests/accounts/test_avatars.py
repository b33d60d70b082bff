import asyncio
from collections import Counter

import pytest

FOX = {"colour": "teal", "emoji": "🦊"}


async def pick(casino, person, avatar):
    return await casino.request("POST", "/api/me/avatar", person, json=avatar)


async def test_an_avatar_follows_its_player_to_the_seat_chat_reactions_and_standings(casino):
    code = await casino.table()
    ann, bob = await casino.sit(code), await casino.sit(code, "Bob", on=1)
    assert ann.seat["avatar"] is ann.me["avatar"] is None
    assert (await pick(casino, ann.person, FOX)).json()["player"]["avatar"] == FOX
    await bob.until(lambda: bob.state["seats"][0]["avatar"] == FOX)
    # A commit tells the account afresh.
    await ann.do("add_chips", amount=100)
    await ann.until(lambda: ann.me["bankroll"] == 949_900)
    assert ann.me["avatar"] == FOX

    await ann.do("leave")
    await ann.do("chat", text="Back soon")
    await ann.do("react", emoji="👏")
    await bob.until(lambda: bob.received("chat") and bob.received("reaction"))
    assert bob.received("chat")[0]["avatar"] == bob.received("reaction")[0]["avatar"] == FOX
    assert (await casino.get(f"/api/tables/{code}/standings"))["avatars"] == {ann.person.id: FOX}
    await ann.do("sit", buy_in=10_000)
    assert ann.seat["avatar"] == FOX


async def test_an_avatar_is_on_the_podium_and_in_the_season(casino):
    person = await casino.person()
    await pick(casino, person, FOX)
    code = await casino.table(person, cards="TS AS TH 9D KS 7C", contest={"rounds": 1})
    ann = await casino.join(code, person)
    await ann.do("sit")
    bob = await casino.sit(code, "Bob")
    await ann.do("start_contest")
    for client in (ann, bob):
        await client.bet(100_000)
    await ann.move("stand")
    result = await ann.until(lambda: ann.state["result"])
    for path in (f"/api/results/{result}", f"/api/tables/{code}/season"):
        assert (await casino.get(path))["avatars"][person.id] == FOX


async def test_thirty_who_pick_none_differ_and_keep_theirs_to_the_result(casino):
    code = await casino.table(host := await casino.person(), rules={"preset": "party"}, cards="TS 9H TD 8C")
    await pick(casino, host, FOX)
    await (ann := await casino.join(code, host)).do("sit", buy_in=10_000)
    early, *guests = await asyncio.gather(*(casino.sit(code, f"Guest {number}") for number in range(28)))
    await early.do("leave")
    late = await casino.sit(code, "Late")
    shown = late.state["avatars"]
    assert (shown[host.id], len({each["emoji"] for each in shown.values()})) == (FOX, 30)
    seated = Counter(each["colour"] for player, each in shown.items() if player != early.person.id)
    assert len(seated) == 9
    assert max(seated.values()) <= 4

    await early.do("sit", buy_in=10_000)
    assert early.state["avatars"] == shown
    room = [ann, early, late, *guests]
    await asyncio.gather(*(each.bet() for each in room))
    await asyncio.gather(*(each.move("stand") for each in room))
    await ann.do("end_night")
    result = await ann.until(lambda: ann.state["result"])
    assert (await casino.get(f"/api/results/{result}"))["avatars"] == shown

    # The table remembers thirty, and forgets first whoever sat down longest ago.
    newcomer = await casino.sit(code, "Next week")
    assert shown.keys() - newcomer.state["avatars"].keys() == {host.id}
    assert newcomer.state["avatars"][newcomer.person.id]["emoji"] == FOX["emoji"]


async def test_a_given_avatar_yields_to_whoever_picks_it_and_a_picked_one_does_not(casino):
    code = await casino.table()
    ann, bob, cy = [await casino.sit(code, name) for name in ("Ann", "Bob", "Cy")]
    anns = ann.state["avatars"][ann.person.id]
    for each in (bob, cy):
        await pick(casino, each.person, anns)
    await ann.until(lambda: ann.state["seats"][2]["avatar"])
    shown = ann.state["avatars"]
    assert shown[bob.person.id] == shown[cy.person.id] == anns
    assert shown[ann.person.id]["emoji"] != anns["emoji"]
    assert casino.stored(code).avatars[ann.person.id].emoji == shown[ann.person.id]["emoji"]

    await casino.request("POST", "/api/me/delete", bob.person, json={})
    await ann.until(lambda: bob.person.id not in ann.state["avatars"])


@pytest.mark.parametrize(
    ("given", "named"),
    [({"emoji": "🦊"}, "colour"), (FOX | {"emoji": "<b>"}, "emoji"), (FOX | {"colour": []}, "colour")],
)
async def test_only_what_is_offered_can_be_picked(casino, given, named):
    refused = await pick(casino, await casino.person(), given)
    assert (refused.status_code, named in refused.json()["message"]) == (400, True)
