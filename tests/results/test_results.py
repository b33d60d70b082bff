"""Contests and nights on real workers, from their end to their place in the list and the season."""

import asyncio
import csv
import io
import json
import re

import msgspec
import pytest

from holecard.results.summary import Summary
from holecard.store import keys
from holecard.store.retention import KEEP
from holecard.table.shuffle.proof import check_proof, read_proof
from tests.support.clients import eventually
from tests.support.endings import FLAT, comebacks_in
from tests.support.in_process import audit_faults
from tests.support.playing import hosted, stand_through, watch_code
from tests.support.processes import solvers_of

WIN, LOSE = "T 9 T 9 ", "T 9 7 9 "
PARTY = {"preset": "party"}


async def three(casino, cards, **table):
    code, ann = await hosted(casino, cards=cards, **{"rules": PARTY, "result": 0} | table)
    return code, ann, await casino.sit(code, "Bob", on=len(casino.servers) - 1), await casino.sit(code, "Cy")


async def play(*bets, move="stand"):
    """A round of (client, amount) or (client, amount, move)."""
    number = bets[0][0].state["round"]

    async def one(client, amount, own_move=move):
        await client.phase("betting", number)
        await client.bet(amount)
        await client.move(own_move)
        await client.phase("betting", number + 1)

    await asyncio.gather(*(one(*bet) for bet in bets))


async def judged(casino, result_id):
    async def probe():
        result = await casino.get(f"/api/results/{result_id}")
        return not result["judging"] and result

    return await eventually(probe)


def awards_of(result):
    return {
        each["kind"]: ([one["name"] for one in each["players"]], each["amount"]) for each in result["awards"]
    }


async def reviewed(casino, code):
    reviews = [
        await casino.get(f"/api/tables/{code}/review?period={period}") for period in ("night", "all_time")
    ]
    return all(review["reviewed"] == review["rounds"] for review in reviews)


async def cash_figures(casino, code, *clients):
    await eventually(lambda: reviewed(casino, code))
    paths = ("standings", "ledger.csv", "chart", "review", "review?period=all_time")
    at_table = [(await casino.request("GET", f"/api/tables/{code}/{path}")).text for path in paths]
    return at_table, [await casino.get("/api/me/movements", client.person) for client in clients]


async def test_a_contest_ends_in_true_places_a_race_and_awards_and_touches_no_money(casino):
    code, ann, bob, cy = await three(casino, WIN + LOSE + WIN + WIN)
    await play((ann, 1000), (bob, 1000), (cy, 1000))
    await ann.do("open_contest", rounds=3, chips=10_000, levels=FLAT)
    before = await cash_figures(casino, code, ann, bob, cy)
    await ann.do("start_contest")
    await play((ann, 1000), (bob, 6000), (cy, 1000))
    await cy.do("leave")
    await play((ann, 4000), (bob, 4000))
    await play((ann, 1000, "surrender"), (bob, 4000))

    result = await judged(casino, ann.state["result"])
    assert [(each["name"], each["place"], each["score"]) for each in result["places"]] == [
        ("Ann", 1, 12_500),
        ("Bob", 2, 12_000),
        ("Cy", 3, 7000),
    ]
    assert (result["race_rounds"], result["race"][bob.person.id], result["race"][cy.person.id]) == (
        [0, 1, 2, 3],
        [10_000, 4000, 8000, 12_000],
        [10_000, 9000, 8000, 7000],
    )
    assert awards_of(result) == {
        # Ann won as much, from a larger stack. Bob's comeback is left out, as he has an award.
        "biggest_win": (["Bob"], 4000),
        "longest_lead": (["Ann"], 2),
        "best_play": (["Bob"], 1000),
    }
    assert comebacks_in(casino, result)[bob.person.id] == 8000
    brief = await casino.get(f"/api/results/{result['id']}?brief&player={bob.person.id}")
    assert brief["highlights"] == {bob.person.id: {"kind": "best_round", "amount": 4000}}
    review = await casino.get(f"/api/tables/{code}/review?period=contest")
    assert review["rounds"] == 3
    rounds = (await casino.get(f"/api/tables/{code}/rounds"))["rounds"]
    assert [each.get("contest_round") for each in rounds] == [3, 2, 1, None]
    for secret in (code, await watch_code(casino, code), casino.table_id(code)):
        assert secret not in str(result)

    await ann.do("close_contest")
    await bob.do("leave")
    assert await cash_figures(casino, code, ann, bob, cy) == before


