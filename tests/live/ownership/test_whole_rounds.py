"""Whole rounds on two workers, over real sockets and Redis."""

import asyncio
import json

from holecard.store import keys


async def test_seven_friends_on_two_workers_play_round_after_round_and_keep_their_money(casino):
    code = await casino.table(result=0)
    players = [await casino.sit(code, f"P{n}", on=n % 2) for n in range(7)]
    watcher = await casino.join(code, on=1)

    async def play(player):
        for round in range(1, 4):
            await player.phase("betting", round)
            await player.bet(1500)
            while (
                await player.until(lambda: player.seat["turn"] or player.state["round"] > round) is not True
            ):
                turn = player.seat["turn"]
                hits = "hit" in turn["moves"] and player.seat["hands"][turn["hand"]]["total"] < 15
                await player.move("hit" if hits else "decline" if "decline" in turn["moves"] else "stand")

    await asyncio.gather(*map(play, players))
    for number, player in enumerate(players):
        nets = [state["seats"][number]["net"] for state in player.states if state["phase"] == "result"]
        await player.do("leave")
        assert await casino.bankroll(player.person) == 1_000_000 + sum(nets)
        assert len(nets) == 3
    stored = await casino.get(f"/api/tables/{code}")
    for viewer in (watcher, *players):
        await viewer.until(lambda: viewer.seq == stored["seq"])
        assert viewer.state == stored["state"]


async def test_a_round_goes_out_as_a_snapshot_and_then_diffs_that_keep_the_hole_card_back(casino):
    code = await casino.table(cards="5S TD AH 7C 3D")
    watcher = await casino.join(code, on=1)
    ann = await casino.sit(code)
    await ann.bet()
    await ann.move("hit")
    await watcher.until(lambda: watcher.seq == ann.seq)
    assert watcher.state["dealer"]["cards"] == ["TD", None]
    assert '"7C"' not in json.dumps([watcher.frames, ann.frames, await casino.get(f"/api/tables/{code}")])

    await ann.move("stand")
    await watcher.phase("result")
    assert [frame["type"] for frame in watcher.frames if "seq" in frame] == ["snapshot"] + ["diff"] * 4
    assert watcher.state["dealer"]["cards"] == ["TD", "7C"]
    assert (ann.seat["hands"][0]["outcome"], ann.seat["net"], ann.seat["stack"]) == ("win", 1000, 51_000)


async def test_what_is_acknowledged_or_broadcast_is_already_in_redis(casino):
    code = await casino.table()
    ann, watcher = await casino.sit(code), await casino.join(code, on=1)
    key = keys.TABLE % casino.table_id(code)
    for seq in range(2, 20):
        sent = asyncio.create_task(ann.send("add_chips", amount=100))
        await watcher.until(lambda: watcher.seq == seq)
        assert int(casino.redis.hget(key, "seq")) == seq == (await sent)["seq"]


async def test_timers_deal_without_a_slow_bettor_and_stand_for_a_slow_player(casino):
    code = await casino.table(cards="T T 9 8", bet=1, turn=1, result=0)
    ann, bob = await casino.sit(code), await casino.sit(code, "Bob", on=1)
    await ann.bet()
    await bob.phase("betting", round=2)
    assert [state["phase"] for state in bob.states[-3:]] == ["playing", "result", "betting"]
    assert [(seat["away"], seat["stack"]) for seat in bob.state["seats"][:2]] == [
        (True, 51_000),
        (True, 50_000),
    ]


async def test_seven_bets_and_seven_moves_in_the_same_instant_all_count(casino):
    code = await casino.table(cards="2 3 4 5 6 7 8 T  T T T K K K K 9", rules={"turn_order": "together"})
    players = [await casino.sit(code, f"P{n}", on=n % 2) for n in range(7)]
    await asyncio.gather(*(player.bet(1000 + 100 * n) for n, player in enumerate(players)))
    await asyncio.gather(*(player.move("stand") for player in players))
    await players[0].phase("result")
    assert [seat["net"] for seat in players[0].state["seats"]] == [-1000 - 100 * n for n in range(7)]


async def test_two_people_reaching_for_one_seat_get_one_ack_and_one_error(casino):
    code = await casino.table()
    rivals = [await casino.join(code, await casino.person(), on=n) for n in range(2)]
    answers = await asyncio.gather(*(rival.send("sit", buy_in=10_000, seat=3) for rival in rivals))
    assert sorted(answer.get("code", "ack") for answer in answers) == ["ack", "seat_taken"]
    assert sorted([await casino.bankroll(rival.person) for rival in rivals]) == [990_000, 1_000_000]


async def test_a_command_sent_again_on_any_worker_is_acknowledged_again_and_applied_once(casino):
    code = await casino.table(cards="2 T 3 8  4")
    ann = await casino.sit(code)
    again = await casino.join(code, ann.person, on=1)
    await ann.bet()
    turn = (await ann.turn())["id"]
    for command in ({"type": "add_chips", "amount": 500}, {"type": "move", "turn": turn, "move": "hit"}):
        first = await ann.do(id=command["type"], **command)
        assert await again.send(id=command["type"], **command) == first
    await ann.do("add_chips", amount=100)
    assert (len(ann.seat["hands"][0]["cards"]), ann.seat["pending_chips"]) == (3, 600)
    assert await casino.bankroll(ann.person) == 949_400


async def test_two_players_may_use_the_same_command_id(casino):
    code = await casino.table()
    for name in ("Ann", "Bob"):
        client = await casino.join(code, await casino.person(name))
        await client.do("sit", id="1", buy_in=10_000)
        assert client.seat["name"] == name
