"""Each kind of stored value is damaged in turn, beside a table that plays on."""

from collections.abc import Callable
from typing import NamedTuple

import pytest

from holecard.store import keys
from holecard.store.upkeep.key_types import TYPES
from tests.support.clients import eventually
from tests.support.endings import finish_contest, party_of, stand_together
from tests.support.in_process import audit_faults, invoke_audit

pytestmark = pytest.mark.slow


class Damage(NamedTuple):
    """`harm` is given Redis and the key. `of` says whose id is in the key."""

    kind: str
    harm: Callable
    of: str | None = None


def another_type(redis, key):
    if TYPES.get(key) == "string":
        redis.pipeline().delete(key).sadd(key, "of another type").execute()
    else:
        redis.set(key, "of another type")


def garbled(field):
    return lambda redis, key: redis.hset(key, field, "{bad")


def bad_entry(redis, key):
    redis.rpush(key, "{bad")


# Every table needs these.
SHARED = [
    *(Damage(kind, another_type) for kind in (keys.DEADLINES, keys.LEASES, keys.LISTED, keys.STORE_ID)),
    *(Damage(kind, another_type) for kind in (keys.DELETIONS, keys.PURGE)),
]
# A step that everyone at the table waits for writes to these.
IN_THE_WAY = [
    *(Damage(kind, another_type, "table") for kind in (keys.ROUNDS, keys.NIGHT)),
    *(Damage(kind, garbled("rounds"), "table") for kind in (keys.LEDGER, keys.NIGHT)),
    Damage(keys.TABLE, garbled("last_played"), "table"),
    *(Damage(kind, another_type, "player") for kind in (keys.HOLDINGS, keys.MOVEMENTS)),
    *(Damage(keys.PLAYER, garbled(field), "player") for field in ("bankroll", "net", "version", "avatar")),
    Damage(keys.OWNED, another_type, "lease"),
]
# Only the end of a contest writes to these.
IN_A_CONTESTS_WAY = [
    Damage(keys.SEASONS, garbled("1::contests"), "table"),
    Damage(keys.RESULTS, another_type, "table"),
]
# Play has no need of these.
OUT_OF_THE_WAY = [
    *(Damage(kind, bad_entry, "table") for kind in (keys.ROUNDS, keys.SHOES, keys.CHAT)),
    Damage(keys.MOVEMENTS, bad_entry, "player"),
    Damage(keys.HOLDINGS, garbled("another table"), "player"),
    Damage(keys.LATER_TOKENS, another_type, "player"),
    *(Damage(keys.RESULT, garbled(part), "result") for part in ("headline", "summary", "accuracy")),
    Damage(keys.TABLE, garbled("seated"), "table"),
    Damage(keys.CODE, lambda redis, key: redis.set(key, "{bad"), "code"),
    Damage(keys.EPOCH, lambda redis, key: redis.set(key, "{bad")),
]


async def test_no_damaged_value_holds_the_others_up_and_each_is_logged_counted_and_named(own_casino, redis):
    casino = await own_casino(1, "--no-rate-limits")
    code, (ann, bob) = await party_of(casino, ["Ann", "Bob"], "T J Q K " * 24)
    [server], client, table = casino.servers, redis.client, casino.table_id(code)
    ids = {"table": table, "player": bob.person.id, "code": "UNUSED"}

    def strike(damage):
        ids["lease"] = client.hget(keys.TABLE % table, "owner").decode()
        damage.harm(client, key := damage.kind % ids[damage.of] if damage.of else damage.kind)
        return key

    async def failures():
        return sum(await casino.metric("holecard_table_failures_total"))

    async def play_a_round():
        await bob.do("add_chips", amount=100)
        await stand_together([ann, bob], [1000, 1000])

    async def play_a_contest():
        ids["result"] = await finish_contest([ann, bob], [1000, 2000])
        await ann.do("close_contest")
        for each in (ann, bob):
            await each.do("add_chips", amount=50_000)

    async def check_repair(play, *damages):
        logged, counted = len(server.log), await failures()
        struck = [strike(damage) for damage in damages]
        await play()

        async def are_logged():
            return all(keys.DAMAGED.partition("%")[0] + key in server.log[logged:] for key in struck)

        await eventually(are_logged, f"the log to name {struck}")
        assert await failures() >= counted + len(struck)
        # The only faults are the copies that were kept, so the money adds up again.
        named = await audit_faults(redis)
        assert [key in fault for key, fault in zip(sorted(struck), named, strict=True)] == [True] * len(
            struck
        )
        client.delete(*(fault.split()[0] for fault in named))

    await check_repair(play_a_round, *SHARED)
    for damage in IN_THE_WAY:
        await check_repair(play_a_round, damage)
    await check_repair(play_a_contest, *IN_A_CONTESTS_WAY)

    struck = [strike(damage) for damage in OUT_OF_THE_WAY]
    await play_a_round()
    status, out, _ = await invoke_audit(redis)
    assert status == 1
    assert {key: out.count(key) for key in struck} == {key: struck.count(key) for key in struck}