async def test_a_sealed_bet_and_pick_are_served_only_to_their_player(casino):
    people = [await casino.person(name) for name in ("Ann", "Bob", "Cy")]

    async def served_after(**sealed):
        terms = {"hints": True, "teams": ["A", "B"]}
        code = await casino.table(people[0], rules={"preset": "game_night", "side_bets": True}, contest=terms)
        ann, bob, cy = [await casino.join(code, person, on=on % 2) for on, person in enumerate(people)]
        for client in (ann, bob):
            await client.do("sit")
        await ann.do("start_contest")
        await bob.reply_to('{"type": "ping", "odds": "all"}', lambda frame: frame["type"] == "pong")
        await ann.do("bet", round=1, **sealed)
        await cy.do("sit")
        await bob.until(lambda: bob.seq == cy.seq)
        assert (await casino.get(f"/api/tables/{code}/sealed", ann.person))["bet"] == sealed
        paths = ("sealed", "standings", "places", "ledger.csv", "rounds.jsonl", "results", "season", "chart")
        answers = [await casino.request("GET", f"/api/tables/{code}/{path}", bob.person) for path in paths]
        state = (await casino.get(f"/api/tables/{code}", bob.person))["state"]
        # Whole frames, and so their sizes too, with only the clock and the shoe's hash made alike.
        told = json.dumps([bob.received("diff")[-2:], bob.received("odds"), state])
        return re.sub(r"\b\d{13}\b|[0-9a-f]{64}", "0", told), [each.text for each in answers]

    low = await served_after(amount=10_000, side={}, box=0)
    assert low == await served_after(amount=50_000, side={"pairs": 100}, box=2)


@pytest.mark.parametrize(
    ("contest", "words"),
    [
        (True, "must be an object"),
        ({"round": 3}, "Did you mean rounds?"),
        ({"rounds": "3"}, "from 1 to 200"),
        ({"hints": 1}, "true or false"),
        ({"teams": "ab"}, "2 to 8 names"),
        ({"levels": 3}, "objects"),
    ],
)
async def test_a_new_table_refuses_a_bad_contest(casino, contest, words):
    refused = await casino.request("POST", "/api/tables", await casino.person(), json={"contest": contest})
    assert (refused.status_code, words in refused.json()["message"]) == (400, True)


async def test_contests_add_up_to_a_season_until_the_host_begins_another(casino):
    code, ann, bob, cy = await three(casino, WIN * 3)
    for bets in ((3000, 2000, 1000), (1000, 2000, 2000), (1000, 1000, 2000)):
        if bets == (1000, 1000, 2000):
            await ann.do("new_season")
        await ann.do("open_contest", rounds=1, levels=FLAT)
        await ann.do("start_contest")
        await play(*zip((ann, bob, cy), bets, strict=True))

    async def season(query=""):
        found = await casino.get(f"/api/tables/{code}/season{query}")
        fields = ("name", "place", "played", "wins", "points")
        return found["contests"], sorted(tuple(row[field] for field in fields) for row in found["players"])

    assert await season("?number=1") == (2, [("Ann", 2, 2, 1, 15), ("Bob", 1, 2, 1, 17), ("Cy", 2, 2, 1, 15)])
    assert await season() == (1, [("Ann", 2, 1, 0, 7), ("Bob", 2, 1, 0, 7), ("Cy", 1, 1, 1, 10)])
    assert (await casino.request("GET", f"/api/tables/{code}/season?number=3")).status_code == 400

    await ann.do("hide_name", player=bob.person.id)
    listed = (await casino.get(f"/api/tables/{await watch_code(casino, code)}/results"))["results"]
    assert [[winner["name"] for winner in each["winners"]] for each in listed] == [
        ["Cy"],
        ["(name hidden)", "Cy"],
        ["Ann"],
    ]
    assert "Bob" not in str(await casino.get(f"/api/results/{listed[1]['id']}"))
    earlier = await casino.get(f"/api/tables/{code}/results?before={listed[0]['ended']}")
    assert earlier == {"results": listed[1:], "more": False, "struck": []}


