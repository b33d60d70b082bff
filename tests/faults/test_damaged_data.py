"""Damaged data is an error to the player, a line in the log and a count, and holds up no other table."""

import asyncio
import json

import pytest

from holecard.live.background import in_background
from holecard.live.feeds.table_feed import TableFeed
from holecard.live.metrics.instruments import REGISTRY
from holecard.live.ownership.order import Order
from holecard.live.ownership.owned_table import OwnedTable
from holecard.live.worker import Worker
from holecard.protocol.closing import Closing
from holecard.protocol.outgoing import Ack
from holecard.store import keys
from holecard.store.players.tokens import empty_account
from holecard.store.redis.database import Database
from holecard.table.commands import Bet
from tests.support.clients import eventually
from tests.support.endings import party_of
from tests.support.in_process import audit_faults
from tests.support.playing import stand_through
from tests.support.processes import PATIENCE
from tests.support.traces import keys_with


class Viewer:
    player = invite = write = is_screen = None

    def __init__(self, close, send):
        self.close, self.send = close, send


def errors_logged(casino):
    return [line for server in casino.servers for line in server.log.splitlines() if " ERROR " in line]


async def failures(casino):
    return sum(await casino.metric("holecard_table_failures_total"))


async def has_no_sockets(casino):
    return sum(await casino.metric("holecard_sockets")) == 0


def make_a_set_of(redis, key):
    redis.pipeline().delete(key).sadd(key, "of another type").execute()


async def test_leaving_with_an_account_beyond_repair_fails_aloud_and_works_once_it_is_mended(
    own_casino, redis
):
    casino = await own_casino(2)
    code = await casino.table(cards="T T 9 8")
    bob, ann = await casino.sit(code, "Bob"), await casino.sit(code, on=1)
    account = keys.PLAYER % ann.person.id
    healthy = redis.client.dump(account)
    await bob.bet()
    await ann.do("away", away=True)
    turn, seq = await bob.turn(), ann.seq

    damages = [
        lambda: redis.client.hset(account, mapping={"bankroll": "lots", "net": "some"}),
        lambda: redis.client.hdel(account, "bankroll", "granted"),
        lambda: redis.client.hdel(account, "name"),
        lambda: redis.client.delete(account),
        lambda: make_a_set_of(redis.client, account),
    ]
    for count, damage in enumerate(damages, start=1):
        damage()
        answer = await ann.send("leave")
        assert (answer["code"], "nothing was changed" in answer["message"]) == ("internal", True)
        assert (await failures(casino), len(errors_logged(casino))) == (count, count)
        assert casino.table_id(code) in errors_logged(casino)[-1] and account in errors_logged(casino)[-1]
        redis.client.restore(account, 0, healthy, replace=True)

    # Nothing was stored, so not even Bob's clock has started again.
    assert ((await casino.get(f"/api/tables/{code}"))["seq"], bob.seat["turn"]) == (seq, turn)
    await bob.move("stand")
    await ann.do("leave")
    assert await casino.bankroll(ann.person) == 1_000_000
    assert await audit_faults(redis) == []


async def test_a_table_whose_deadline_fails_tells_every_viewer_and_goes_on_once_mended(own_casino, redis):
    casino = await own_casino(2)
    code, other = await casino.table(cards="T T T  9 9 8", result=0), await casino.table(cards="T T 9 8")
    bob, ann = await casino.sit(code, "Bob"), await casino.sit(code)
    tv, cy = await casino.join(code, on=1), await casino.sit(other, "Cy")
    await asyncio.gather(ann.bet(), bob.bet(), cy.bet())
    await ann.do("leave")
    # With two of its totals gone, neither can be worked out.
    redis.client.hset(keys.PLAYER % ann.person.id, mapping={"bankroll": "lots", "granted": "plenty"})
    await bob.move("stand")

    await tv.until(lambda: tv.received("error"))
    for viewer in (ann, bob, tv, await casino.join(code, on=1)):
        [told] = await viewer.until(lambda: viewer.received("error"))
        assert (told["id"], told["code"], viewer.state["phase"]) == (None, "internal", "result")
    assert (await failures(casino), len(errors_logged(casino))) == (1, 1)
    assert (await bob.send("add_chips", amount=100))["code"] == "internal"
    await cy.move("stand")
    assert cy.seat["net"] == 1000

    redis.client.hset(keys.PLAYER % ann.person.id, mapping={"bankroll": 950_000, "granted": 1_000_000})
    await bob.do("add_chips", amount=100)
    assert (bob.state["round"], await casino.bankroll(ann.person)) == (2, 1_001_000)
    late = await casino.join(code, on=1)
    await late.reply_to('{"type": "ping"}', lambda frame: frame["type"] == "pong")
    assert late.received("error") == []


