"""The primary is killed twice by default. HOLECARD_FAILOVERS gives another number."""

import asyncio
import os
import re
import statistics
import time
from random import Random

import pytest

from holecard.store import keys
from holecard.table.shuffle.proof import check_proof, read_proof
from tests.faults.chaos import check_viewers_agree, seat_gamblers
from tests.faults.sentinel_group import NAME, cut_replicas_off
from tests.support.clients import Person, eventually
from tests.support.in_process import audit_faults, invoke_holecard
from tests.support.playing import hosted
from tests.support.processes import FORKED, free_port

FAILOVERS = int(os.environ.get("HOLECARD_FAILOVERS", 2))
TABLES = 4


class Room:
    """What the gamblers have been told, to hold against what a Redis has."""

    def __init__(self, casino, gamblers):
        self.gamblers, self._checked = gamblers, set()
        self.ids = {gambler.code: casino.table_id(gambler.code) for gambler in gamblers}

    def acks(self, code):
        return sum(len(gambler.acks) for gambler in self.gamblers if gambler.code == code)

    async def plays_on(self, commands):
        before = {code: self.acks(code) for code in self.ids}

        async def all_have():
            return all(self.acks(code) >= count + commands for code, count in before.items())

        await eventually(all_have, "every table to play on")

    def seqs_shown(self):
        shown = dict.fromkeys(self.ids, 0)
        for gambler in self.gamblers:
            shown[gambler.code] = max(shown[gambler.code], *(client.seq for client in gambler.clients))
        return shown

    def seqs_held_by(self, server):
        return {code: int(server.client.hget(keys.TABLE % each, "seq")) for code, each in self.ids.items()}

    def check_acks_are_held_by(self, server):
        acked = {
            keys.COMMAND % (self.ids[gambler.code], gambler.person.id, command_id): b"%d" % seq
            for gambler in self.gamblers
            for command_id, seq in gambler.acks.items()
        }
        # Each once, since Redis forgets a command's id after some minutes.
        new = sorted(acked.keys() - self._checked)
        assert server.client.mget(new) == [acked[key] for key in new]
        self._checked.update(new)


@pytest.mark.longest
async def test_when_the_primary_is_killed_in_play_nothing_acknowledged_or_shown_is_undone(
    group, serve, casino_of
):
    await asyncio.to_thread(group.start, replicas=2)
    await asyncio.to_thread(group.watch, 3)
    options = ("--redis-url", group.url, "--no-rate-limits")
    casino = await casino_of(group.primary.client, *[serve(*options, program=FORKED) for _ in range(3)])
    room = Room(casino, await seat_gamblers(casino, TABLES, seed=1))
    stop, random, pauses = asyncio.Event(), Random(1), []

    async with asyncio.TaskGroup() as playing:
        for gambler in room.gamblers:
            playing.create_task(gambler.play(stop))
        for number in range(FAILOVERS):
            await room.plays_on(commands=random.randrange(5, 15))
            # On loopback the replicas are hardly ever behind, so every other time they are made to be.
            if number % 2:
                cut_replicas_off(group.primary)
                await asyncio.sleep(random.uniform(0.1, 0.6))
            (killed := group.primary).kill()
            await casino.readiness(503)
            shown = room.seqs_shown()
            held = {replica: room.seqs_held_by(replica) for replica in group.replicas}

            await asyncio.to_thread(group.wait_for_promotion)
            promoted_at = time.monotonic()
            await room.plays_on(commands=1)
            pauses.append(time.monotonic() - promoted_at)
            assert [code for code, seq in shown.items() if seq > held[group.primary][code]] == []
            room.check_acks_are_held_by(group.primary)
            assert await audit_faults(group) == []
            if number + 1 < FAILOVERS:
                await asyncio.to_thread(group.bring_back, killed)
        stop.set()

    rounds, shoes = await check_viewers_agree(casino, room.gamblers), 0
    for code in room.ids:
        state = (await casino.get(f"/api/tables/{code}"))["state"]
        for shoe in range(1, (state["seal"] or state["next_seal"])["shoe"]):
            check_proof(read_proof(await casino.get(f"/api/tables/{code}/shoes/{shoe}")))
            shoes += 1
    assert shoes
    assert sum(await casino.metric("holecard_table_failures_total")) == 0
    print(
        f"\n{FAILOVERS} failovers, {rounds:,} rounds, {shoes:,} shoes, "
        f"{sum(map(room.acks, room.ids)):,} acknowledged commands. From the promotion until every table "
        f"played: median {statistics.median(pauses):.1f} s, worst {max(pauses):.1f} s"
    )


