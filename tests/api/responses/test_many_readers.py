"""What a crowd of readers costs, counted in reads of Redis. `tools/bench/readers.py` has the seconds."""

import asyncio
import json
import re
import signal
import socket
from collections import Counter
from contextlib import contextmanager
from itertools import takewhile

import httpx
import pytest
from starlette.routing import WebSocketRoute

from holecard.api.app import create_app
from holecard.api.settings import Settings
from holecard.store import keys
from tests.support.clients import eventually
from tests.support.every_route import OTHERS, REPORTS, VARIED, Scene
from tests.support.long_history import write_past, write_rounds
from tests.support.processes import PATIENCE

CROWD = 96
SEATS, GROUPS, ROUNDS = 20, 12, 60


def test_every_route_is_asked_by_a_crowd():
    served = {
        f"{method} {route.path}"
        for route in create_app(Settings("redis://127.0.0.1:1")).routes
        for method in ({"SOCKET"} if isinstance(route, WebSocketRoute) else route.methods - {"HEAD"})
    }
    asked = {re.split(r"[?,]", name)[0] for name in REPORTS | VARIED | OTHERS}
    assert served == asked, "Say in tests/support/every_route.py how a crowd asks for it."


async def long_lived_table(casino, url):
    host = await casino.person()
    code = await casino.table(host, rules={"preset": "party"})
    past = await write_past(
        casino.redis, url, code, host.id, seats=SEATS, groups=GROUPS, rounds=ROUNDS, results=3
    )
    return Scene(code, host.token, past, [], [])


@contextmanager
def commands_sent(client):
    """Counts, by their text, the commands that Redis is given during the block. Scripts' own start `lua`."""
    sent = Counter()
    with client.monitor() as monitor:
        yield sent
        client.echo("the end")
        for each in takewhile(lambda each: each["command"] != "ECHO the end", monitor.listen()):
            sent["lua " * (each["client_type"] == "lua") + each["command"]] += 1


def ask_at_once(server, ask, scene):
    links = [socket.create_connection(("127.0.0.1", server.port), PATIENCE) for _ in range(CROWD)]
    # Connections are accepted in order, so by this answer all have been.
    httpx.get(f"{server.url}/healthz", trust_env=False, verify=False, timeout=PATIENCE)
    server.process.send_signal(signal.SIGSTOP)
    try:
        for number, link in enumerate(links):
            link.sendall(ask(scene, number).as_sent(number))
    finally:
        server.process.send_signal(signal.SIGCONT)
    status = ask(scene, 0).status
    for link in links:
        answer = b""
        while not (status == 101 and b"snapshot" in answer) and (more := link.recv(1 << 20)):
            answer += more
        assert answer.startswith(b"HTTP/1.1 %d" % status), answer[:500]
    for link in links:
        link.close()


async def test_a_crowd_that_asks_for_any_report_shares_its_reads(own_casino, redis):
    casino = await own_casino(1, "--no-rate-limits")
    scene = await long_lived_table(casino, redis.url)
    # All but what names the caller or the code, and a worker's own upkeep.
    is_a_report = re.compile(
        rf"(?!lua ).*({scene.past.table_id[:8]}|feed|:listed|:holdings|:movements|CHANNELS)"
    )
    for name, ask in REPORTS.items():
        with commands_sent(redis.client) as sent:
            await asyncio.to_thread(ask_at_once, casino.servers[0], ask, scene)
        repeats = {command: count for command, count in sent.items() if is_a_report.match(command)}
        assert 0 < max(repeats.values(), default=0) <= CROWD // 3, (name, Counter(repeats).most_common(1))


async def test_standings_that_are_being_asked_for_all_the_time_show_each_acknowledged_command(
    casino, shared_processes
):
    scene = await long_lived_table(casino, shared_processes[0].url)
    table = f"/api/tables/{scene.code}"
    ann, is_over = await casino.sit(scene.code), False

    async def keep_asking(path):
        while not is_over:
            await casino.request("GET", f"{table}/{path}", on=1)

    crowd = asyncio.gather(*map(keep_asking, ["standings", "ledger.csv"] * 2))
    for chips in range(50_100, 51_000, 100):
        await ann.do("add_chips", amount=100)
        assert (await casino.get(f"{table}/standings", on=1))["night"]["on_table"] == chips
        assert f'"Ann",{chips / 100:.2f},' in (await casino.request("GET", f"{table}/ledger.csv", on=1)).text
    is_over = True
    await crowd


