"""A store that goes back to before a shoe's secret was let out."""

import asyncio
import shutil

import pytest

from holecard.store import keys
from holecard.table.shuffle.proof import check_proof, read_proof
from tests.faults.any_cards import finish_the_hand, into_a_hand
from tests.support.in_process import audit_faults, invoke_holecard
from tests.support.playing import hosted, stand_through
from tests.support.processes import FORKED

STRIP = {"preset": "strip"}


async def reveal_two_shoes(ann):
    """Retire the shoe in use and the next, and return their commitments."""
    commitments = {ann.state[seed]["commitment"] for seed in ("seal", "next_seal")}
    for _ in range(2):
        await stand_through(ann, 1)
        await ann.do("leave")
        await ann.do("sit", buy_in=50_000)
    assert [event["shoe"] for event in ann.events("retire")] == [1, 2]
    return commitments


async def check_new_shoes_are_dealt(casino, code, ann, revealed, last_round):
    await stand_through(ann, 1)
    assert revealed.isdisjoint(ann.state[seed]["commitment"] for seed in ("seal", "next_seal"))
    await ann.do("leave")
    shoes = [read_proof(await casino.get(f"/api/tables/{code}/shoes/{number}")) for number in (1, 2)]
    for shoe in shoes:
        check_proof(shoe)
    assert [shoe.last_round for shoe in shoes] == [last_round, last_round + 1]


def copy_of(client):
    return {key: client.dump(key) for key in client.keys("*") if b":lease:" not in key}


def put_back(client, copy):
    restoring = client.pipeline().flushdb()
    for key, value in copy.items():
        restoring.restore(key, 0, value)
    restoring.execute()


async def test_a_demoted_primary_is_left_and_what_its_successor_has_not_seen_revealed_is_not_dealt(
    group, serve, casino_of, wire_to
):
    await asyncio.to_thread(group.start, replicas=1)
    old, [successor] = group.primary, group.replicas
    address = await wire_to(old.port)
    url = f"redis://127.0.0.1:{address.port}"
    casino = await casino_of(old.client, serve("--redis-url", url, program=FORKED))
    code, ann = await hosted(casino, rules=STRIP, result=0)
    await stand_through(ann, 1)
    await asyncio.to_thread(group.wait_until_whole)
    successor.client.replicaof("NO", "ONE")
    revealed, seq = await reveal_two_shoes(ann), ann.seq

    # The open connections stay with the old one, as they do when a name is pointed elsewhere.
    address.target = successor.port
    old.client.replicaof("127.0.0.1", successor.port)
    await ann.until(lambda: ann.seq < seq)
    await check_new_shoes_are_dealt(casino, code, ann, revealed, last_round=1)
    assert await audit_faults(successor) == []


@pytest.mark.parametrize("found_by", ["its owner", "a feed"])
async def test_data_put_back_under_running_workers_is_noticed(own_casino, redis, found_by):
    casino = await own_casino(2)
    code, ann = await hosted(casino, rules=STRIP, result=0)
    await stand_through(ann, 1)
    copy = copy_of(redis.client)
    revealed = await reveal_two_shoes(ann)
    watcher = await casino.join(code, on=1)
    seq = watcher.seq
    if found_by == "a feed":
        await asyncio.to_thread(casino.servers[0].stop)
        put_back(redis.client, copy)
        await watcher.until(lambda: watcher.seq < seq)
        casino.servers.pop(0)
        ann = await casino.join(code, ann.person)
    else:
        put_back(redis.client, copy)
        # Past the old `seq`, by another way.
        while (await ann.send("add_chips", amount=100)).get("seq", 0) <= seq:
            pass
        stored = await casino.get(f"/api/tables/{code}")
        for viewer in (ann, watcher):
            await viewer.until(lambda viewer=viewer: viewer.state == stored["state"])
    await check_new_shoes_are_dealt(casino, code, ann, revealed, last_round=1)
    assert await audit_faults(redis) == []


@pytest.mark.parametrize("restored", ["files", "backup"])
async def test_after_a_restore_that_no_worker_saw_the_hand_is_finished_and_the_shoes_replaced(
    own_casino, redis, tmp_path, restored
):
    casino = await own_casino(1)
    code, ann = await hosted(casino, rules=STRIP, result=0)
    await into_a_hand(ann)
    before, backup = ann.state, (tmp_path / "backup", "--redis-url", redis.url)
    shutil.copytree(redis.folder, tmp_path / "copy")
    assert (await asyncio.to_thread(invoke_holecard, "backup", *backup))[0] == 0
    await finish_the_hand(ann)
    revealed = await reveal_two_shoes(ann)

    await asyncio.to_thread(casino.servers[0].stop)
    if restored == "files":
        redis.kill()
        shutil.copytree(tmp_path / "copy", redis.folder, dirs_exist_ok=True)
        await asyncio.to_thread(redis.start)
    else:
        redis.client.flushdb()
        assert (await asyncio.to_thread(invoke_holecard, "restore", *backup))[0] == 0
    await asyncio.to_thread(casino.servers[0].start)

    ann = await casino.join(code, ann.person)
    assert (ann.seat["hands"], ann.state["seal"]) == (before["seats"][0]["hands"], before["seal"])
    await finish_the_hand(ann)
    await check_new_shoes_are_dealt(casino, code, ann, revealed, last_round=before["round"])
    assert await audit_faults(redis) == []

    # A table made since has shown nothing, so it deals the shoe that it first commits to.
    _, newcomer = await hosted(casino)
    assert len({state["next_seal"]["commitment"] for state in newcomer.states}) == 1


async def test_a_new_worker_or_connection_changes_no_shoe(own_casino, redis):
    casino = await own_casino(1)
    code, ann = await hosted(casino, rules=STRIP, result=0)
    await stand_through(ann, 1)
    seals = ann.state["seal"], ann.state["next_seal"]
    redis.client.client_kill_filter(_type="normal")
    await asyncio.to_thread(casino.servers[0].stop)
    await asyncio.to_thread(casino.servers[0].start)
    await stand_through(ann := await casino.join(code, ann.person), 1)
    assert (ann.state["seal"], ann.state["next_seal"], redis.client.get(keys.EPOCH)) == (*seals, None)
