"""How long these recoveries take is measured by tools/bench/recovery.py."""

import asyncio
import os
import signal
import socket

import pytest

from holecard.store import keys
from holecard.table.state.timers import IDLE_SEAT_MS, Timers
from tests.support.clients import ask_for_snapshots, eventually, stalled_viewer
from tests.support.in_process import audit_faults
from tests.support.processes import FORKED, HOLECARD, private_client, wait_for


def without_clocks(state):
    seats = [seat and seat | {"turn": seat["turn"] and seat["turn"]["id"]} for seat in state["seats"]]
    return state | {"deadline": None, "seats": seats}


async def test_another_worker_carries_on_with_the_same_cards_from_every_phase(own_casino, redis):
    casino = await own_casino(2)
    code = await casino.table(cards="8S TC AH  8D 9C 6C  3S KD TH", result=4)
    people = [(await casino.sit(code, name)).person for name in ("Ann", "Bob")]
    steps = [
        ("betting", lambda ann, bob: ann.bet()),
        ("insurance", lambda ann, bob: asyncio.gather(bob.bet(), ann.move("insure"))),
        ("playing", lambda ann, bob: asyncio.gather(bob.move("decline"), ann.move("split"))),
        ("playing", lambda ann, bob: ann.move("double")),
        ("result", lambda ann, bob: asyncio.gather(ann.move("stand"), bob.move("stand"))),
    ]
    for phase, step in steps:
        owner = casino.owner(code)
        ann, bob = [await casino.join(code, person, on=1 - owner) for person in people]
        await step(ann, bob)
        await ann.phase(phase)
        before = (await casino.get(f"/api/tables/{code}"))["state"]
        casino.servers[owner].kill()
        # Nobody sends anything: the survivor takes the table up by itself.
        await ann.until(lambda: ann.events("resume"))
        assert without_clocks(ann.state) == without_clocks(before)
        await asyncio.to_thread(casino.servers[owner].start)

    assert [hand["cards"] for hand in before["seats"][0]["hands"]] == [["8S", "3S", "KD"], ["8D", "TH"]]
    await ann.phase("betting", round=2)
    assert (ann.seat["stack"], bob.seat["stack"]) == (52_500, 51_000)
    assert await audit_faults(redis) == []


async def test_a_dead_owners_lease_runs_out_in_half_of_the_three_seconds_promised(casino):
    await casino.sit(code := await casino.table())
    lease = casino.redis.hget(keys.TABLE % casino.table_id(code), "owner").decode()
    assert 0 < casino.redis.pttl(keys.LEASE % lease) <= 1500


async def test_a_command_sent_while_the_owner_lies_dead_is_carried_out_by_the_next(own_casino):
    casino = await own_casino(2)
    code = await casino.table(cards="2 T 3 8  4")
    ann = await casino.join(code, (await casino.sit(code)).person, on=1)
    await ann.bet()
    casino.servers[0].kill()
    await ann.move("hit")
    assert ann.seat["hands"][0]["total"] == 9


async def test_with_one_worker_the_restart_carries_on_and_gives_the_lost_time_back(own_casino):
    casino = await own_casino(1)
    code = await casino.table(cards="5 T 6 8  9", turn=3)
    ann = await casino.sit(code)
    await ann.bet()
    turn = await ann.turn()
    casino.servers[0].kill()
    wait_for(lambda: casino.redis.time()[0] * 1000 > turn["deadline"], "the turn's deadline to pass")

    await asyncio.to_thread(casino.servers[0].start)
    ann = await casino.join(code, ann.person)
    await ann.until(lambda: ann.state["deadline"] >= turn["deadline"] + 3000)
    await ann.do("move", turn=turn["id"], move="double")
    assert (ann.seat["away"], ann.seat["net"]) == (False, 2000)


async def test_a_frozen_owner_that_wakes_up_commits_nothing_and_its_viewers_catch_up(own_casino):
    casino = await own_casino(2)
    code = await casino.table(cards="2 T 3 8  4 5 6")
    on_frozen = await casino.sit(code)
    on_other = await casino.join(code, on_frozen.person, on=1)
    await on_frozen.bet()
    turn = (await on_frozen.turn())["id"]

    casino.servers[0].process.send_signal(signal.SIGSTOP)
    # It lies in the frozen worker's socket, and is legal for the table as that worker remembers it.
    stale_stand = asyncio.create_task(on_frozen.send("move", turn=turn, move="stand"))
    await on_other.move("hit")
    await on_other.move("hit")
    casino.servers[0].process.send_signal(signal.SIGCONT)

    assert (await stale_stand)["code"] == "stale_turn"
    await on_frozen.until(lambda: on_frozen.seq == on_other.seq)
    assert on_frozen.state == (await casino.get(f"/api/tables/{code}"))["state"]
    assert (casino.owner(code), on_frozen.seat["hands"][0]["total"]) == (1, 14)


@pytest.mark.parametrize("refused_by", ["the rules", "the commit"])
async def test_a_command_that_was_refused_is_not_carried_out_by_an_earlier_copy_that_comes_late(
    own_casino, refused_by
):
    casino = await own_casino(3)
    code, elsewhere = await casino.table(), await casino.table()
    await casino.sit(code, "Bob")
    in_the_way = await casino.join(code if refused_by == "the rules" else elsewhere, await casino.person())
    await in_the_way.do("sit", buy_in=1_000_000)
    sit = {"type": "sit", "id": "once", "buy_in": 20_000}

    on_frozen = await casino.join(code, in_the_way.person, on=1)
    casino.servers[1].process.send_signal(signal.SIGSTOP)
    late = asyncio.create_task(on_frozen.settle(**sit))
    ann = await casino.join(code, in_the_way.person, on=2)
    refusal = await ann.settle(**sit)
    assert refusal["type"] == "error"
    await in_the_way.do("leave")
    # The next owner must know of the refusal too.
    casino.servers[0].kill()
    casino.servers[1].process.send_signal(signal.SIGCONT)
    assert await late == refusal
    assert casino.stored(code).seat_of(ann.person.id) is None

    # Whoever has seen the refusal and asks again is judged afresh.
    await ann.do(**sit)
    assert ann.seat["stack"] == 20_000


