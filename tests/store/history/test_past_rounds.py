import asyncio
import json
import time

import msgspec

from holecard.blackjack import Phase
from holecard.store import keys
from holecard.store.retention import KEEP
from holecard.table.commands import MakeMove
from tests.support.forged_shoes import pledge_of, randomness_of
from tests.support.in_process import invoke_holecard
from tests.support.offline_table import Evening
from tests.support.playing import stand_through


async def downloaded(casino, code, path="rounds.jsonl", **options):
    response = await casino.request("GET", f"/api/tables/{code}/{path}", **options)
    assert response.status_code == 200, response.text
    return response.content


async def status_of(casino, code, path):
    response = await casino.request("GET", f"/api/tables/{code}/{path}")
    return response.status_code, response.json().get("message")


def results_seen(client):
    """Each round as the socket showed it, in the form that replay prints."""
    return list(
        {
            state["round"]: {
                "dealer": {"cards": state["dealer"]["cards"]},
                "seats": [
                    {
                        "seat": number,
                        "net": seat["net"],
                        "hands": [
                            {"cards": hand["cards"], "outcome": hand["outcome"]} for hand in seat["hands"]
                        ],
                    }
                    for number, seat in enumerate(state["seats"])
                    if seat and seat["hands"]
                ],
            }
            for state in client.states
            if state["phase"] == "result"
        }.values()
    )


async def expect_the_download_to_replay_as_seen(casino, code, client):
    lines = await downloaded(casino, code, on=1)
    status, replayed, _ = await asyncio.to_thread(invoke_holecard, "replay", "--json", "-", stdin=lines)
    rounds = [json.loads(line) for line in lines.splitlines()]
    assert status == 0
    assert [json.loads(line) for line in replayed.splitlines()] == results_seen(client)
    assert [played["result"] for played in rounds] == results_seen(client)
    return rounds


async def test_rounds_decided_at_once_or_walked_out_on_replay_with_the_same_results(casino):
    cards = "8 5 T  8 6 7  3 9 2 T   T 9 6  6 9 T  5"
    code = await casino.table(cards=cards, rules={"turn_order": "together"}, result=0)
    ann, bob = await casino.sit(code), await casino.sit(code, "Bob", on=1)
    await asyncio.gather(ann.bet(), bob.bet(2500))
    for client, move in [(ann, "split"), (bob, "double"), (ann, "hit"), (ann, "stand"), (ann, "stand")]:
        await client.move(move)
    await ann.phase("betting", round=2)
    await asyncio.gather(ann.bet(), bob.bet())
    await bob.do("leave")
    await ann.move("stand")
    await ann.phase("betting", round=3)
    first, second = await expect_the_download_to_replay_as_seen(casino, code, ann)
    assert [move["seat"] for move in first["moves"]] == [0, 1, 0, 0, 0]
    assert second["moves"] == [{"seat": 1, "move": "stand", "forced": True}, {"seat": 0, "move": "stand"}]
    assert [(seat["name"], seat["stack"]) for seat in first["seats"]] == [("Ann", 50_000), ("Bob", 50_000)]


async def test_turns_that_timed_out_replay_as_a_decline_and_a_stand(casino):
    ann = await casino.sit(code := await casino.table(cards="T A 6 7", turn=1))
    await ann.bet()
    await ann.phase("result")
    [played] = await expect_the_download_to_replay_as_seen(casino, code, ann)
    assert [(move["move"], move["forced"]) for move in played["moves"]] == [
        ("decline", True),
        ("stand", True),
    ]


async def test_a_void_round_replays_as_void(casino):
    top = "2 3 4 5 6 8 9 A  2 3 4 5 6 8 7 7  2 2 3 3 4 4 5 5"
    code = await casino.table(cards=top, rules={"turn_order": "together"})
    players = [await casino.sit(code) for _ in range(7)]
    await asyncio.gather(*(player.bet() for player in players))
    await asyncio.gather(*(player.move("insure") for player in players))
    seq = (await players[6].move("surrender"))["seq"]
    for player in [player for player in players[:4] for _ in range(2)]:
        seq = (await player.move("split"))["seq"]
    for player in players:
        await player.until(lambda: player.seq >= seq)
        while turn := player.seat["turn"]:
            seq = (await player.move("split" if "split" in turn["moves"] else "hit"))["seq"]
    [played] = await expect_the_download_to_replay_as_seen(casino, code, players[6])
    assert {hand["outcome"] for seat in played["result"]["seats"] for hand in seat["hands"]} == {"void"}
    assert (await casino.get(f"/api/tables/{code}/rounds/1"))["steps"][-1]["seats"][0]["net"] == 0


async def test_a_round_is_stored_by_the_commit_that_settles_it_and_only_once(casino):
    ann = await casino.sit(code := await casino.table(cards="T 9 9 8"))
    await ann.bet()
    assert await downloaded(casino, code) == b""
    assert await status_of(casino, code, "rounds/1") == (404, "Round 1 is not finished.")
    turn = ann.seat["turn"]["id"]
    for _ in range(2):
        await ann.do("move", id="stand", turn=turn, move="stand")
        assert casino.redis.llen(keys.ROUNDS % casino.table_id(code)) == 1


async def test_a_round_steps_from_the_deal_to_the_result_with_the_hole_card_down_until_then(casino):
    ann = await casino.sit(code := await casino.table(cards="5S TD 6H 6C  9D KC"))
    await ann.bet()
    await ann.move("double")
    steps = (await casino.get(f"/api/tables/{code}/rounds/1"))["steps"]
    assert [step["dealer"]["cards"] for step in steps] == [["TD", None], ["TD", None], ["TD", "6C", "KC"]]
    hands = [step["seats"][0]["hands"][0] for step in steps]
    assert [(hand["total"], hand["bet"], hand["outcome"]) for hand in hands] == [
        (11, 1000, None),
        (20, 2000, None),
        (20, 2000, "dealer_bust"),
    ]


