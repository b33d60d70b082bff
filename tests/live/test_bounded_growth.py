"""Nothing grows without bound, in Redis or in a worker."""

import asyncio

from holecard.accounts.identity import register
from holecard.blackjack import Rules
from holecard.live.ownership import actor
from holecard.live.ownership.order import Order
from holecard.live.worker import Worker
from holecard.store import keys
from holecard.store.redis.database import Database
from holecard.store.retention import KEEP
from holecard.store.tables.lookup import create_table, find_table
from holecard.table import Table, Timers
from holecard.table.commands import AddChips, Sit
from tests.support.clients import eventually
from tests.support.playing import hosted


async def test_command_ids_expire_after_five_minutes_and_a_players_lists_are_capped(casino):
    ann = await casino.sit(code := await casino.table())
    movements = keys.MOVEMENTS % ann.person.id
    casino.redis.rpush(movements, *casino.redis.lrange(movements, 0, 0) * KEEP.movements)
    await ann.do("add_chips", id="last", amount=100)
    await ann.send("add_chips", id="refused", amount=10_000_000)
    for _ in range(KEEP.recent_tables + 1):
        await casino.table(ann.person)
    assert 300 <= casino.redis.ttl(keys.COMMAND % (casino.table_id(code), ann.person.id, "last")) <= 330
    assert 300 <= casino.redis.ttl(keys.REFUSAL % (casino.table_id(code), ann.person.id, "refused")) <= 330
    assert casino.redis.llen(movements) == KEEP.movements
    assert casino.redis.zcard(keys.RECENT_TABLES % ann.person.id) == KEEP.recent_tables
    assert (await casino.get("/api/me/tables", ann.person))["tables"][0]["code"] == code


async def test_an_empty_table_expires_unless_it_has_finished_a_contest(casino):
    code, ann = await hosted(casino, cards="A A 9 K K 9", contest={"rounds": 1})
    table_id = casino.table_id(code)
    await ann.do("leave")
    assert casino.redis.ttl(keys.TABLE % table_id) > 364 * 86_400
    for command in ("sit", "start_contest"):
        await ann.do(command)
    bob = await casino.sit(code, "Bob")
    for client in (ann, bob):
        await client.bet(100_000)
    for client in (ann, bob):
        await client.do("leave")
    kept = (keys.TABLE % table_id, keys.SEASONS % table_id, keys.LEDGER % table_id, keys.CODE % code)
    assert [casino.redis.ttl(key) for key in kept] == [-1] * 4


async def test_a_worker_lets_go_of_a_table_and_a_player_when_their_last_viewer_leaves(casino):
    ann = await casino.sit(code := await casino.table())
    table_id, player = casino.table_id(code), ann.person.id
    channels = (keys.TABLE % table_id, keys.PLAYER % player, keys.AT_TABLE % (table_id, player))
    assert [count for _, count in casino.redis.pubsub_numsub(*channels)] == [1, 1, 1]
    await ann.socket.close()

    async def unsubscribed():
        return [count for _, count in casino.redis.pubsub_numsub(*channels)] == [0, 0, 0]

    await eventually(unsubscribed)


async def test_a_table_at_rest_leaves_memory_and_comes_back_for_its_next_command(redis, monkeypatch):
    monkeypatch.setattr(actor, "REST_AFTER_MS", 50)
    async with Worker(database := Database(redis.url)).running() as worker:
        _, ann = await register(database, "Ann")
        codes = await create_table(database, Table.open("Test", ann.id, Rules(), Timers()), 0)
        table_id = (await find_table(database, codes.code)).table_id

        async def at_rest():
            return len(worker.actors) == 0 and not redis.client.exists(keys.OWNED % worker.lease.name)

        for seq, command in enumerate([Sit("1", 10_000), AddChips("2", 100)], start=1):
            assert (await worker.router.ask(Order(table_id, ann.id, "Ann", command))).seq == seq
            await eventually(at_rest)


async def test_the_leases_of_dead_workers_are_cleared_away(own_casino):
    casino = await own_casino(2)
    await casino.sit(await casino.table())
    await asyncio.to_thread(casino.servers[0].kill)

    async def cleared():
        return casino.redis.scard(keys.LEASES) == 1 and len(casino.redis.keys(keys.OWNED % "*")) == 1

    await eventually(cleared)