async def test_pages_add_up_to_the_whole(casino, shared_processes):
    scene = await long_lived_table(casino, shared_processes[0].url)
    table = f"/api/tables/{scene.code}"
    usual, rest = [await casino.get(f"{table}/standings{query}") for query in ("", "?offset=200&limit=50")]
    rows = usual["all_time"]["players"] + rest["all_time"]["players"]
    assert sorted(row["player"] for row in rows) == scene.past.players
    assert [row["net"] for row in rows] == sorted((row["net"] for row in rows), reverse=True)
    assert rest["all_time"]["house"] == usual["all_time"]["house"] == -sum(row["net"] for row in rows)
    assert set(rest["avatars"]) == {row["player"] for row in rows[200:]}

    page = await casino.get(f"{table}/results?limit=3")
    assert ([each["id"] for each in page["results"]], page["more"]) == (
        [scene.past.night, *scene.past.results[:2]],
        True,
    )

    stored = casino.redis.lrange(keys.ROUNDS % scene.past.table_id, 0, -1)
    for after in (0, 7, ROUNDS, ROUNDS + 1):
        download = await casino.request("GET", f"{table}/rounds.jsonl?after={after}")
        assert download.content == b"".join(line + b"\n" for line in stored[after:])
    newest_first = [json.loads(line) for line in reversed(stored)]
    assert (await casino.get(f"{table}/rounds?limit=100"))["rounds"] == newest_first
    assert (await casino.get(f"{table}/rounds?limit=40&before={ROUNDS + 11}"))["rounds"] == newest_first[:30]

    for query in ("standings?limit=201", "standings?offset=-1", "results?limit=0", "rounds.jsonl?after=x"):
        refused = await casino.request("GET", f"{table}/{query}")
        assert (refused.status_code, "must be a whole number" in refused.text) == (400, True)

    # Large enough to be held only compressed.
    plain, packed = [
        await casino.request("GET", f"{table}/standings", headers={"Accept-Encoding": encoding})
        for encoding in ("identity", "gzip")
    ]
    assert (
        plain.content == packed.content and len(plain.content) == int(plain.headers["content-length"]) > 2**16
    )


async def test_a_chart_reads_only_the_rounds_that_are_new_and_is_the_same_as_one_drawn_afresh(
    own_casino, redis
):
    casino = await own_casino(2)
    scene = await long_lived_table(casino, redis.url)
    chart = f"/api/tables/{scene.code}/chart"
    await casino.get(chart)
    write_rounds(redis.client, scene.past.table_id, range(ROUNDS + 1, ROUNDS + 4), SEATS, GROUPS)
    redis.client.ltrim(keys.ROUNDS % scene.past.table_id, 3, -1)
    await casino.sit(scene.code)
    with commands_sent(redis.client) as sent:
        drawn = await casino.get(chart)
    assert sum(count for command, count in sent.items() if command.startswith("lua LINDEX")) == 3
    assert drawn == await casino.get(chart, on=1) and drawn["rounds"] == list(range(3, ROUNDS + 4))


@pytest.mark.parametrize("mishap", ["Redis goes away", "the rounds are dropped"])
async def test_a_download_is_read_only_as_it_is_taken_and_cannot_seem_whole_if_it_is_not(
    own_casino, redis, mishap
):
    casino = await own_casino(1)
    table_id = casino.table_id(code := await casino.table())
    # Several times what the system's buffers hold.
    redis.client.config_set("appendonly", "no")
    redis.client.rpush(keys.ROUNDS % table_id, *[b'{"pad":"%b"}' % (b"x" * 40_000)] * 1000)
    redis.client.hset(keys.TABLE % table_id, "rounds", 1000)
    counts = []

    async def reading_has_stopped():
        await casino.readiness(200)
        counts.append(redis.client.info("commandstats").get("cmdstat_lindex", {"calls": 0})["calls"])
        return counts[-1] and counts[-5:] == counts[-1:] * 5

    async with casino.http.stream(
        "GET", f"{casino.servers[0].url}/api/tables/{code}/rounds.jsonl"
    ) as download:
        assert await eventually(reading_has_stopped) and counts[-1] < 500
        if mishap == "Redis goes away":
            redis.kill()
        else:
            redis.client.ltrim(keys.ROUNDS % table_id, 600, -1)
        with pytest.raises(httpx.RemoteProtocolError):
            await download.aread()
