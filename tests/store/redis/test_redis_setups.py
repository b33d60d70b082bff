"""The Redis that an owner may bring: its URL, its user, its mode and its other databases."""

import asyncio

import pytest

from holecard.api.app import create_app
from holecard.api.settings import Settings
from holecard.cli.serve import prepare_store
from holecard.store.errors import StoreUnavailable, StoreUnusable
from holecard.store.redis.database import Database
from holecard.store.redis.urls import read_url
from tests.support.clients import eventually
from tests.support.in_process import invoke_holecard
from tests.support.playing import hosted
from tests.support.processes import FORKED, RedisProcess, free_port


def test_valkey_and_sentinel_urls_are_read():
    assert read_url("valkey://host:1/2") == read_url("redis://host:1/2")
    assert read_url("valkeys://host") == read_url("rediss://host") != read_url("redis://host")
    assert read_url("redis://host?protocol=2&decode_responses=False") == read_url("redis://host")
    url = read_url("valkeys+sentinel://ann:p%2Fw@one,[::1]:7/my%20cards/3?sentinel_password=other")
    assert (url.sentinels, url.name) == ((("one", 26379), ("::1", 7)), "my cards")
    primary = url.new_connection()
    assert (type(primary).__name__, primary.username, primary.password, primary.db) == (
        "SSLConnection",
        "ann",
        "p/w",
        3,
    )
    assert (url.sentinel_login, "p/w" in repr(url)) == ({"password": "other"}, False)


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("redis://:secret@127.0.0.1:1?protocol=3", "Take protocol out"),
        ("redis://:secret@127.0.0.1:1?decode_responses=True", "Take decode_responses out"),
        ("redis+sentinel://:secret@127.0.0.1:1/cards?protocol=3", "Take protocol out"),
        ("redis+sentinel://:secret@127.0.0.1:1", "HOST:26379/NAME"),
        ("redis+sentinel://:secret@127.0.0.1:1,/cards", "must look like"),
        ("redis+sentinel://:secret@127.0.0.1:port/cards", "must look like"),
    ],
)
def test_a_url_that_cannot_work_gets_one_line_without_its_password(url, cause):
    status, _, told = invoke_holecard("audit", "--redis-url", url)
    assert (status, len(told.splitlines()), cause in told, "secret" in told) == (1, 1, True, False)


async def test_a_redis_that_cannot_be_served_is_refused_untouched(redis, tmp_path):
    for user, rights, replicas, cause in (
        ("deaf", "resetchannels", 0, "Add &holecard:"),
        ("mute", "&* -publish", 0, "Add &holecard:"),
        ("narrow", "&holecard:1:worker:*", 0, "Add &holecard:"),
        ("hasty", "&* -wait", 1, "needs the command WAIT"),
    ):
        redis.client.execute_command(f"ACL SETUSER {user} on >word ~* +@all {rights}")
        with pytest.raises(StoreUnusable, match=cause):
            await prepare_store(f"redis://{user}:word@127.0.0.1:{redis.port}", replicas)
    assert redis.client.dbsize() == 0

    cluster = RedisProcess(
        tmp_path / "cluster", "--cluster-enabled", "yes", "--cluster-port", str(free_port())
    )
    try:
        with pytest.raises(StoreUnusable, match="is a cluster"):
            await prepare_store(cluster.url, 0)
    finally:
        cluster.kill()


@pytest.mark.parametrize(
    ("setting", "unsafe", "safe", "is_in_info"),
    [
        ("appendonly", "no", "yes", True),
        ("appendfsync", "everysec", "always", False),
        ("no-appendfsync-on-rewrite", "yes", "no", False),
        ("maxmemory-policy", "volatile-lru", "noeviction", True),
    ],
)
async def test_a_redis_that_can_lose_data_is_refused_with_the_setting_to_change(
    redis, capsys, setting, unsafe, safe, is_in_info
):
    redis.client.config_set(setting, unsafe)
    urls = {}
    for closed in ("config", "info"):
        redis.client.execute_command(f"ACL SETUSER no-{closed} on >word ~* &* +@all -{closed}")
        urls[closed] = f"redis://no-{closed}:word@127.0.0.1:{redis.port}"
    remedy = f"Set {setting} {safe}\\. .*--allow-data-loss"

    for url in (redis.url, urls["info"], *[urls["config"]] * is_in_info):
        with pytest.raises(StoreUnusable, match=remedy):
            await prepare_store(url, None)
    app = create_app(Settings(redis.url))
    with pytest.raises(StoreUnusable, match=remedy):
        async with app.router.lifespan_context(app):
            pass
    assert redis.client.dbsize() == 0

    await prepare_store(urls["config"], None, allow_data_loss=is_in_info)
    assert "appendfsync, no-appendfsync-on-rewrite could not be read" in capsys.readouterr().err