@pytest.fixture
async def lagging(request, group, serve, casino_of, wire_to):
    """Ann is seated, and a watcher is on another worker, when the one replica is cut off."""
    await asyncio.to_thread(group.start, replicas=1)
    address = await wire_to(group.primary.port)
    options = ("--redis-url", f"redis://127.0.0.1:{address.port}", "--replicas", request.param)
    casino = await casino_of(group.primary.client, *[serve(*options, program=FORKED) for _ in range(2)])
    code, ann = await hosted(casino)
    watcher = await casino.join(code, ann.person, on=1)
    await ann.do("chat", text="Hello")
    await asyncio.to_thread(group.wait_until_whole)

    async def fail_over():
        group.primary.kill()
        [group.primary] = group.replicas
        group.primary.client.replicaof("NO", "ONE")
        address.target = group.primary.port
        await asyncio.to_thread(group.bring_back, *group.replicas)

    cut_replicas_off(group.primary)
    return casino, code, ann, watcher, fail_over


@pytest.mark.parametrize("lagging", [0], indirect=True)
async def test_without_replicas_a_failover_undoes_what_was_acknowledged_and_shown(lagging, group):
    _, _, ann, watcher, fail_over = lagging
    ack = await ann.do("add_chips", amount=700)
    await watcher.until(lambda: watcher.seat["stack"] == 50_700 and watcher.me["bankroll"] == 949_300)

    await fail_over()
    await watcher.until(lambda: watcher.seat["stack"] == 50_000 and watcher.me["bankroll"] == 950_000)
    assert not group.primary.client.keys(keys.COMMAND % ("*", "*", ack["id"]))
    assert await audit_faults(group.primary) == []


@pytest.mark.parametrize("lagging", [1], indirect=True)
async def test_with_replicas_what_they_lack_is_neither_acknowledged_nor_shown_nor_served(
    lagging, group, serve
):
    casino, code, ann, watcher, fail_over = lagging
    account, table = keys.PLAYER % ann.person.id, keys.TABLE % casino.table_id(code)
    # As any script would, whoever runs it.
    told = f'{{"id": "{ann.person.id}", "name": "Undone", "bankroll": 1, "version": 99}}'
    group.primary.client.pipeline().hset(account, "name", "Undone").publish(account, told).execute()
    answers = await asyncio.gather(
        ann.send("add_chips", id="chips", amount=700), watcher.send("chat", id="line", text="Undone")
    )
    assert (await watcher.send("chat", id="line", text="Undone"))["code"] == "unavailable"
    assert [answer.get("code") for answer in answers] == ["unavailable"] * 2
    assert group.primary.client.hget(table, "chat") == b"2"
    reads = [
        casino.request("GET", path, ann.person) for path in ("/api/me", f"/api/tables/{code}", "/readyz")
    ]
    changes = [f"/api/me/{each}" for each in ("name", "link", "recovery-code", "sign-out-others", "delete")]
    writes = [
        casino.request("POST", path, ann.person, json={"name": "Undone"})
        for path in (*changes, "/api/players", f"/api/tables/{code}/close")
    ]
    assert {answer.status_code for answer in await asyncio.gather(*reads, *writes)} == {503}
    store = ("--redis-url", group.primary.url, "--replicas", 1)
    for command in (("players", "link"), ("players", "delete", "--yes"), ("tables", "delete", "--yes")):
        status, _, told = await asyncio.to_thread(invoke_holecard, *command, "Ann", *store)
        assert (status, "has 0 of the 1 replicas" in told) == (1, True)
    late = serve(*store, program=FORKED)

    async def has_said_why():
        return "has 0 of the 1 replicas" in late.log and "play is on hold: 0 of its replicas" in late.log

    await eventually(has_said_why)
    assert {state["seats"][0]["stack"] for state in watcher.states} == {50_000}

    await fail_over()
    await ann.do("add_chips", id="chips", amount=700)
    await watcher.until(lambda: watcher.seat["stack"] == 50_700 and watcher.me["bankroll"] == 949_300)
    assert "Undone" not in str(ann.frames + watcher.frames)
    assert await audit_faults(group.primary) == []


