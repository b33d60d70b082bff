"""Merges, records and seasons, on real workers."""

import json

from holecard.club.attendance import ROUNDS_BETWEEN_CATCH_UPS
from holecard.live.clock import now_ms
from holecard.store import keys
from tests.club.asking import Club
from tests.support.clients import eventually
from tests.support.endings import FLAT, LOST, WON, finish_contest, party_of, stand_together
from tests.support.in_process import audit_faults
from tests.support.playing import stand_through, watch_code
from tests.support.traces import keys_with, routes_with


async def two_nights(casino, first="Bob", second="Bobby"):
    """Ann loses a contest and a round for money to one name, and the next night to another."""
    code, (ann, bob) = await party_of(casino, ["Ann", first], WON * 6)
    club, results = Club(casino, code, ann.person), []

    async def night(friend, bet):
        await stand_together([ann, friend], [1000, bet])
        results.append(await finish_contest([ann, friend], [1000, 2000]))
        await ann.do("close_contest")
        await friend.do("chat", text="Good night")
        await club.goes_home(friend)

    await night(bob, 3000)
    # As `end_night` notes it, which would also retire the stacked shoe.
    await club.get("regulars")
    progress = json.loads(casino.redis.hget(key := keys.CLUB % casino.table_id(code), "progress"))
    casino.redis.hset(key, "progress", json.dumps(progress | {"night_ends": [now_ms()]}))
    await ann.do("add_chips", amount=50_000)
    await night(bobby := await casino.sit(code, second), 2000)
    return club, ann, bob.person, bobby.person, results


async def test_a_merge_is_read_everywhere_rewrites_nothing_and_is_undone(casino):
    club, ann, bob, bobby, results = await two_nights(casino)
    tv = await casino.join(await watch_code(casino, club.code), on=1)

    async def shown():
        return [await club.get(route) for route in ("season", "standings", "regulars", "chart")]

    def stored():
        rounds = casino.redis.lrange(keys.ROUNDS % casino.table_id(club.code), 0, -1)
        return rounds, [casino.redis.hget(keys.RESULT % each, "summary") for each in results]

    apart, as_stored = await shown(), stored()
    assert (await club.post("merge", bobby, player=bob.id, into=bobby.id))["status"] == 403
    assert await club.merge(bob, bobby) == await club.merge(bob, bobby)
    await tv.until(lambda: tv.received("club"))
    assert await club.rows("season", "name", "played", "wins", "points") == [
        ("Bobby", 2, 2, 20),
        ("Ann", 2, 0, 14),
    ]
    assert await club.rows("regulars", "name", "nights") == [("Ann", 2), ("Bobby", 2)]
    assert await club.rows("regulars?name=BÖB", "name") == [("Bobby",)]
    rows = (await club.get("standings"))["all_time"]["players"]
    assert [(row["name"], row["net"], row["rounds"], row["best_round"]) for row in rows] == [
        ("Bobby", 5000, 2, 3000),
        ("Ann", 2000, 2, 1000),
    ]
    record = await club.get(f"regulars/{bob.id}", ann.person)
    assert [record[each] for each in ("name", "nights", "wins", "best_finish")] == ["Bobby", 2, 2, 1]
    assert (await club.get(f"regulars/{ann.person.id}", bob))["against_you"] == {
        "ahead": 0,
        "behind": 2,
        "level": 0,
    }
    assert stored() == as_stored
    assert (await club.post("unmerge", ann.person, player=bob.id))["merges"] == []
    assert await shown() == apart


