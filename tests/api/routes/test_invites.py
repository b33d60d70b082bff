"""Who can find a table, across two workers."""

import asyncio
import json

from tests.support.playing import hosted, watch_code


async def test_a_replaced_invite_shuts_out_all_but_the_seated_and_leaves_the_watch_link(casino):
    old, ann = await hosted(casino)
    bob, gone = await casino.sit(old, "Bob", on=1), await casino.sit(old, "Eve", on=1)
    stream = await casino.join(await watch_code(casino, old), on=1)
    await ann.do("remove", player=gone.person.id)
    await ann.do("new_invite")
    assert await gone.closed() == await (await casino.open(old, gone.person)).closed() == 4404
    for path in (f"/api/tables/{old}", f"/api/tables/{old}/standings"):
        assert (await casino.request("GET", path, gone.person)).status_code == 404
    assert (await casino.get("/api/me/tables", gone.person))["tables"] == []

    new = (await casino.get(f"/api/tables/{old}", bob.person))["code"]
    assert new != old
    await (await casino.join(old, bob.person)).bet()
    await bob.do("leave")
    assert (await casino.get("/api/me/tables", bob.person))["tables"][0]["code"] == new
    await casino.sit(new, "Cat")
    await stream.until(lambda: len(stream.events("sit")) == 1)
    assert new not in json.dumps(stream.frames)


async def test_someone_removed_mid_hand_does_not_get_the_new_invite(casino):
    old, ann = await hosted(casino, cards="T T T  9 9 8")
    eve = await casino.sit(old, "Eve", on=1)
    await asyncio.gather(ann.bet(), eve.bet())
    await ann.do("remove", player=eve.person.id)
    await ann.do("new_invite")
    assert await eve.closed() == 4404
    assert (await casino.request("GET", f"/api/tables/{old}", eve.person)).status_code == 404
    assert (await casino.get("/api/me/tables", eve.person))["tables"] == []


async def test_no_name_can_show_the_invite_to_the_watch_link(casino):
    code, ann = await hosted(casino)
    confused = await casino.join(code, await casino.person(code.lower()))
    assert (await confused.send("sit", buy_in=10_000))["code"] == "bad_name"
    assert (await ann.send("mute", player=code))["code"] == "bad_name"
    assert (await ann.send("configure", name=f"Join {code}"))["code"] == "bad_name"
    assert (await casino.request("POST", "/api/me/name", ann.person, json={"name": code})).status_code == 400
    for path in ("", "/standings"):
        assert code not in json.dumps(await casino.get(f"/api/tables/{await watch_code(casino, code)}{path}"))


async def test_a_table_is_unlisted_until_the_host_lists_it(casino):
    code, ann = await hosted(casino)

    async def listing():
        return [table for table in (await casino.get("/api/tables", on=1))["tables"] if table["code"] == code]

    assert await listing() == []
    await ann.do("configure", listed=True, name="Friday")
    assert await listing() == [
        {"code": code, "name": "Friday", "seated": 1, "people": 1, "locked": False, "seats": 7}
    ]
    await ann.do("add_bot")
    await ann.do("configure", locked=True)
    assert [(table["seated"], table["people"], table["locked"]) for table in await listing()] == [
        (2, 1, True)
    ]
    assert "lsited" in (await ann.send("configure", lsited=False))["message"]
    await ann.do("configure", listed=False)
    assert await listing() == []
