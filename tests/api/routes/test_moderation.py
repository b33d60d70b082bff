"""The owner, bans and names, across two workers."""

import asyncio
import json

from tests.support.playing import hosted, stand_through, watch_code


async def everything_served(casino, code):
    while (review := await casino.get(f"/api/tables/{code}/review"))["reviewed"] < review["rounds"]:
        pass
    paths = ("", "/standings", "/chart", "/ledger.csv", "/review")
    return {path: (await casino.request("GET", f"/api/tables/{code}{path}", on=1)).text for path in paths}


async def test_a_banned_player_can_only_watch_and_their_hidden_name_leaves_the_standings(casino):
    code, ann = await hosted(casino, cards="T T T  9 9 8", result=0)
    rude = await casino.sit(code, "Rudolph", on=1)
    await asyncio.gather(stand_through(ann, 1), stand_through(rude, 1))
    await ann.do("remove", player=rude.person.id, ban=True)
    await ann.do("hide_name", player=rude.person.id)
    await rude.until(lambda: rude.seq == ann.seq)
    for kind, fields in (("sit", {"buy_in": 10_000}), ("chat", {"text": "Hi"}), ("react", {"emoji": "🔥"})):
        assert (await rude.send(kind, **fields))["code"] == "banned"
    await casino.request("POST", "/api/me/name", rude.person, json={"name": "Ruder"})
    assert "Rud" not in json.dumps(await everything_served(casino, await watch_code(casino, code)))
    assert await casino.bankroll(rude.person) == 1_001_000

    for asker, status in ((ann, 200), (rude, 403)):
        body = {"players": [rude.person.id, "nobody"]}
        response = await casino.request("POST", f"/api/tables/{code}/names", asker.person, json=body)
        assert response.status_code == status
        assert status == 403 or response.json()["names"] == {rude.person.id: "Ruder"}


async def test_a_new_name_reaches_everything_served_about_a_table_that_the_player_has_left(casino):
    code, ann = await hosted(casino, cards="T T 9 8", result=0)
    await stand_through(ann, 1)
    await ann.do("configure", name="Friday")
    await ann.do("leave")
    await casino.request("POST", "/api/me/name", ann.person, json={"name": "Zoe"})
    served = await everything_served(casino, code)
    assert {path: ("Ann" in text, "Zoe" in text) for path, text in served.items() if path} == {
        path: (False, True) for path in served if path
    }


async def test_the_owner_keeps_their_way_in_when_they_replace_the_invite_without_a_seat(casino):
    old, ann = await hosted(casino)
    bob = await casino.sit(old, "Bob", on=1)
    await ann.do("leave")
    await bob.do("configure", locked=True)
    await ann.do("new_invite")
    new = (await casino.get(f"/api/tables/{old}", ann.person))["code"]
    assert [table["code"] for table in (await casino.get("/api/me/tables", ann.person))["tables"]] == [new]
    await ann.do("sit", buy_in=10_000)


async def test_a_buy_in_beyond_the_bankroll_is_refused_on_queueing_with_a_key_and_its_figures(casino):
    ann = await casino.join(await casino.table(), await casino.person())
    answer = await ann.send("queue", buy_in=2_000_000)
    assert (answer["key"], answer["params"]) == (
        "not_enough_money",
        {"amount": 2_000_000, "bankroll": 1_000_000},
    )


async def test_a_stand_on_21_counts_for_nothing_in_the_review(casino):
    code, ann = await hosted(casino, cards="5 T 6 8  K", result=0)
    await ann.bet()
    await ann.move("hit")
    await ann.move("stand")
    assert json.loads((await everything_served(casino, code))["/review"])["players"][0]["decisions"] == 1