def test_a_stock_redis_is_served_only_when_data_loss_is_allowed(redis, serve):
    safe = serve("--redis-url", redis.url, program=FORKED).ready()
    assert "Warning" not in safe.log
    redis.client.config_set("appendonly", "no", "appendfsync", "everysec")
    refused = serve("--redis-url", redis.url, program=FORKED)
    allowed = serve("--redis-url", redis.url, "--allow-data-loss", program=FORKED)
    assert (refused.process.wait(30), len(refused.log.splitlines())) == (1, 1)
    for server in (refused, allowed.ready()):
        assert "Set appendonly yes, appendfsync always." in server.log


def test_replicas_with_the_private_redis_are_refused(serve, folder):
    server = serve("--data-dir", folder, "--replicas", 1, program=FORKED)
    assert (server.process.wait(30), len(server.log.splitlines())) == (1, 1)
    assert "--replicas needs a Redis that has replicas" in server.log


async def test_a_copy_in_another_database_stays_apart(redis, serve, casino_of):
    servers = [
        serve("--redis-url", f"valkey://127.0.0.1:{redis.port}/{db}", program=FORKED) for db in (0, 1, 1)
    ]
    original, copy = await casino_of(redis.client, servers[0]), await casino_of(None, *servers[1:])
    code, ann = await hosted(original)
    for key in redis.client.keys("*"):
        redis.client.copy(key, key, destination_db=1, replace=True)
    twin, far_twin = [await copy.join(code, ann.person, on=on) for on in (0, 1)]

    for casino, client, name, amount in ((copy, twin, "Twin", 100), (original, ann, "Ann", 700)):
        await client.do("add_chips", amount=amount)
        await client.do("chat", text=name)
        await client.do("react", emoji="👏")
        await casino.request("POST", "/api/me/name", client.person, json={"name": name})
    await far_twin.do("add_chips", amount=100)
    for client, name, stack in ((twin, "Twin", 50_200), (far_twin, "Twin", 50_200), (ann, "Ann", 50_700)):
        await client.do("chat", text="Bye")
        await client.until(lambda client=client: "Bye" in client.chat())
        seen = client.seat["stack"], client.me["name"], client.chat()[0], len(client.received("reaction"))
        assert seen == (stack, name, name, 1)
    assert [await casino.metric("holecard_redis_up") for casino in (original, copy)] == [[1], [1, 1]]

    # Each of these tells a table's viewers, or a player's sockets, to let go of something.
    assert (await copy.request("POST", "/api/me/delete", ann.person, json={})).json()["finished"]
    assert await far_twin.closed() == 4410
    url = f"valkey://127.0.0.1:{redis.port}/1"
    assert (await asyncio.to_thread(invoke_holecard, "tables", "delete", code, "--yes", "--redis-url", url))[
        0
    ] == 0
    await ann.do("chat", text="Still here")
    await ann.until(lambda: "Still here" in ann.chat())
    seen = ann.chat(), ann.me["name"], ann.seat["name"], len(ann.received("snapshot"))
    assert seen == (["Ann", "Bye", "Still here"], "Ann", "Ann", 1)


async def test_a_server_with_no_table_writes_nothing_and_a_commit_waits_for_no_replica(own_casino, redis):
    casino = await own_casino(2)

    def calls(command):
        return redis.client.info("commandstats").get(f"cmdstat_{command}", {"calls": 0})["calls"]

    async def has_gone_round():
        return calls("evalsha") > scripts + 20

    written, scripts = redis.client.info()["aof_current_size"], calls("evalsha")
    await eventually(has_gone_round)
    await casino.readiness(200)
    assert redis.client.info()["aof_current_size"] == written

    _, ann = await hosted(casino)
    published = calls("publish")
    await ann.do("away", away=True)
    assert (calls("publish") - published, calls("wait")) == (1, 0)


async def test_closing_fails_a_command_that_has_only_just_been_asked(redis):
    async with Database(redis.url) as database, asyncio.timeout(30):
        asking = asyncio.create_task(database.call("PING"))
        await asyncio.sleep(0)
        await database.close()
        with pytest.raises(StoreUnavailable):
            await asking
        assert await database.call("PING") == b"PONG"