async def test_ending_the_night_pays_everyone_and_keeps_it_apart_from_the_next(casino):
    code, ann, bob, cy = await three(casino, LOSE + WIN + WIN + WIN)
    assert (await ann.send("end_night"))["key"] == "no_night"
    await play((ann, 2000), (bob, 1000), (cy, 1000))
    await ann.do("open_contest", rounds=1, levels=FLAT)
    await ann.do("start_contest")
    await play((ann, 90_000), (bob, 1000), (cy, 1000))
    await ann.do("close_contest")
    for client in (ann, bob, cy):
        await client.do("add_chips", amount=10_000)
    await play((ann, 5000), (bob, 1000), (cy, 1000))
    assert (await casino.get(f"/api/tables/{code}/chart"))["lines"][0]["nets"] == [0, -2000, 3000]

    ack = await ann.do("end_night", "once")
    assert (await ann.send("end_night", "once"), (await ann.send("end_night"))["key"]) == (
        ack,
        "night_is_over",
    )
    night = await judged(casino, ann.state["result"])
    assert [(each["place"], each["score"]) for each in night["places"]] == [(1, 3000), (2, 0), (2, 0)]
    assert (night["rounds"], night["race"][ann.person.id]) == (2, [0, -2000, 3000])
    assert (awards_of(night)["biggest_win"], comebacks_in(casino, night)[ann.person.id]) == (
        (["Ann"], 5000),
        5000,
    )
    assert night["highlights"][ann.person.id] == {"kind": "climbed", "amount": 3}
    assert await casino.bankroll(ann.person) == 1_003_000
    standings = await casino.get(f"/api/tables/{code}/standings")
    assert (standings["night"]["rounds"], standings["last_played"]) == (2, night["ended"])

    await ann.do("sit", buy_in=10_000)
    await stand_through(ann, 1)

    async def rows(query):
        text = (await casino.request("GET", f"/api/tables/{code}/ledger.csv{query}")).content.decode(
            "utf-8-sig"
        )
        return [
            (row["name"], row["on_table_dollars"], row["net_cents"])
            for row in csv.DictReader(io.StringIO(text))
        ]

    net = ann.seat["stack"] - 10_000
    assert (await rows(f"?night={night['id']}"))[0] == ("Ann", "0.00", "3000")
    assert [row[2] for row in await rows("?night=latest")] == [str(net)]
    assert ("Ann", str(3000 + net)) in [(row[0], row[2]) for row in await rows("")]
    await ann.do("hide_name", player=bob.person.id)
    assert "Bob" not in str(await rows(f"?night={night['id']}"))
    other = await casino.table()
    assert (
        await casino.request("GET", f"/api/tables/{other}/ledger.csv?night={night['id']}")
    ).status_code == 404


async def test_someone_banned_keeps_their_place_in_a_night_and_gets_no_award(casino):
    _, ann, bob, cy = await three(casino, WIN)
    await play((ann, 1000), (bob, 9000), (cy, 1000, "surrender"))
    await ann.do("remove", player=bob.person.id, ban=True)
    await ann.do("end_night")
    night = await judged(casino, ann.state["result"])
    assert (night["places"][0]["name"], awards_of(night)) == ("Bob", {"best_play": (["Ann"], 1000)})


@pytest.mark.parametrize("found_by", ["a look at the list", "the next night"])
async def test_a_night_that_nobody_ended_is_kept_too_and_outlives_its_table(own_casino, found_by):
    casino = await own_casino(1)
    code, ann = await hosted(casino, cards=WIN, result=0)
    await stand_through(ann, 1)
    await ann.do("leave")
    await asyncio.to_thread(casino.servers[0].stop)
    casino.redis.hincrby(keys.TABLE % (table_id := casino.table_id(code)), "last_played", -KEEP.night_gap_ms)
    await asyncio.to_thread(casino.servers[0].start)
    if found_by == "a look at the list":
        assert len((await casino.get(f"/api/tables/{code}/results"))["results"]) == 1
    await casino.sit(code, "Bob")
    [night] = (await casino.get(f"/api/tables/{code}/results"))["results"]
    assert (night["kind"], night["rounds"], night["winners"][0]["name"]) == ("night", 1, "Ann")

    casino.redis.delete(*casino.redis.keys(f"*{table_id}*"))
    assert casino.redis.ttl(keys.RESULT % night["id"]) == -1
    assert (await judged(casino, night["id"]))["race"] == {ann.person.id: [0, 1000]}


