"""Who a contest's result rewards, and striking one from the season, on real workers."""

import json

from holecard.store import keys
from tests.support.clients import eventually
from tests.support.endings import FLAT, LOST, WON, comebacks_in, finish_contest, party_of, stand_together
from tests.support.in_process import audit_faults
from tests.support.playing import watch_code
from tests.support.traces import keys_with, routes_with


async def season(casino, code):
    found = await casino.get(f"/api/tables/{code}/season")
    return found["contests"], [
        (row["name"], row["played"], row["wins"], row["points"]) for row in found["players"]
    ]


async def judged(casino, result_id):
    async def probe():
        result = await casino.get(f"/api/results/{result_id}")
        return not result["judging"] and result

    return await eventually(probe)


async def start(clients, **terms):
    await clients[0].do("open_contest", **{"chips": 10_000, "levels": FLAT} | terms)
    await clients[0].do("start_contest")


async def test_a_banned_leader_and_a_bot_get_no_points_and_the_banned_no_award(casino):
    code, (ann, bob, cy) = await party_of(casino, ["Ann", "Bob", "Cy"], WON + "A 9 K 9")
    await ann.do("add_bot")
    await start([ann], rounds=2, teams=["Reds", "<Blues>"])
    for client, amount in ((ann, 1000), (bob, 9000), (cy, 2000)):
        await client.bet(amount)
    for client, move in ((ann, "surrender"), (bob, "stand"), (cy, "surrender")):
        await client.move(move)
    await ann.phase("betting", 2)
    await ann.do("remove", player=bob.person.id, ban=True)
    for client in (ann, cy):
        await client.bet()
    result = await judged(casino, await ann.until(lambda: ann.state["result"]))
    assert [(each["name"], each["team"]) for each in result["places"]] == [("Pip", 1), ("Ann", 0), ("Cy", 0)]
    assert bob.person.id not in str(result)
    assert [(each["kind"], [one["name"] for one in each["players"]]) for each in result["awards"]] == [
        ("biggest_win", ["Cy"])
    ]
    assert await season(casino, code) == (1, [("Ann", 1, 1, 10), ("Cy", 1, 0, 7)])
    assert [(each["name"], each["average_place"]) for each in result["teams"]] == [
        ("<Blues>", 1),
        ("Reds", 2.5),
    ]
    assert "Winning team: &lt;Blues&gt;" in (await casino.request("GET", f"/r/{result['id']}")).text
    assert (await ann.send("open_contest", teams=["Reds", code.lower()]))["key"] == "name_holds_code"


async def test_the_race_follows_forfeits_top_ups_and_latecomers_and_gifts_are_no_comeback(own_casino, redis):
    # Its own store, since other tests leave things in the shared one that no audit would pass.
    casino = await own_casino(2, "--no-rate-limits")
    code, (ann, bob) = await party_of(casino, ["Ann", "Bob"], LOST + WON + WON)
    await start([ann], rounds=3, levels=[*FLAT, {"round": 3, "min_bet": 3000, "max_bet": 9000}])
    await stand_together([ann, bob], [10_000, 8500])
    cy = await casino.sit(code, "Cy")
    await bob.do("leave")
    await stand_together([ann, cy], [1000, 1000])
    assert await audit_faults(redis) == []
    await stand_together([ann, cy], [3000, 3000])
    result = await judged(casino, ann.state["result"])
    assert [result["race"][client.person.id] for client in (ann, bob, cy)] == [
        [10_000, 0, 2000, 6000],
        [10_000, 1500, 500, 0],
        [10_000, 0, 2000, 6000],
    ]
    assert [(each.get("topped_up"), each.get("forfeited")) for each in result["places"]] == [
        (2000, None),
        (2000, None),
        (None, 1500),
    ]
    assert comebacks_in(casino, result) == {ann.person.id: 4000}
    assert await casino.bankroll(ann.person) == 1_000_000


