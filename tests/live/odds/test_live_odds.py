import asyncio
import json
import signal
import sys

import psutil
import pytest

from holecard.odds.solver import solve
from holecard.store import keys
from tests.support.clients import eventually, solver_jobs
from tests.support.enumeration import ask
from tests.support.playing import hosted, stand_through
from tests.support.processes import solvers_of

SIXTEEN_AGAINST_A_TEN = "T K 6 9  2"


async def look(client, odds):
    await client.reply_to(json.dumps({"type": "ping", "odds": odds}), lambda frame: frame["type"] == "pong")
    return client


async def odds_for(client, seat=0):
    """The odds of a seat's present decision, once they have come."""

    def find():
        turn, remaining = client.state["seats"][seat]["turn"], client.state["shoe"]["remaining"]
        heard = {(odds["turn"], odds["remaining"]): odds for odds in client.received("odds")}
        return turn and heard.get((turn["id"], remaining))

    return await client.until(find)


async def test_a_watcher_gets_the_exact_odds_of_each_decision_as_a_message_of_its_own(casino):
    code = await casino.table(cards=SIXTEEN_AGAINST_A_TEN)
    ann = await casino.sit(code)
    watch_code = (await casino.get(f"/api/tables/{code}"))["watch_code"]
    watcher = await look(await casino.join(watch_code, on=1), "all")
    await ann.bet()
    for hand in ("T 6", "T 6 2"):
        await watcher.until(lambda: watcher.seq == ann.seq)
        odds, expected = await odds_for(watcher), solve(ask(hand, "T"))
        assert odds["values"] == pytest.approx(expected.values, abs=1e-6)
        assert (odds["win"], odds["dealer_bust"]) == pytest.approx(
            (expected.win, expected.dealer["bust"]), abs=1e-6
        )
        assert odds["best"] == expected.best and "seq" not in odds
        assert (odds["reason"], odds["also"]) == (
            ("either", "hit") if hand == "T 6" else ("likely_bust", None)
        )
        await ann.move("hit" if hand == "T 6" else "stand")
    assert ann.received("odds") == []


async def test_tables_that_differ_only_in_hidden_cards_send_the_same_odds(casino):
    heard = []
    for cards in ("T K 6 9  2 3 4", "T K 6 4  Q J 8"):
        ann = await look(await casino.sit(await casino.table(cards=cards)), "mine")
        await ann.bet()
        heard.append(await odds_for(ann))
    assert heard[0] == heard[1] and heard[0]["best"] == "surrender"


async def test_where_all_decide_at_once_each_card_renews_the_odds_and_a_hint_is_ones_own(casino):
    code = await casino.table(cards="T 5 K  6 4 9  5", rules={"turn_order": "together"})
    ann, bob = await look(await casino.sit(code), "mine"), await casino.sit(code, "Bob", on=1)
    watcher = await look(await casino.join(code), "all")
    await asyncio.gather(ann.bet(), bob.bet())
    before = await odds_for(ann)
    assert (await odds_for(watcher, 1))["best"] == "hit"
    await bob.move("hit")
    await ann.until(lambda: ann.seq == bob.seq)
    after = await odds_for(ann)
    assert after["turn"] == before["turn"] and after["values"]["hit"] < before["values"]["hit"]
    assert {odds["seat"] for odds in ann.received("odds")} == {0}


async def test_a_decision_is_solved_once_for_all_workers_and_only_if_someone_looks(own_casino):
    casino = await own_casino(2)
    code = await casino.table(cards="2 K 3 9  2 2 3")
    ann = await casino.sit(code)
    watchers = [await casino.join(code, on=number % 2) for number in range(6)]
    await ann.bet()
    await ann.move("hit")
    assert not any(map(solvers_of, casino.servers))

    await asyncio.gather(*(look(watcher, "all") for watcher in watchers))
    await asyncio.gather(*map(odds_for, watchers))
    await ann.move("hit")
    await asyncio.gather(
        *(watcher.until(lambda watcher=watcher: watcher.seq == ann.seq) for watcher in watchers)
    )
    await asyncio.gather(*map(odds_for, watchers))
    latecomer = await look(await casino.join(code), "all")
    assert await odds_for(latecomer) == await odds_for(watchers[1])
    assert await solver_jobs(casino, "done") == 2