async def test_sigterm_hands_tables_over_and_is_not_held_up_by_a_viewer_that_stopped_reading(own_casino):
    casino = await own_casino(2, "--no-rate-limits")
    code = await casino.table(cards="5 T 6 8  9")
    ann = await casino.join(code, (await casino.sit(code)).person, on=1)
    await ann.bet()
    lease = casino.redis.hget(keys.TABLE % casino.table_id(code), "owner").decode()
    # Each is some 80 KB behind the one before. When the first is dropped, the next are stuck.
    stuck = [await stalled_viewer(casino, code) for _ in range(4)]
    for place, viewer in enumerate(stuck):
        await ask_for_snapshots(viewer, 60 * (3 - place))

    async def one_is_dropped():
        for viewer in stuck:
            await ask_for_snapshots(viewer, 30)
        return sum(await casino.metric("holecard_viewers_dropped_total"))

    assert await eventually(one_is_dropped) < len(stuck)

    assert await asyncio.to_thread(casino.servers[0].stop) == 0
    assert "graceful shutdown exceeded" not in casino.servers[0].log
    assert not casino.redis.exists(keys.LEASE % lease)
    await ann.move("double")
    assert ann.seat["net"] == 2000


@pytest.fixture
async def stuck_command(own_casino, redis):
    """A casino, and a player whose command waits for a frozen Redis."""
    casino = await own_casino(1)
    ann = await casino.sit(await casino.table())
    redis.process.send_signal(signal.SIGSTOP)
    await ann.socket.send('{"id": "stuck", "type": "leave"}')
    await casino.get("/healthz")
    return casino, ann


async def test_sigterm_does_not_wait_for_a_command_that_is_stuck(stuck_command):
    casino, ann = stuck_command
    assert await asyncio.to_thread(casino.servers[0].stop) == 0
    assert (await ann.closed(), "graceful shutdown exceeded" in casino.servers[0].log) == (1012, False)


async def test_sigterm_logs_no_crash_for_a_stuck_command_whose_socket_has_gone(stuck_command):
    casino, ann = stuck_command
    ann.socket.transport.abort()
    await casino.get("/healthz")
    assert await asyncio.to_thread(casino.servers[0].stop) == 0
    assert "Traceback" not in casino.servers[0].log


async def test_an_idle_seat_is_paid_and_freed_with_every_browser_closed_and_the_owner_dead(own_casino):
    casino = await own_casino(2)
    mid_hand, at_rest = await casino.table(cards="T T 9 8", result=0), await casino.table()
    ann, bob = await casino.sit(mid_hand), await casino.sit(at_rest, "Bob")
    await ann.bet()
    for client in (ann, bob):
        await client.socket.close()
    casino.servers[1].process.send_signal(signal.SIGSTOP)
    casino.servers[0].kill()

    def fifteen_minutes_pass(table):
        table.seats[0].active_at -= IDLE_SEAT_MS
        table.timers = Timers(turn=1, result=0)

    for code in (mid_hand, at_rest):
        casino.rewrite(code, fifteen_minutes_pass)
        casino.redis.zincrby(keys.DEADLINES, -IDLE_SEAT_MS, casino.table_id(code))
    # As its owner leaves a table that has come to rest.
    casino.redis.hdel(keys.TABLE % casino.table_id(at_rest), "owner")
    casino.servers[1].process.send_signal(signal.SIGCONT)

    async def paid():
        return [await casino.bankroll(client.person, on=1) for client in (ann, bob)] == [1_001_000, 1_000_000]

    await eventually(paid)
    assert (await casino.get(f"/api/tables/{mid_hand}", on=1))["state"]["seats"] == [None] * 7
    assert casino.redis.zcard(keys.DEADLINES) == 0


@pytest.mark.parametrize(("workers", "program"), [(1, FORKED), (2, HOLECARD)], ids=["1", "2"])
async def test_after_our_own_kill_9_the_private_redis_is_reused_and_never_doubled(
    serve, casino_of, folder, workers, program
):
    server = serve("--data-dir", folder, "--workers", workers, program=program)
    casino = await casino_of(private_client(folder), server)
    ann, redis_id = await casino.person(), casino.redis.info()["process_id"]
    server.kill()

    def port_is_free():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", server.port)) != 0

    wait_for(port_is_free, "orphaned workers to stop")
    await asyncio.to_thread(server.start)
    assert (casino.redis.info()["process_id"], await casino.bankroll(ann)) == (redis_id, 1_000_000)
    assert (folder / "redis.log").read_text().count("Server initialized") == 1
    server.stop()
    assert not (folder / "redis.sock").exists()


async def test_the_private_redis_is_restarted_if_it_dies(serve, casino_of, folder):
    casino = await casino_of(private_client(folder), serve("--data-dir", folder, program=FORKED))
    ann = await casino.sit(await casino.table(cards="5 T 6 8  9"))
    await ann.bet()
    os.kill(casino.redis.info()["process_id"], signal.SIGKILL)
    await ann.move("double")
    assert ann.seat["net"] == 2000