async def test_a_bad_message_on_any_channel_is_logged_and_counted_and_play_goes_on(own_casino, redis):
    casino = await own_casino(1)
    code, (ann, bob) = await party_of(casino, ["Ann", "Bob"])
    await ann.do("chat", text="Hello")
    await bob.until(bob.chat)
    worker = redis.client.pubsub_channels(keys.METRICS % "*")[0].decode().rpartition(":")[2]
    heard = [
        keys.TABLE % casino.table_id(code),
        keys.CHAT % casino.table_id(code),
        keys.PLAYER % ann.person.id,
    ]
    heard += [keys.WORKER % worker, keys.METRICS % worker]
    assert [redis.client.publish(each, "{bad") for each in heard] == [1] * 5

    await stand_together([ann, bob], [1000, 1000])
    assert sum(await casino.metric("holecard_table_failures_total")) == len(heard)
    assert [
        each for each in heard if f"A message on {each} cannot be used" not in casino.servers[0].log
    ] == []


def test_the_audit_knows_the_type_of_every_kind_of_key_that_lasts():
    kinds = {
        kind for kind in vars(keys).values() if str(kind).startswith("holecard:1:") and kind != "holecard:1:"
    }
    assert kinds - TYPES.keys() == {
        keys.COMMAND,
        keys.REFUSAL,
        keys.ODDS,
        keys.PURGE_PAUSE,
        keys.WORKER,
        keys.VOTES,
        keys.AT_TABLE,
        keys.METRICS,
    }


async def test_reports_leave_a_damaged_value_out_and_count_it(own_casino, redis):
    casino = await own_casino(1)
    code, (ann, bob) = await party_of(casino, ["Ann", "Bob"], "T J Q K " * 4)
    await ann.do("configure", listed=True)
    for _ in range(3):
        await stand_together([ann, bob], [1000, 1000])
    result, table, client = (
        await finish_contest([ann, bob], [1000, 2000]),
        casino.table_id(code),
        redis.client,
    )
    for index in (1, -1):
        client.lset(keys.ROUNDS % table, index, "{bad")
    client.lpush(keys.MOVEMENTS % ann.person.id, "{bad")
    for key, field in {
        keys.PLAYER % bob.person.id: "avatar",
        keys.RESULT % result: "headline",
        keys.LEDGER % table: f"{bob.person.id}:best",
        keys.SEASONS % table: f"1:{bob.person.id}:wins",
        keys.TABLE % table: "seated",
    }.items():
        client.hset(key, field, "{bad")

    reports = ["standings", "chart", "rounds", "rounds.jsonl", "results", "season", "review"]
    paths = [f"/api/tables/{code}/{report}" for report in reports]
    for path in (*paths, "/api/tables", "/api/me/movements", f"/api/results/{result}"):
        before = sum(await casino.metric("holecard_table_failures_total"))
        assert (await casino.request("GET", path, ann.person)).status_code == 200, path
        assert sum(await casino.metric("holecard_table_failures_total")) > before, path
    assert [each["round"] for each in (await casino.get(paths[2]))["rounds"]] == [3, 1]
