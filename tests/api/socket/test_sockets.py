import json
import time

import pytest

from tests.support.processes import PATIENCE


async def test_an_unknown_table_closes_with_4404(casino):
    assert await (await casino.open("ZZZZZZ")).closed() == 4404


async def test_a_watcher_may_sync_and_ping_and_every_command_gets_an_error_with_its_id(casino):
    code = await casino.table()
    await casino.sit(code)
    watcher = await casino.join(code)
    pong = await watcher.reply_to('{"type": "ping"}', lambda frame: frame["type"] == "pong")
    snapshot = await watcher.reply_to('{"type": "sync"}', lambda frame: frame["type"] == "snapshot")
    assert pong["seq"] == snapshot["seq"] == 1
    assert pong["now"] == pytest.approx(time.time() * 1000, abs=PATIENCE * 1000)
    assert (await watcher.send("sit", buy_in=10_000))["code"] == "unauthorized"


async def test_the_watch_code_only_watches_even_for_a_seated_player(casino):
    code = await casino.table()
    ann = await casino.sit(code)
    watching = await casino.join((await casino.get(f"/api/tables/{code}"))["watch_code"], ann.person)
    assert (await watching.send("leave"))["code"] == "watch_only"
    await ann.bet()
    await watching.until(lambda: watching.seq == ann.seq)
    assert code not in json.dumps(watching.frames)


@pytest.mark.parametrize("worker", [0, 1])
async def test_bad_frames_get_errors_change_nothing_and_leave_the_socket_usable(casino, worker):
    code = await casino.table()
    await casino.sit(code, "Owner")
    ann = await casino.sit(code, on=worker)
    for text in ("", "{", "null", '{"type": "bet"}', b"\x00"):
        assert (await ann.reply_to(text))["id"] is None
    for amount in (10.5, "10", None, True, -1000, 10**40, 999):
        assert (await ann.send("bet", round=1, amount=amount))["type"] == "error"
    assert (await ann.send("fold"))["code"] == "bad_message"
    assert (await ann.bet())["seq"] == 3


async def test_an_oversized_message_closes_the_socket(casino):
    watcher = await casino.join(await casino.table())
    await watcher.socket.send(" " * 20_000)
    assert await watcher.closed() == 1009
