"""What is deleted leaves Redis's files too."""

import asyncio
import time

import psutil
import pytest

from holecard.store import keys
from holecard.store.redis.private_server import private_redis
from tests.support.clients import eventually
from tests.support.in_process import invoke_holecard
from tests.support.playing import stand_through
from tests.support.processes import FORKED, RedisProcess, has_ended, private_client, wait_for

pytestmark = pytest.mark.slow


def on_disk(folder, *words):
    """Those of the words that are in any file. A compressed snapshot would hide them."""
    contents = [path.read_bytes() for path in folder.rglob("*") if path.is_file()]
    return [word for word in words if any(word.encode() in content for content in contents)]


def assert_no_snapshot(folder):
    starts = [path.read_bytes()[:5] for path in folder.rglob("*") if path.is_file()]
    assert not {b"REDIS", b"VALKE"} & set(starts)


async def evening_of(casino, name):
    """A table, and its owner, whose name is in its own name, its history, its chat and a refusal."""
    person = await casino.person(name)
    code = await casino.table(person, result=0)
    await (client := await casino.join(code, person)).do("sit", buy_in=50_000)
    await stand_through(client, 1)
    await client.do("chat", text=f"Said by {name}")
    await client.do("configure", name=f"Den of {name}")
    assert name in (await client.send("configure", timers={name: 1}))["message"]
    return code, person


async def post(casino, path, person):
    assert (await casino.request("POST", path, person, json={})).json()["finished"]


async def holecard(*arguments):
    status, _, err = await asyncio.to_thread(invoke_holecard, *arguments)
    assert status == 0, err
    return err


async def test_a_deletion_by_any_route_leaves_the_disk(serve, casino_of, folder):
    for stray in ("damaged-20260101-x.aof", "temp-rewriteaof-bg-1.aof"):
        (folder / stray).write_text("Zebedee")
    casino = await casino_of(private_client(folder), server := serve("--data-dir", folder, program=FORKED))
    names = ["Zebedee", "Quirin", "Xanthe", "Ysolde", "Wystan"]
    evenings = await asyncio.gather(*(evening_of(casino, name) for name in names))
    (_, zebedee), (table, quirin), _, (other_table, _), _ = evenings
    said = [f"{start} {name}" for name in names for start in ("Said by", "Den of")]
    assert on_disk(folder, *names, *said) == names + said

    # As just after another rewrite. A table's owner is answered without waiting for the next.
    casino.redis.set(keys.PURGE_PAUSE, 1)
    await post(casino, f"/api/tables/{table}/close", quirin)
    casino.redis.delete(keys.PURGE_PAUSE)
    await eventually(lambda: asyncio.to_thread(lambda: not casino.redis.exists(keys.PURGE)))
    assert on_disk(folder, *said) == said[:2] + said[4:]

    # The other routes answer only once it is done.
    casino.redis.delete(keys.PURGE_PAUSE)
    await asyncio.gather(
        post(casino, "/api/me/delete", zebedee),
        holecard("players", "delete", "Xanthe", "--yes", "--data-dir", folder),
    )
    server.kill()
    assert on_disk(folder, *names, *said) == ["Quirin", "Ysolde", "Wystan", *said[6:]]

    await holecard("tables", "delete", other_table, "--yes", "--data-dir", folder)
    assert (on_disk(folder, *said), (folder / "redis.sock").exists()) == (said[8:], False)
    assert_no_snapshot(folder)


async def test_a_deletion_that_a_crash_cut_off_leaves_the_disk_at_the_next_start(serve, casino_of, folder):
    casino = await casino_of(private_client(folder), server := serve("--data-dir", folder, program=FORKED))
    person = await casino.person("Zebedee")
    # As after another deletion, so that this one has to wait.
    casino.redis.set(keys.PURGE_PAUSE, 1)
    deleting = asyncio.create_task(casino.request("POST", "/api/me/delete", person, json={}))
    await eventually(lambda: asyncio.to_thread(casino.redis.exists, keys.PURGE))
    redis = psutil.Process(casino.redis.info()["process_id"])
    server.kill()
    casino.redis.delete(keys.PURGE_PAUSE)
    redis.kill()
    await asyncio.gather(deleting, return_exceptions=True)
    wait_for(lambda: has_ended(redis), "Redis to end")
    assert on_disk(folder, "Zebedee")

    await asyncio.to_thread(server.start)
    wait_for(lambda: not casino.redis.exists(keys.PURGE), "the rewrite")
    assert not on_disk(folder, "Zebedee")
    assert_no_snapshot(folder)


def test_the_private_redis_is_not_stopped_with_a_deletion_still_in_its_files(folder):
    with private_redis(folder):
        private_client(folder).pipeline().set("x", "Zebedee").delete("x").hset(
            keys.PURGE, "x", "player"
        ).execute()
        assert on_disk(folder, "Zebedee")
    assert not on_disk(folder, "Zebedee")


async def test_a_redis_of_ones_own_and_its_replica_rewrite_once_for_many_deletions(
    tmp_path, serve, casino_of
):
    # Uncompressed, so that a search finds a name.
    options = ("--rdbcompression", "no", "--save", "3600 1", "--repl-diskless-sync-delay", "0")
    primary = RedisProcess(tmp_path / "primary", *options)
    replica = RedisProcess(tmp_path / "replica", *options, "--replicaof", "127.0.0.1", str(primary.port))
    try:
        servers = [serve("--redis-url", primary.url, "--no-rate-limits", program=FORKED) for _ in range(2)]
        casino = await casino_of(primary.client, *servers)
        *crowd, last = [await casino.person(f"Zebedee {number}") for number in range(20)] + [
            await casino.person("Quirin")
        ]
        wait_for(lambda: replica.client.exists(keys.PLAYER % last.id), "the replica")
        for redis in (primary, replica):
            redis.client.save()
            assert b"Zebedee" in (redis.folder / "dump.rdb").read_bytes()
        before, started = primary.client.info()["aof_rewrites"], time.monotonic()

        answers = await asyncio.gather(
            *(
                casino.request("POST", "/api/me/delete", each, on=n % 2, json={})
                for n, each in enumerate(crowd)
            )
        )
        assert {answer.status_code for answer in answers} == {200}
        wait_for(lambda: not primary.client.exists(keys.DELETIONS, keys.PURGE), "the rewrite")
        for redis in (primary, replica):
            assert on_disk(redis.folder, "Zebedee", "Quirin") == ["Quirin"]
        assert primary.client.info()["aof_rewrites"] - before <= 1 + (time.monotonic() - started) / 3

        primary.client.execute_command("ACL SETUSER default -bgrewriteaof")
        primary.client.delete(keys.PURGE_PAUSE)
        await post(casino, "/api/me/delete", last)
        assert "did not rewrite its files when asked" in servers[0].log + servers[1].log
    finally:
        for redis in (primary, replica):
            redis.kill()