async def test_the_owners_commands_work_through_sentinel_and_wait_for_replicas(
    group, serve, casino_of, tmp_path
):
    await asyncio.to_thread(group.start, replicas=1)
    await asyncio.to_thread(group.watch, 1)
    first, second = group.url, group.url.replace("redis", "valkey") + "/1"
    options = ("--password", "open sesame")
    casino = await casino_of(None, serve("--redis-url", first, *options, program=FORKED))

    async def holecard(url, *command):
        status, out, err = await asyncio.to_thread(invoke_holecard, *command, "--redis-url", url)
        assert (status, err) == (0, "")
        return out

    async def admit(name):
        body = {"name": name, "password": "open sesame"}
        made = (await casino.request("POST", "/api/players", json=body)).json()
        return Person(made["player"]["id"], name, made["token"])

    ann, bob = await admit("Ann"), await admit("Bob")
    kept, closed = await casino.table(ann), await casino.table(ann)
    for code, person in ((kept, ann), (kept, bob), (closed, ann)):
        await (await casino.join(code, person)).do("sit", buy_in=50_000)
    await holecard(first, "players", "delete", "Bob", "--yes")
    await holecard(first, "tables", "delete", closed, "--yes")
    link = re.search(r"#link=(\S+)", await holecard(first, "players", "link", "Ann", "--hours", 100))[1]
    await holecard(first, "backup", tmp_path / "backup")
    assert (await casino.request("POST", "/api/sign-in", json={"link": link})).status_code == 200

    await holecard(second, "restore", tmp_path / "backup")
    assert "All money adds up" in await holecard(second, "audit")
    for listing in ("players", "tables"):
        told = await holecard(second, listing)
        assert (told, len(told.splitlines())) == (await holecard(first, listing), 3)
    casino = await casino_of(None, serve("--redis-url", second, *options, program=FORKED))
    # Ann has still given the password, Bob is still deleted, and the used link does not work again.
    await casino.table(ann)
    assert (await casino.request("GET", "/api/me", bob)).status_code == 401
    assert (await casino.request("POST", "/api/sign-in", json={"link": link})).status_code == 401

    await asyncio.to_thread(cut_replicas_off, group.primary)
    await casino.readiness(503)
    for command in (("players", "link"), ("players", "delete", "--yes"), ("tables", "delete", "--yes")):
        status, _, told = await asyncio.to_thread(invoke_holecard, *command, "Ann", "--redis-url", first)
        assert (status, "has 0 of the 1 replicas" in told) == (1, True)
    assert "Ann" in await holecard(first, "players")
    await holecard(first, "players", "link", "Ann", "--replicas", 0)


async def test_both_connections_follow_a_switch_though_the_old_primary_gives_no_sign(group, serve, casino_of):
    await asyncio.to_thread(group.start, replicas=1)
    for server in group.servers:
        server.client.execute_command("ACL SETUSER dealer on >p@ss ~holecard:* &holecard:* +@all")
    await asyncio.to_thread(group.watch, 1, "requirepass watchword", password="watchword")
    hosts, old = f"127.0.0.1:{free_port()},{group.hosts}", group.primary

    def audit(url):
        status, _, told = invoke_holecard("audit", "--redis-url", url)
        assert (status, len(told.splitlines()), "watchword" in told) == (1, 1, False)
        return told

    for url, cause in {
        f"redis+sentinel://:watchword@{hosts}/crads": f"has none called 'crads'; it watches '{NAME}'",
        f"redis+sentinel://{hosts}/{NAME}": "wants a password",
        f"redis+sentinel://127.0.0.1:{free_port()}/{NAME}": "does not answer",
        f"redis+sentinel://127.0.0.1:{old.port}/{NAME}": "is not a Sentinel",
        f"redis://:watchword@{group.hosts}": "is a Sentinel",
    }.items():
        assert cause in await asyncio.to_thread(audit, url)

    url = f"redis+sentinel://dealer:p%40ss@{hosts}/{NAME}/2?sentinel_password=watchword"
    casino = await casino_of(None, serve("--redis-url", url, "--replicas", 0, program=FORKED))
    _, ann = await hosted(casino)
    await asyncio.to_thread(group.wait_until_whole)
    old.client.execute_command("ACL SETUSER default -replicaof -slaveof -client")
    group.sentinels[0].client.sentinel_failover(NAME)
    await asyncio.to_thread(group.wait_for_promotion)
    await ann.until(lambda: len(ann.received("snapshot")) > 1)

    ack = await ann.do("add_chips", amount=700)
    await ann.do("chat", text="Still here")
    await ann.until(ann.chat)
    for server, commands in ((old, 0), (group.primary, 1)):
        stored = server.client.pipeline().select(2).keys(keys.COMMAND % ("*", "*", ack["id"])).execute()[-1]
        assert len(stored) == commands