async def test_a_shoe_is_404_in_play_and_verifies_once_the_table_has_emptied(casino):
    code = await casino.table(rules={"preset": "strip", "min_bet": 100}, result=0)
    ann = await casino.sit(code, on=1)
    commitment = ann.state["next_seal"]["commitment"]
    assert (await ann.send("pledge", shoe=1, hash="abc"))["code"] == "bad_message"
    await ann.do("pledge", shoe=1, hash=pledge_of("ann"))
    await ann.do("reveal", shoe=1, randomness=randomness_of("ann"))
    await stand_through(ann, 3)
    for number in ("1", "2", "0", "-1", "x", "9" * 5000):
        assert (await status_of(casino, code, f"shoes/{number}"))[0] == 404
    served = json.dumps([ann.frames, await casino.get(f"/api/tables/{code}")]).encode()
    served += await downloaded(casino, code)
    await ann.do("leave")

    watch_code = (await casino.get(f"/api/tables/{code}"))["watch_code"]
    shoe = await downloaded(casino, watch_code, "shoes/1")
    status, told, _ = await asyncio.to_thread(
        invoke_holecard, "verify", "-", "--commitment", commitment, stdin=shoe
    )
    assert status == 0 and "rounds 1 to 3" in told and "from: Ann" in told
    assert json.loads(shoe)["secret"].encode() not in served and code.encode() not in shoe
    assert all(casino.redis.ttl(key % casino.table_id(code)) > 0 for key in (keys.ROUNDS, keys.SHOES))


def stand_through_in_the_store(casino, code, player, rounds):
    """Play on the stored table, and append the rounds as their commits would. Returns each round's net."""
    evening, table_id = Evening(None), casino.table_id(code)

    def play(table):
        evening.table, evening.now = table, int(time.time() * 1000)
        while len(evening.played) < rounds:
            if turn := table.seats[0].turn:
                move = "decline" if "decline" in table.game.legal_moves(0) else "stand"
                evening.do(player, MakeMove, turn.id, move)
            else:
                evening.bet(player, amount=100)
            while table.game.phase is Phase.RESULT:
                evening.wait()

    casino.rewrite(code, play)
    for key, count, entries in (
        (keys.ROUNDS, "rounds", evening.played),
        (keys.SHOES, "shoes", evening.retired),
    ):
        casino.redis.rpush(key % table_id, *map(msgspec.json.encode, entries))
        casino.redis.hincrby(keys.TABLE % table_id, count, len(entries))
    nets = [played.result["seats"][0]["net"] for played in evening.played]
    for field, amount in ("rounds", rounds), (f"{player}:rounds", rounds), (f"{player}:round", sum(nets)):
        casino.redis.hincrby(keys.NIGHT % table_id, field, amount)
    return nets


async def test_the_last_two_thousand_rounds_are_kept_and_paged_and_the_table_does_not_grow(own_casino):
    casino = await own_casino(1, "--no-rate-limits")
    code = await casino.table(rules={"min_bet": 100}, result=0)
    ann = await casino.sit(code, buy_in=1_000_000)
    table_id = casino.table_id(code)
    await stand_through(ann, 20)
    early_size = len(b"".join(casino.redis.hvals(keys.TABLE % table_id)))
    await asyncio.to_thread(casino.servers[0].stop)
    nets = [result["seats"][0]["net"] for result in results_seen(ann)]
    nets += stand_through_in_the_store(casino, code, ann.person.id, KEEP.rounds - 55)
    await asyncio.to_thread(casino.servers[0].start)
    # The server's own commits take the history up to its bound and past it.
    await stand_through(ann := await casino.join(code, ann.person), 40)
    nets += [result["seats"][0]["net"] for result in results_seen(ann)]
    assert len(b"".join(casino.redis.hvals(keys.TABLE % table_id))) < early_size + 500

    last = KEEP.rounds + 5
    rounds = [json.loads(line)["round"] for line in (await downloaded(casino, code)).splitlines()]
    assert rounds == list(range(6, last + 1)) and len(rounds) >= 2000

    async def page(query):
        found = await casino.get(f"/api/tables/{code}/rounds?{query}")
        assert (found["first"], found["last"]) == (6, last)
        return [played["round"] for played in found["rounds"]]

    assert await page("limit=2") == [last, last - 1]
    assert await page("before=1000&limit=3") == [999, 998, 997]
    assert (await page("before=8"), await page("before=1")) == ([7, 6], [])
    assert (await status_of(casino, code, "rounds?limit=101"))[0] == 400
    assert await status_of(casino, code, "rounds/5") == (404, "Round 5 is no longer kept. The oldest is 6.")
    assert await status_of(casino, code, "shoes/1") == (404, "Shoe 1 is no longer kept.")
    oldest_promised = await casino.get(f"/api/tables/{code}/rounds/{last - 1999}")
    assert await downloaded(casino, code, f"shoes/{oldest_promised['shoe']}")

    chart = await casino.get(f"/api/tables/{code}/chart")
    assert len(chart["rounds"]) <= 201 and (chart["rounds"][0], chart["rounds"][-1]) == (5, last)
    assert chart["lines"][0]["nets"] == [sum(nets[:number]) for number in chart["rounds"]]