async def test_a_rematch_leaves_out_whoever_closed_the_page_and_a_contest_alone_does_not_count(casino):
    code, (ann, bob) = await party_of(casino, ["Ann", "Bob"], WON * 2)
    await finish_contest([ann, bob], [1000, 2000])
    counted = await season(casino, code)
    for elsewhere in (await casino.table(), await watch_code(casino, code)):
        await casino.join(elsewhere, bob.person)
    await (await casino.join(code, ann.person)).socket.close()
    await bob.socket.close()

    async def shown_as_away():
        await ann.do("open_contest")
        return ann.state["seats"][1]["away"]

    await eventually(shown_as_away)
    assert not ann.seat["away"]
    alone = await finish_contest([ann], [1000])
    assert [each["name"] for each in ann.state["contest"]["places"]] == ["Ann"]
    assert await season(casino, code) == counted
    listed = (await casino.get(f"/api/tables/{code}/results"))["results"]
    assert [each["uncounted"] for each in listed] == [True, False]
    refused = await casino.request("POST", f"/api/tables/{code}/strike", ann.person, json={"result": alone})
    assert refused.json()["key"] == "not_in_season"


async def test_the_owner_strikes_a_result_from_its_season_and_puts_it_back(casino):
    code, (ann, bob) = await party_of(casino, ["Ann", "Bob"], WON * 2)
    first = await finish_contest([ann, bob], [1000, 2000])
    second = await finish_contest([ann, bob], [1000, 2000])

    async def strike(who=ann, at=code, **body):
        return (await casino.request("POST", f"/api/tables/{at}/strike", who.person, json=body)).status_code

    assert (
        await strike(bob, result=first)
        == await strike(bob, await watch_code(casino, code), result=first)
        == 403
    )
    assert await strike(at=await casino.table(ann.person), result=first) == await strike(result="x") == 404
    assert await strike(result=first, struck="yes") == await strike() == 400
    assert await strike(result=first) == await strike(result=first) == 200
    assert await season(casino, code) == (1, [("Bob", 1, 1, 10), ("Ann", 1, 0, 7)])
    assert (await casino.get(f"/api/tables/{code}/results"))["struck"] == [first]
    await strike(result=second)
    assert await season(casino, code) == (0, [])
    for result in (first, second, second):
        await strike(result=result, struck=False)
    assert await season(casino, code) == (2, [("Bob", 2, 2, 20), ("Ann", 2, 0, 14)])


async def test_a_team_that_is_called_after_a_deleted_player_loses_the_name(casino):
    code, (ann, friend) = await party_of(casino, ["Ann", "Xanthippe"])
    await start([ann], rounds=1, teams=["Reds", "Team Xanthippe"])
    await stand_together([ann, friend], [1000, 2000])
    result = ann.state["result"]
    assert (await casino.request("POST", "/api/me/delete", friend.person)).json() == {"finished": True}
    assert keys_with(casino.redis, "Xanthippe") == []
    assert await routes_with(casino, [code], [result], "Xanthippe") == []
    assert [each["name"] for each in (await judged(casino, result))["teams"]] == ["#2", "Reds"]
    assert ann.state["contest"]["team_names"] == ["Reds", "#2"]


async def test_the_seasons_of_results_that_were_stored_without_one_are_counted_out_once(casino):
    code, (ann, bob) = await party_of(casino, ["Ann", "Bob"])
    result, table_id = await finish_contest([ann, bob], [1000, 2000]), casino.table_id(code)
    await casino.get(f"/api/tables/{code}/regulars")
    parts = {
        part: json.loads(casino.redis.hget(keys.RESULT % result, part)) for part in ("summary", "headline")
    }
    del parts["summary"]["season"]
    for number in range(1, 100):
        earlier = f"{table_id[:12]}{number:04}"
        copy = {part: json.dumps(fields | {"id": earlier}) for part, fields in parts.items()}
        casino.redis.hset(keys.RESULT % earlier, mapping=copy)
        casino.redis.zadd(keys.RESULTS % table_id, {earlier: number})
    casino.redis.hset(keys.SEASONS % table_id, "1::contests", 100)

    def reads():
        return casino.redis.info("commandstats")["cmdstat_hget"]["calls"]

    before = reads()
    assert (await casino.get(f"/api/tables/{code}/regulars/{bob.person.id}"))["wins"] == 100
    assert reads() - before < 100 * 100 / 2