async def test_chains_are_followed_and_circles_and_those_who_played_together_are_refused(casino):
    club, ann, bob, bobby, _ = await two_nights(casino)
    rob = await casino.sit(club.code, "Rob")
    await club.merge(bob, bobby)
    await club.merge(bobby, rob.person)
    assert await club.rows("season", "name", "points") == [("Rob", 20), ("Ann", 14)]
    # Long after those rounds have gone.
    casino.redis.ltrim(keys.ROUNDS % casino.table_id(club.code), -1, -1)
    pairs = [(rob.person, bob), (bob, ann.person), (bob, bob), (await casino.person(), bob)]
    assert [(await club.merge(*pair))["key"] for pair in pairs] == [
        *["already_merged"] * 2,
        "merge_same_player",
        "merge_unknown_player",
    ]
    refused = await club.merge(ann.person, rob.person)
    assert (refused["key"], refused["params"]) == ("played_together", {"round": 1})
    await club.post("unmerge", ann.person, player=bobby.id)
    assert await club.rows("season", "name", "points") == [("Bobby", 20), ("Ann", 14)]

    await ann.do("add_chips", amount=50_000)
    for client in (ann, rob):
        await client.bet()
    await rob.turn()
    assert (await club.merge(rob.person, ann.person))["params"] == {"round": 5}


async def test_two_places_in_one_contest_count_once_as_the_better(casino):
    code, (ann, bob) = await party_of(casino, ["Ann", "Bob"], WON * 2)
    club = Club(casino, code, ann.person)
    await ann.do("open_contest", rounds=2, levels=FLAT)
    await ann.do("start_contest")
    await stand_together([ann, bob], [1000, 9000])
    await club.goes_home(bob)
    bobby = await casino.sit(code, "Bobby")
    assert (await club.merge(bob.person, bobby.person))["status"] == 200
    await stand_together([ann, bobby], [2000, 1000])
    assert await club.rows("season", "name", "played", "points") == [("Bobby", 1, 10), ("Ann", 1, 7)]


async def test_a_chart_draws_one_line_for_two_who_are_merged_on_a_first_night(casino):
    code, (ann, bob) = await party_of(casino, ["Ann", "Bob"], WON + LOST)
    club = Club(casino, code, ann.person)
    await stand_together([ann, bob], [1000, 5000])
    await bob.do("leave")
    await stand_together([ann, bobby := await casino.sit(code, "Bobby")], [1000, 2000])
    await club.merge(bob.person, bobby.person)
    lines = (await club.get("chart"))["lines"]
    assert [(each["name"], each["nets"]) for each in lines] == [
        ("Bobby", [0, 5000, 3000]),
        ("Ann", [0, 1000, 0]),
    ]
    assert (await club.get("regulars"))["first_night"]
    await ann.do("end_night")
    assert not (await club.get("regulars"))["first_night"]


async def test_deleting_a_player_takes_their_earlier_name_off_this_table_and_spares_that_account(
    own_casino, redis
):
    # Its own store, since other tests leave things in the shared one that no audit would pass.
    casino = await own_casino(2, "--no-rate-limits")
    club, ann, old, new, results = await two_nights(casino, "Zebedee", "Quillon")
    await club.merge(old, new)
    await ann.do("new_season")
    page = (await club.get("season"))["champion"]["page"]
    assert (await casino.request("POST", "/api/me/delete", new)).json() == {"finished": True}
    assert keys_with(casino.redis, "Zebedee", "Quillon") == [keys.PLAYER % old.id]
    assert await routes_with(casino, [club.code], results, "Zebedee", "Quillon") == []
    shared = (await casino.get(f"/api/seasons/{page}"))["season"]["players"]
    assert [(each["name"], each["points"]) for each in shared] == [("(deleted)", 20), ("Ann", 14)]
    assert await club.rows("regulars", "name") == [("Ann",)]
    assert await club.get("merges", ann.person) == {"merges": []}

    await (back := await casino.join(club.code, old)).do("sit", buy_in=50_000)
    await ann.do("add_chips", amount=50_000)
    await stand_together([ann, back], [1000, 1000])
    assert await club.rows("regulars", "name") == [("Ann",), ("Zebedee",)]
    assert await audit_faults(redis) == []


async def test_deleting_the_middle_of_a_chain_joins_its_ends(casino):
    club, _, bob, bobby, _ = await two_nights(casino)
    rob = await casino.sit(club.code, "Rob")
    await club.merge(bob, bobby)
    await club.merge(bobby, rob.person)
    await casino.request("POST", "/api/me/delete", bobby)
    assert set(await club.rows("season", "name", "points")) == {("Ann", 14), ("Rob", 10), ("(deleted)", 10)}
    assert bobby.id not in str(casino.redis.hgetall(keys.MERGES % casino.table_id(club.code)))