async def test_a_podium_waits_for_no_solver_and_its_best_play_for_no_chart(own_casino):
    casino = await own_casino(1)
    code, ann = await hosted(casino, cards=WIN, result=0)
    chart = asyncio.create_task(casino.request("POST", "/api/strategy", json={}))

    async def solvers():
        return solvers_of(casino.servers[0])

    [charting] = await eventually(solvers)
    charting.suspend()
    await stand_through(ann, 1)
    await eventually(lambda: reviewed(casino, code))
    await ann.do("end_night")
    [reviewing] = set(await solvers()) - {charting}
    reviewing.suspend()
    result = await casino.get(f"/api/results/{ann.state['result']}")
    assert (result["judging"], result["places"][0]["score"]) == (True, 1000)
    reviewing.resume()
    assert "best_play" in awards_of(await judged(casino, result["id"]))
    charting.kill()
    await chart


@pytest.mark.parametrize("result_id", ["0" * 16, "nonsense", "%00"])
async def test_an_unknown_result_is_a_404(casino, result_id):
    refused = await casino.request("GET", f"/api/results/{result_id}")
    assert (refused.status_code, refused.json()["code"]) == (404, "no_such_result")


async def test_a_contest_survives_a_killed_worker_in_every_status_and_its_shoe_verifies(own_casino, redis):
    casino = await own_casino(1)
    code, ann = await hosted(casino, rules={"preset": "game_night", "shuffle_below": 416}, result=0)
    bob = await casino.sit(code, "Bob")

    async def after_a_kill():
        await bob.until(lambda: bob.seq == ann.seq)
        casino.servers[0].kill()
        await asyncio.to_thread(casino.servers[0].start)
        again = [await casino.join(code, client.person) for client in (ann, bob)]
        for field in ("contest", "result", "seats", "rules"):
            assert again[0].state[field] == ann.state[field]
        assert await audit_faults(redis) == []
        return again

    # Whatever the first round brings, both are short of the second's minimum.
    levels = [*FLAT, {"round": 2, "min_bet": 50_000, "max_bet": 50_000}]
    await ann.do("open_contest", rounds=2, chips=10_000, levels=levels, teams=["Reds", "Blues"])
    await ann.do("join_team", team=1)
    ann, bob = await after_a_kill()
    await ann.do("start_contest")
    await ann.do("bet", round=1, amount=7700, box=2)
    ann, bob = await after_a_kill()
    await bob.do("away", away=True)
    while await ann.until(lambda: ann.state["round"] > 1 or ann.seat["turn"]) is not True:
        await ann.move("decline" if ann.state["phase"] == "insurance" else "stand")
    await bob.do("away", away=False)
    ann, bob = await after_a_kill()
    assert (ann.seat["stack"], bob.seat["stack"], ann.seat["team"]) == (50_000, 50_000, 1)
    await asyncio.gather(stand_through(ann, 1), stand_through(bob, 1))
    ann, bob = await after_a_kill()
    assert ann.state["rules"]["min_bet"] == 1000

    check_proof(read_proof(shoe := await casino.get(f"/api/tables/{code}/shoes/1")))
    assert [(seat["bet"], seat["box"]) for seat in shoe["rounds"][0]["seats"]] == [(7700, 2)]
    assert (await casino.get(f"/api/tables/{code}/season"))["contests"] == 1
    assert [await casino.bankroll(client.person) for client in (ann, bob)] == [1_000_000] * 2


async def test_a_table_lists_more_than_two_hundred_results_a_page_at_a_time(casino):
    code, ann = await hosted(casino, cards=WIN, result=0)
    await stand_through(ann, 1)
    await ann.do("end_night")
    night = msgspec.json.decode(casino.redis.hget(keys.RESULT % ann.state["result"], "summary"), type=Summary)
    for earlier in range(1, 205):
        copy = msgspec.structs.replace(night, id=f"{earlier:016x}", ended=night.ended - earlier)
        for write in copy.writes():
            casino.redis.execute_command(*write)
    first = await casino.get(f"/api/tables/{code}/results")
    rest = await casino.get(f"/api/tables/{code}/results?before={first['results'][-1]['ended']}")
    assert (len(first["results"]), first["more"], rest["more"]) == (200, True, False)
    assert [night.ended - each["ended"] for each in first["results"] + rest["results"]] == list(range(205))
