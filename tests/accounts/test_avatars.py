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


@pytest.mark.parametrize(
    ("given", "named"),
    [({"emoji": "🦊"}, "colour"), (FOX | {"emoji": "<b>"}, "emoji"), (FOX | {"colour": []}, "colour")],
)
async def test_only_what_is_offered_can_be_picked(casino, given, named):
    refused = await pick(casino, await casino.person(), given)
    assert (refused.status_code, named in refused.json()["message"]) == (400, True)