async def test_a_worker_that_starts_listening_late_gets_the_odds_already_worked_out(casino):
    code = await casino.table(cards=SIXTEEN_AGAINST_A_TEN)
    ann = await look(await casino.sit(code), "mine")
    await ann.bet()
    assert await odds_for(ann) == await odds_for(await look(await casino.join(code, on=1), "all"))


async def test_the_host_switches_odds_and_reviews_off_and_on(casino):
    host = await casino.person()
    code = await casino.table(host, cards=SIXTEEN_AGAINST_A_TEN)
    await (ann := await look(await casino.join(code, host), "all")).do("sit", buy_in=50_000)
    await ann.do("configure", odds=False)
    await ann.bet()
    refused = await casino.request("GET", f"/api/tables/{code}/review")
    assert (refused.status_code, refused.json()["code"]) == (403, "odds_off")
    await ann.move("hit")
    await ann.do("configure", odds=True)
    assert [await odds_for(ann)] == ann.received("odds")


@pytest.mark.parametrize("hints", [False, True])
async def test_a_contest_closes_odds_and_the_chart_unless_it_was_opened_with_hints(casino, hints):
    code, ann = await hosted(casino, cards=SIXTEEN_AGAINST_A_TEN, contest={"hints": hints})
    await ann.do("start_contest")
    await look(ann, "all")
    await ann.bet(10_000)
    # A later decision elsewhere has been solved, so this one has had its time.
    other = await look(await casino.sit(await casino.table(cards=SIXTEEN_AGAINST_A_TEN)), "mine")
    await other.bet()
    await odds_for(ann if hints else other)
    chart = await casino.request("POST", "/api/strategy", json={"rules": ann.state["rules"], "code": code})
    assert (bool(ann.received("odds")), chart.status_code) == (hints, 200 if hints else 403)


async def test_a_short_shoe_is_said_to_have_no_odds(casino):
    def deal_the_shoe_down(table):
        shoe = table.game.dealer.shoe
        shoe.discard([shoe.draw() for _ in range(40)])

    low = "8 K 8 9 A A A A 2 2 2 2"
    rest = "3 4 5 6 7 T J Q " * 4 + "8 8 9 9 9 K K K"
    code = await casino.table(cards=f"{rest} {low}")
    casino.rewrite(code, deal_the_shoe_down)
    ann = await look(await casino.sit(code), "mine")
    await ann.bet()
    odds = await odds_for(ann)
    assert (odds["values"], odds["best"], odds["dealer_bust"]) == ({}, None, None)


async def test_a_frozen_or_killed_solver_delays_no_move_and_odds_come_back(own_casino):
    casino = await own_casino(1)
    code = await casino.table(cards="2 K 3 9  2 2 3")
    ann = await look(await casino.sit(code), "mine")
    await ann.bet()
    await odds_for(ann)
    [solver] = solvers_of(casino.servers[0])
    solver.send_signal(signal.SIGSTOP)
    try:
        await ann.move("hit")
        await ann.move("hit")
        assert len(ann.received("odds")) == 1
    finally:
        solver.kill()
    assert (await odds_for(ann))["best"] == "hit"

    [solver] = solvers_of(casino.servers[0])
    casino.servers[0].kill()

    async def has_ended():
        return not solver.is_running() or solver.status() == psutil.STATUS_ZOMBIE

    await eventually(has_ended, "the solver to follow its worker")


async def test_more_decisions_than_the_solver_can_queue_are_dropped(own_casino):
    casino = await own_casino(1, "--no-rate-limits")
    players = [await look(await casino.sit(await casino.table(cards="T 7 6 9")), "mine") for _ in range(36)]
    await players[0].bet()
    await odds_for(players[0])
    [solver] = solvers_of(casino.servers[0])
    solver.send_signal(signal.SIGSTOP)
    dropped = await solver_jobs(casino, "dropped")
    try:
        await asyncio.gather(*(player.bet() for player in players[1:]))

        async def some_are_dropped():
            return await solver_jobs(casino, "dropped") > dropped

        await eventually(some_are_dropped)
        await asyncio.gather(*(player.move("stand") for player in players))
    finally:
        solver.kill()


async def test_a_ping_with_an_unknown_choice_of_odds_is_refused_by_name(casino):
    error = await (await casino.join(await casino.table())).reply_to('{"type": "ping", "odds": "yes"}')
    assert error["code"] == "bad_message" and "all, mine or none" in error["message"]


