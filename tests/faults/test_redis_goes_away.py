import asyncio
import signal
from types import SimpleNamespace

import pytest

from holecard.store import keys
from tests.support.in_process import audit_faults, invoke_holecard
from tests.support.processes import FORKED, PATIENCE, free_port


@pytest.fixture
async def scene(own_casino, redis, wire_to):
    """Ann is on turn, on a worker that does not own her table. Both reach Redis over a wire."""
    wire = await wire_to(redis.port)
    casino = await own_casino(2, through=wire)
    code = await casino.table(cards="2 T 3 8  4 T")
    on_owner = await casino.sit(code)
    ann = await casino.join(code, on_owner.person, on=1)
    await ann.bet()
    await on_owner.turn()
    yield SimpleNamespace(casino=casino, wire=wire, code=code, ann=ann, on_owner=on_owner)
    assert await audit_faults(redis) == []


async def finish(scene):
    """Play to 19 from wherever the hand stands, and check that everyone sees the same win."""
    ann, on_owner = scene.ann, scene.on_owner
    while ann.seat["hands"][0]["total"] < 19:
        await ann.move("hit")
    await ann.move("stand")
    await on_owner.until(lambda: on_owner.seq == ann.seq)
    assert (len(ann.seat["hands"][0]["cards"]), ann.seat["stack"]) == (4, 51_000)
    assert on_owner.state == ann.state


def statuses(client):
    return [frame["available"] for frame in client.frames if frame["type"] == "status"]


@pytest.mark.parametrize("outage", ["killed", "frozen", "memory full", "read-only", "short of replicas"])
async def test_during_an_outage_viewers_are_told_readyz_fails_and_afterwards_all_resumes(
    scene, redis, outage
):
    begin, end = {
        "killed": (redis.kill, redis.start),
        "frozen": (
            lambda: redis.process.send_signal(signal.SIGSTOP),
            lambda: redis.process.send_signal(signal.SIGCONT),
        ),
        "memory full": (
            lambda: redis.client.config_set("maxmemory", 1),
            lambda: redis.client.config_set("maxmemory", 0),
        ),
        "read-only": (
            lambda: redis.client.replicaof("127.0.0.1", free_port()),
            lambda: redis.client.replicaof("NO", "ONE"),
        ),
        "short of replicas": (
            lambda: redis.client.config_set("min-replicas-to-write", 1),
            lambda: redis.client.config_set("min-replicas-to-write", 0),
        ),
    }[outage]
    casino, ann = scene.casino, scene.ann
    turn = await ann.turn()
    begin()
    await ann.until(lambda: statuses(ann) == [False])
    await casino.readiness(503, on=1)
    assert (await casino.get("/healthz"))["status"] == "ok"
    # A worker cannot tell a Redis that is gone from a link of its own that is.
    is_gone = outage in ("killed", "frozen")
    if is_gone:
        assert (await ann.closed(), await scene.on_owner.closed()) == (1013, 1013)
    else:
        assert (await ann.send("move", id="hit", turn=turn["id"], move="hit"))["code"] == "unavailable"
    if outage != "frozen":
        assert (await casino.request("POST", "/api/players", json={"name": "Bob"})).status_code == 503

    end()
    for on in (0, 1):
        await casino.readiness(200, on=on)
    if is_gone:
        scene.on_owner, ann = [await casino.join(scene.code, ann.person, on=on) for on in (0, 1)]
        scene.ann = ann
    else:
        await ann.until(lambda: statuses(ann)[-1])
    await ann.do("move", id="hit", turn=turn["id"], move="hit")
    await finish(scene)
    assert sum(await casino.metric("holecard_table_failures_total")) == 0


async def test_play_goes_on_after_connections_are_cut_or_go_silent_and_scripts_are_flushed(scene, redis):
    for fault in (scene.wire.cut, lambda: (scene.wire.die(), scene.wire.revive()), redis.client.script_flush):
        fault()
        await scene.ann.do("add_chips", amount=100)
    assert scene.ann.seat["pending_chips"] == 300
    await finish(scene)


async def test_a_commit_whose_reply_is_lost_is_applied_once_and_acknowledged(scene):
    for command, fields in (("add_chips", {"amount": 500}), ("move", {"turn": 1, "move": "hit"})):
        scene.wire.lose_reply_to(b"command_key")
        await scene.ann.do(command, **fields)
    assert scene.wire.replies_lost == 2
    assert (scene.ann.seat["hands"][0]["total"], scene.ann.seat["pending_chips"]) == (9, 500)
    await finish(scene)


async def test_a_lost_diff_is_made_up_for_whether_or_not_another_follows(scene):
    ann = scene.ann
    scene.wire.lose_messages_with(b'"diff"')
    await ann.send("add_chips", amount=100)
    scene.wire.lose_messages_with(None)
    await ann.do("add_chips", amount=100)

    scene.wire.lose_messages_with(b"holecard")
    await scene.on_owner.do("add_chips", amount=100)
    await ann.until(lambda: ann.seat["pending_chips"] == 300 and ann.me["bankroll"] == 949_700)
    assert scene.wire.messages_lost >= 4
    scene.wire.lose_messages_with(None)
    await finish(scene)


@pytest.mark.parametrize("lost", [b"_RelayedOrder", b"_Reply"])
async def test_a_relayed_command_or_its_answer_that_is_lost_is_asked_again(scene, lost):
    scene.wire.lose_messages_with(lost)
    hit = asyncio.create_task(scene.ann.move("hit"))
    async with asyncio.timeout(30):
        while scene.wire.messages_lost < 2:
            await asyncio.sleep(0.02)
    scene.wire.lose_messages_with(None)
    await hit
    assert scene.ann.seat["hands"][0]["total"] == 9


def test_a_newer_format_is_refused_untouched(redis, serve):
    redis.client.set(keys.FORMAT_KEY, keys.FORMAT + 1)
    writes, server = (
        redis.client.info()["rdb_changes_since_last_save"],
        serve("--redis-url", redis.url, program=FORKED),
    )
    status, _, err = invoke_holecard("audit", "--redis-url", redis.url)
    assert (status, server.process.wait(PATIENCE), server.log) == (1, 1, err)
    assert (len(err.splitlines()), "upgrade Holecard" in err) == (1, True)
    assert redis.client.info()["rdb_changes_since_last_save"] == writes