async def test_a_season_shows_its_moves_and_ends_with_a_champion_and_a_page_that_holds_no_code(casino):
    code, (ann, bob, cy) = await party_of(casino, ["Ann", "Bob", "<Cy>"], WON * 3)
    club = Club(casino, code, ann.person)
    await finish_contest([ann, bob, cy], [2000, 3000, 1000])
    last = await finish_contest([ann, bob, cy], [1000, 2000, 3000])
    assert await club.rows("season", "name", "place_before", "place", "gained") == [
        ("Bob", 1, 1, 7),
        ("<Cy>", 3, 2, 10),
        ("Ann", 2, 3, 5),
    ]
    season = await club.get("season")
    assert (season["last_result"], season["last_winners"][0]["name"], season["champion"]) == (
        last,
        "<Cy>",
        None,
    )

    for _ in range(2):
        await ann.do("new_season")
    assert (await club.post("contest", bob.person))["key"] == "not_host"
    assert (await club.post("contest", ann.person, rounds="many"))["status"] == 400
    for changes in ({"rule_changes": {"boxes": 4}}, {"timer_changes": {"bet": 0}}):
        assert (await club.post("contest", ann.person, **changes))["status"] == 400
    assert casino.stored(code).contest.status == "finished"
    assert (await club.post("contest", ann.person, rounds=4))["code"] == code
    await ann.until(lambda: ann.state["contest"]["rounds"] == 4)
    title = (await casino.get(f"/api/tables/{await watch_code(casino, code)}/season"))["champion"]
    assert (ann.state["season"], title["season"], title["players"][0]["name"]) == (3, 1, "Bob")
    await ann.do("hide_name", player=ann.person.id, hidden=True)
    page, shared = [await casino.request("GET", f"{at}/{title['page']}") for at in ("/s", "/api/seasons")]
    assert "Bob wins season 1" in page.text and "2nd &lt;Cy&gt; 15 points" in page.text
    assert [text for text in (code, casino.table_id(code), "Ann") if text in page.text + shared.text] == []
    assert (await casino.request("GET", f"/api/seasons/{title['page'][:-1]}2")).status_code == 404

    await club.post("strike", ann.person, result=last)
    assert (await club.get(f"regulars/{cy.person.id}"))["best_finish"] == 3


async def test_play_is_taken_in_unasked_and_old_results_and_the_ledger_stand_in_for_lost_rounds(casino):
    club, ann, bob, *_ = await two_nights(casino)
    table_id = casino.table_id(club.code)
    await club.get("regulars")
    casino.redis.delete(*(key % table_id for key in (keys.CLUB, keys.REGULARS, keys.CAREERS, keys.ROUNDS)))
    casino.redis.zremrangebyrank(keys.RESULTS % table_id, -1, -1)
    assert set(await club.rows("regulars", "name", "nights")) == {("Ann", 1), ("Bob", 1), ("Bobby", 1)}
    assert (await club.merge(bob, ann.person))["key"] == "played_together"

    code = await casino.table(cards=WON, rules={"preset": "party"}, result=0)
    casino.rewrite(code, lambda table: setattr(table, "round", ROUNDS_BETWEEN_CATCH_UPS))
    await stand_together([await casino.sit(code)], [1000])

    async def taken_in():
        return casino.redis.hlen(keys.REGULARS % casino.table_id(code))

    await eventually(taken_in)


async def test_each_night_that_the_host_ends_counts_though_nobody_asked_between_them(casino):
    code, (ann,) = await party_of(casino, ["Ann"])
    club, table_id = Club(casino, code, ann.person), casino.table_id(code)
    for _ in range(3):
        await stand_through(ann, 1)
        await ann.do("end_night")
        await ann.do("sit", buy_in=50_000)
    assert await club.rows("regulars", "nights") == [(3,)]
    # As at a table from an earlier release.
    casino.redis.delete(*(key % table_id for key in (keys.CLUB, keys.REGULARS, keys.CAREERS)))
    assert await club.rows("regulars", "nights") == [(3,)]