async def test_a_damaged_bankroll_is_worked_out_again_when_a_deadline_pays_into_it(own_casino, redis):
    casino = await own_casino(1)
    code = await casino.table(cards="T T T  9 9 8", result=0)
    bob, ann = await casino.sit(code, "Bob"), await casino.sit(code)
    await asyncio.gather(ann.bet(), bob.bet())
    await ann.do("leave")
    redis.client.hset(keys.PLAYER % ann.person.id, "bankroll", "lots")
    await bob.move("stand")

    await bob.phase("betting", round=2)
    assert (await casino.bankroll(ann.person), await failures(casino)) == (1_001_000, 1)
    [kept] = await audit_faults(redis)
    assert redis.client.get(kept.split()[0]) == b"lots"


async def test_a_feed_whose_load_failed_loads_again_for_those_who_still_wait(own_casino, redis):
    casino = await own_casino(1)
    table_id = casino.table_id(await casino.table())
    healthy = redis.client.hget(keys.TABLE % table_id, "state")
    redis.client.hset(keys.TABLE % table_id, "state", "{}")
    # In a crowd that is reconnecting, someone is always there to keep the feed open.
    closings, frames = [], []
    viewer = Viewer(closings.append, frames.append)

    async with Worker(Database(redis.url)).running() as worker:
        feed = worker.feeds.watch(TableFeed, table_id, viewer)
        await eventually(lambda: asyncio.to_thread(len, closings))
        redis.client.hset(keys.TABLE % table_id, "state", healthy)
        await asyncio.wait_for(feed.loaded.wait(), PATIENCE)
    assert (closings[0], json.loads(frames[0])["type"]) == (Closing.BROKEN, "snapshot")


async def test_a_bug_in_a_partys_batch_or_in_the_background_is_logged_and_counted(
    own_casino, redis, monkeypatch, caplog
):
    def trip(*_):
        raise TypeError("a bug")

    casino = await own_casino(1)
    code, guests = await party_of(casino, ["Ann", "Bob"])
    await asyncio.to_thread(casino.servers[0].stop)
    monkeypatch.setattr(OwnedTable, "obey_together", trip)
    before = REGISTRY.get_sample_value("holecard_table_failures_total")

    async with Worker(Database(redis.url)).running() as worker:
        actor = worker.actors.of(table_id := casino.table_id(code))
        bets = [Order(table_id, each.person.id, each.person.name, Bet("bet", 1, 1000)) for each in guests]
        assert [type(answer) for answer in await asyncio.gather(*map(actor.submit, bets))] == [Ack, Ack]
        await asyncio.wait([in_background(asyncio.to_thread(trip))])
    assert REGISTRY.get_sample_value("holecard_table_failures_total") == before + 2
    assert [str(record.exc_info[1]) for record in caplog.records if record.exc_info] == ["a bug"] * 2


async def test_one_deletion_that_cannot_finish_holds_up_no_other(own_casino, redis):
    casino = await own_casino(1)
    damaged, code = await casino.table(), await casino.table(result=0)
    stuck, other = await casino.sit(damaged, "Zebedee"), await casino.sit(code, "Quirin")
    await stand_through(other, 2)
    await asyncio.to_thread(casino.servers[0].stop)
    database = Database(redis.url)
    for each in (stuck, other):
        await empty_account(database, each.person.id, 1)
    await database.close()
    make_a_set_of(redis.client, keys.PLAYER % stuck.person.id)
    make_a_set_of(redis.client, keys.RECENT_TABLES % other.person.id)
    rounds = keys.ROUNDS % casino.table_id(code)
    redis.client.lset(rounds, 0, redis.client.lindex(rounds, 0)[:-1])

    await asyncio.to_thread(casino.servers[0].start)
    await eventually(lambda: asyncio.to_thread(lambda: redis.client.hlen(keys.DELETIONS) == 1))
    assert not keys_with(redis.client, "Quirin")
    assert f"Player {stuck.person.id} is not yet deleted" in casino.servers[0].log


