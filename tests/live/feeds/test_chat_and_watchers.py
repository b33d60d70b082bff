"""Chat, reactions and the count of watchers, across two workers."""

import asyncio
import json

from holecard.api.limits import rate_limits
from holecard.store import keys
from holecard.store.retention import KEEP
from tests.support.playing import hosted, watch_code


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
    assert (answer["seq"], b"<b>" in b"".join(casino.redis.hvals(keys.TABLE % casino.table_id(code)))) == (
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


async def test_watchers_are_counted_across_workers_without_players_or_tvs_and_without_commits(casino):
    code, ann = await hosted(casino)
    bob = await casino.person("Bob")
    here = [await casino.join(code), await casino.join(code, bob), await casino.join(code, bob)]
    await casino.join(f"{code}?tv")

    async def count_is(viewer, count):
        await viewer.until(lambda: [frame["count"] for frame in viewer.received("watchers")][-1:] == [count])

    await count_is(ann, 2)
    there = await asyncio.gather(*(casino.join(code, on=1) for _ in range(30)))
    await asyncio.gather(count_is(ann, 32), count_is(there[0], 32))
    assert ann.seq == 1
    await here[1].do("sit", buy_in=10_000)
    await asyncio.gather(*(viewer.socket.close() for viewer in there))
    await count_is(ann, 1)