async def test_the_strategy_route_gives_the_chart_and_the_edge_of_any_rules(casino):
    async def post(body):
        return await casino.request("POST", "/api/strategy", json=body)

    chart = (await post({"rules": {"preset": "plain", "min_bet": 500}})).json()
    assert chart["house_edge"] == pytest.approx(0.019284, abs=1e-6)
    assert (chart["hard"]["11"], chart["pairs"]) == ([["hit"]] * 10, {})
    refused = await post({"rules": {"decks": 9}})
    assert (refused.status_code, refused.json()["code"]) == (400, "bad_rules")


async def test_a_worker_that_stops_while_it_works_a_chart_out_says_to_ask_again(own_casino):
    casino = await own_casino(1)
    assert (await casino.request("POST", "/api/strategy", json={"rules": {"preset": "plain"}})).is_success
    [solver] = solvers_of(casino.servers[0])
    solver.send_signal(signal.SIGSTOP)
    asking = asyncio.create_task(casino.request("POST", "/api/strategy"))

    async def is_waiting():
        return await casino.metric("holecard_solver_jobs_waiting") == [1]

    await eventually(is_waiting)
    await asyncio.to_thread(casino.servers[0].stop)
    assert ((await asking).status_code, solver.is_running()) == (503, False)


async def test_a_worker_loads_no_numpy():
    check = "import sys, holecard.cli, holecard.api.server.runner; sys.exit('numpy' in sys.modules)"
    assert await (await asyncio.create_subprocess_exec(sys.executable, "-c", check)).wait() == 0


async def whole_review(casino, code, query=""):
    async def probe():
        review = await casino.get(f"/api/tables/{code}/review{query}", on=1)
        return review["reviewed"] == review["rounds"] and review

    return await eventually(probe)


async def test_the_review_counts_own_decisions_against_the_cards_that_were_left(casino):
    code = await casino.table(cards="T 9 7 T 9 K    6 K 6 5 2 K  8", result=0)
    ann, bob = await casino.sit(code), await casino.sit(code, "Bob")
    assert await whole_review(casino, code) == {"rounds": 0, "reviewed": 0, "players": []}
    await asyncio.gather(ann.bet(), bob.bet())
    await ann.move("stand")
    await bob.move("stand")
    await asyncio.gather(ann.phase("betting", 2), bob.phase("betting", 2))
    assert [score["best"] for score in (await whole_review(casino, code))["players"]] == [1, 1]
    await asyncio.gather(ann.bet(2500), bob.bet())
    await ann.move("stand")
    await bob.do("leave")

    review = await whole_review(casino, code)
    assert review == await whole_review(casino, code, "?period=all_time")
    scores = [(score["name"], score["best"], score["decisions"]) for score in review["players"]]
    assert scores == [("Bob", 1, 1), ("Ann", 1, 2)]
    unseen = "A 3 4 8 " * 4 + "2 5 7 " * 3 + "6 6 9 9 " + "T " * 12
    values = solve(ask("6 5", "6", unseen=unseen)).values
    mistake = review["players"][1]["costliest"]
    assert (mistake["round"], mistake["move"], mistake["best"]) == (2, "stand", "double")
    assert mistake["cost"] == round(2500 * (values["double"] - values["stand"]))


async def test_a_new_nights_review_leaves_earlier_rounds_out_but_knows_their_cards(casino):
    code = await casino.table(cards="5 5 5 5 4 4  T 7 6 T", rules={"surrender": False}, result=0)
    ann = await casino.sit(code)
    await stand_through(ann, 1)
    casino.redis.hset(keys.TABLE % casino.table_id(code), "last_played", 1)
    await stand_through(ann, 1)
    night, all_time = [await whole_review(casino, code, query) for query in ("", "?period=all_time")]
    assert [(each["rounds"], each["players"][0]["decisions"]) for each in (night, all_time)] == [
        (1, 1),
        (2, 2),
    ]
    unseen = "A 2 3 8 9 " * 4 + "4 4 " + "6 7 " * 3 + "T " * 14
    values = solve(ask("T 6", "7", unseen=unseen)).values
    assert night["players"][0]["cost"] == round(1000 * (max(values.values()) - values["stand"]))
