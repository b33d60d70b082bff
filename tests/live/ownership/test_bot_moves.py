import asyncio
import csv
import io

from holecard.store import keys
from tests.support.clients import eventually
from tests.support.in_process import audit_faults
from tests.support.playing import stand_through
from tests.support.processes import run_forked, solvers_of


async def host_with_bots(casino, count, **table):
    host = await casino.person()
    code = await casino.table(host, **table)
    await (ann := await casino.join(code, host)).do("sit", buy_in=50_000)
    for _ in range(count):
        await ann.do("add_bot")
    return code, ann


def moves_of(client, seat):
    return [event["move"] for event in client.events("move") if event["seat"] == seat]


async def test_bots_play_the_chart_and_take_their_time(casino):
    code, ann = await host_with_bots(casino, 2, cards="T 8 T 6  T 8 3 T  3 K 9  7")
    await ann.bet()
    await ann.move("stand")
    turn = ann.state["seats"][1]["turn"]
    await ann.phase("result")
    assert (moves_of(ann, 1), moves_of(ann, 2)) == (["split", "double", "stand"], ["stand"])
    [played] = (await casino.get(f"/api/tables/{code}/rounds"))["rounds"]
    assert not any(move.get("forced") for move in played["moves"])
    # By the server's own clock: four decisions, and none in under 0.7 s.
    assert played["at"] - (turn["deadline"] - 300_000) >= 4 * 700


async def test_a_bot_waits_while_the_game_is_paused(casino):
    _, ann = await host_with_bots(casino, 1, cards="T T 7 T 9 T")
    await ann.bet()
    await ann.do("configure", paused=True)
    await ann.move("stand")
    await ann.do("add_bot")
    # A bot at another table, on turn later and with more to think about, shows that the time has passed.
    _, bob = await host_with_bots(casino, 1, cards="T 2 7 T 3 T  2 2 T")
    await bob.bet()
    await bob.move("stand")
    await bob.phase("result")
    assert moves_of(ann, 1) == []
    await ann.do("configure", paused=False)
    await ann.phase("result")


async def test_bots_survive_a_failover_leave_with_the_last_person_and_keep_the_audit_clean(own_casino, redis):
    casino = await own_casino(2)
    code, ann = await host_with_bots(casino, 2, cards="T 2 T 7  K 3 9 K  4 K   Q J J 8  9 Q 9 Q", result=0)
    ann = await casino.join(code, ann.person, on=1)
    await ann.bet()
    await ann.move("stand")
    await ann.until(lambda: moves_of(ann, 1))
    assert casino.owner(code) == 0
    casino.servers[0].kill()
    await ann.phase("betting", round=2)
    assert ann.events("resume") and not ann.events("timeout")
    assert (moves_of(ann, 1), moves_of(ann, 2)) == (["hit", "hit", "stand"], ["stand"])
    await stand_through(ann, 1)
    assert await audit_faults(redis) == []

    await ann.do("leave")
    assert ann.state["seats"] == [None] * 7
    assert redis.client.zcard(keys.DEADLINES) == 0
    assert not redis.client.exists(*(key % "botpip" for key in (keys.PLAYER, keys.HOLDINGS, keys.MOVEMENTS)))
    assert await audit_faults(redis) == []
    ledger = await casino.request("GET", f"/api/tables/{code}/ledger.csv", on=1)
    rows = csv.DictReader(io.StringIO(ledger.content.decode("utf-8-sig")))
    assert {row["name"]: row["kind"] for row in rows} == {"Ann": "person", "Pip": "bot", "Trey": "bot"}


async def test_a_bot_moves_though_no_chart_is_ever_finished(own_casino):
    casino = await own_casino(1)
    chart = asyncio.create_task(casino.request("POST", "/api/strategy", json={"rules": {"decks": 8}}))

    async def solvers():
        return solvers_of(casino.servers[0])

    [patient] = await eventually(solvers)
    patient.suspend()
    _, ann = await host_with_bots(casino, 1, cards="T 2 T  K 3 9  4 K")
    await ann.bet()
    await ann.move("stand")
    await ann.phase("result")
    assert (moves_of(ann, 1), chart.done()) == (["hit", "hit", "stand"], False)
    chart.cancel()
    patient.kill()


async def test_the_audit_finds_chips_slipped_to_a_bot(own_casino, redis):
    casino = await own_casino(1)
    code, _ = await host_with_bots(casino, 1)

    def slip(table):
        table.game.players[1].stack += 100

    casino.rewrite(code, slip)
    status, told, _ = run_forked("audit", "--redis-url", redis.url)
    assert (status, "player botpip has $501 in chips" in told) == (1, True)


async def test_a_bot_keeps_its_seat_when_the_newcomer_cannot_pay(casino):
    code, ann = await host_with_bots(casino, 6)
    bob = await casino.join(code, await casino.person("Bob"), on=1)
    assert (await bob.send("sit", buy_in=2_000_000))["code"] == "not_enough_money"
    await bob.do("sit", buy_in=50_000)
    await ann.until(lambda: ann.seq == bob.seq)
    assert [seat["bot"] for seat in ann.state["seats"]] == [False, *[True] * 5, False]
    assert len(ann.events("leave")) == 1