@pytest.mark.parametrize("damage", ["state", "seq", "code", "type"])
async def test_a_damaged_table_takes_no_other_table_down(own_casino, redis, damage):
    casino = await own_casino(1)
    host = await casino.person()
    damaged, healthy = await casino.table(host), await casino.table(host, cards="T T 9 8")
    unlucky, ann = await casino.join(damaged, host), await casino.sit(healthy)
    await ann.bet()
    key = keys.TABLE % casino.table_id(damaged)
    {
        "state": lambda: redis.client.hset(key, "state", "{}"),
        "seq": lambda: redis.client.hset(key, "seq", "many"),
        "code": lambda: redis.client.hdel(key, "code"),
        "type": lambda: make_a_set_of(redis.client, key),
    }[damage]()
    state = redis.client.hget(key, "state") if damage != "type" else None

    assert (await unlucky.send("sit", buy_in=10_000))["code"] == "internal"
    assert damage == "type" or redis.client.hget(key, "state") == state
    await ann.move("stand")
    assert (ann.seat["net"], await failures(casino), len(errors_logged(casino))) == (1000, 1, 1)
    response = await casino.request("GET", f"/api/tables/{damaged}")
    assert (response.status_code, response.json()["code"]) == (500, "internal")
    assert healthy in [table["code"] for table in (await casino.get("/api/me/tables", host))["tables"]]


async def test_a_damaged_table_that_is_due_keeps_no_other_from_being_taken_over(own_casino, redis):
    casino = await own_casino(2)
    damaged, healthy = await casino.table(), await casino.table(cards="T T 9 8")
    await casino.sit(damaged)
    await (ann := await casino.sit(healthy)).bet()
    watcher = await casino.join(healthy, on=1)
    casino.servers[0].kill()
    make_a_set_of(redis.client, keys.TABLE % casino.table_id(damaged))
    redis.client.zadd(keys.DEADLINES, {casino.table_id(damaged): 1})

    await watcher.until(lambda: watcher.events("resume"))
    await (await casino.join(healthy, ann.person, on=1)).move("stand")

    async def logged():
        return errors_logged(casino)

    # Once, though the sweep has come upon it four times a second.
    [line] = await eventually(logged)
    assert casino.table_id(damaged) in line


async def test_a_damaged_account_or_chat_is_an_error_at_every_door(own_casino, redis):
    casino = await own_casino(1)
    ann = await casino.sit(code := await casino.table())
    bob = await casino.person("Bob")
    redis.client.hset(keys.PLAYER % bob.id, "bankroll", "lots")
    response = await casino.request("GET", "/api/me", bob)
    assert (response.status_code, response.json()["code"]) == (500, "internal")
    assert await (await casino.open(code, bob)).closed() == 1011

    make_a_set_of(redis.client, keys.CHAT % casino.table_id(code))
    assert (await ann.send("chat", text="Hello"))["code"] == "internal"
    assert (await failures(casino), len(errors_logged(casino))) == (3, 3)
    await ann.bet()


async def test_play_and_chat_go_on_without_a_damaged_line_and_the_audit_names_it(own_casino, redis):
    casino = await own_casino(1)
    ann = await casino.sit(code := await casino.table())
    await ann.do("chat", text="Hello")
    ann.socket.transport.abort()
    await eventually(lambda: has_no_sockets(casino))
    redis.client.rpush(chat := keys.CHAT % casino.table_id(code), "{bad", b'{"player": "\xff"}')

    bob = await casino.sit(code, "Bob")
    await bob.do("chat", text="Still here")
    await bob.until(lambda: bob.chat() == ["Hello", "Still here"])
    await bob.bet()
    assert (await failures(casino), [chat in line for line in errors_logged(casino)]) == (2, [True, True])
    assert [chat in fault for fault in await audit_faults(redis)] == [True, True]
    assert (await casino.request("POST", "/api/me/delete", ann.person, json={})).json()["finished"]
    await bob.until(lambda: bob.chat() == ["Still here"])


async def test_the_log_holds_no_invite_even_when_its_key_is_damaged(own_casino, redis):
    casino = await own_casino(1)
    host = await casino.person()
    ann = await casino.join(code := await casino.table(host), host)
    make_a_set_of(redis.client, keys.CODE % code)
    assert (await ann.send("new_invite"))["code"] == "internal"
    [line] = errors_logged(casino)
    assert ":code:" in line and code not in line
