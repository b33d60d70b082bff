"""Chat, reactions, watchers, invites and standings, across two workers."""

import asyncio
import json

from holecard.api.requests import rate_limits
from holecard.store import keys
from holecard.store.retention import KEEP


async def hosted(casino, **table):
    """A table's code, and its host, seated."""
    person = await casino.person("Ann")
    code = await casino.table(person, **table)
    await (ann := await casino.join(code, person)).do("sit", buy_in=50_000)
    return code, ann


async def watch_code(casino, code):
    return (await casino.get(f"/api/tables/{code}"))["watch_code"]


async def test_chat_reaches_those_with_the_invite_once_and_recent_lines_wait_for_latecomers(casino):
    code, ann = await hosted(casino)
    guest, stream = (
        await casino.join(code, await casino.person("Bob"), on=1),
        await casino.join(await watch_code(casino, code)),
    )
    lines = [f"<b>{number}</b> 你好 {code}" for number in range(KEEP.chat_lines + 5)]
    for number, line in enumerate(lines):
        answer = await ann.do("chat", id=str(number), text=line)
    assert await ann.send("chat", id=answer["id"], text=line) == answer
    await guest.do("chat", text="x" * 500)
    await guest.until(lambda: guest.chat() == [*lines, "x" * 500])

    late = await casino.join(code)
    assert await late.until(late.chat) == guest.chat()[-KEEP.chat_lines :]
    await stream.reply_to('{"type": "ping"}', lambda frame: frame["type"] == "pong")
    assert code not in json.dumps(stream.frames)
    assert (answer["seq"], b"<b>" in casino.redis.hget(keys.TABLE % casino.table_id(code), "state")) == (
        1,
        False,
    )


async def test_a_chat_line_that_is_long_blank_or_unprintable_is_refused_and_not_cut(casino):
    _, ann = await hosted(casino)
    for text in ("x" * 501, " ", "a\x1b[2Jb"):
        assert "1 to 500 printable characters" in (await ann.send("chat", text=text))["message"]


async def test_a_muted_player_can_play_but_not_chat_or_react(casino):
    code, ann = await hosted(casino)
    bob = await casino.sit(code, "Bob", on=1)
    said = await bob.do("chat", id="before", text="Hello")
    await ann.do("mute", player=bob.person.id)
    await bob.bet()
    assert (
        (await bob.send("chat", text="Hello?"))["code"]
        == (await bob.send("react", emoji="🔥"))["code"]
        == "muted"
    )
    assert await bob.send("chat", id="before", text="Hello") == said
    await ann.do("mute", player=bob.person.id, muted=False)
    await bob.until(lambda: not bob.state["muted"])
    await bob.do("chat", text="Thanks")


async def test_a_reaction_reaches_every_viewer_and_is_no_commit(casino):
    code, ann = await hosted(casino)
    stream = await casino.join(await watch_code(casino, code), on=1)
    assert (await ann.send("react", emoji=code))["code"] == "bad_reaction"
    assert (await ann.do("react", emoji="🍀"))["seq"] == 1
    reactions = await stream.until(lambda: stream.received("reaction"))
    assert reactions == [{"type": "reaction", "player": ann.person.id, "emoji": "🍀"}]


async def test_chat_has_a_rate_limit(own_casino):
    _, ann = await hosted(await own_casino(1))
    answers = [(await ann.send("chat", text="Hi")).get("code") for _ in range(rate_limits.CHAT.burst * 3)]
    assert answers.index("rate_limited") >= rate_limits.CHAT.burst


async def test_watchers_are_counted_across_workers_without_players_and_without_commits(casino):
    code, ann = await hosted(casino)
    bob = await casino.person("Bob")
    here = [await casino.join(code), await casino.join(code, bob), await casino.join(code, bob)]

    async def count_is(viewer, count):
        await viewer.until(lambda: [frame["count"] for frame in viewer.received("watchers")][-1:] == [count])

    await count_is(ann, 2)
    there = await asyncio.gather(*(casino.join(code, on=1) for _ in range(30)))
    await asyncio.gather(count_is(ann, 32), count_is(there[0], 32))
    assert ann.seq == 1
    await here[1].do("sit", buy_in=10_000)
    await asyncio.gather(*(viewer.socket.close() for viewer in there))
    await count_is(ann, 1)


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
    assert await listing() == [{"code": code, "name": "Friday", "seated": 1}]
    assert "lsited" in (await ann.send("configure", lsited=False))["message"]
    await ann.do("configure", listed=False)
    assert await listing() == []


async def test_standings_go_by_net_and_a_gap_of_six_hours_starts_a_new_night(casino):
    cards = "A T T  K 7 9   J J 8 8   Q 9 Q 9"
    code, ann = await hosted(casino, cards=cards, rules={"max_bet": 1_000_000}, result=0)
    bob = await casino.sit(code, "Bob", on=1, buy_in=1_000_000)
    await asyncio.gather(ann.bet(1500), bob.bet(1_000_000))
    await bob.move("stand")
    await bob.do("refill")
    await bob.do("leave")

    async def standings(period):
        found = (await casino.get(f"/api/tables/{code}/standings"))[period]
        fields = ("name", "net", "bought_in", "refills", "rounds", "blackjacks", "best_round")
        return (
            found["rounds"],
            found["house"],
            [tuple(row[field] for field in fields) for row in found["players"]],
        )

    async def play_after(hours, round):
        casino.redis.hincrby(keys.TABLE % casino.table_id(code), "last_played", -int(hours * 3_600_000))
        await ann.phase("betting", round)
        await ann.bet()
        await ann.move("stand")

    bobs_row = ("Bob", -1_000_000, 1_010_000, 1, 1, 0, 0)
    await play_after(5.9, round=2)
    assert await standings("night") == (2, 997_750, [("Ann", 2250, 50_000, 0, 2, 1, 2250), bobs_row])
    await play_after(6, round=3)
    assert await standings("night") == (1, -1000, [("Ann", 1000, 52_250, 0, 1, 0, 1000)])
    assert await standings("all_time") == (3, 996_750, [("Ann", 3250, 50_000, 0, 3, 1, 2250), bobs_row])
