"""The dump and the backup that a479ef9 left, with a contest in each status and seasons, open whole."""

import asyncio
import json
import re

import pytest

from holecard.store import keys
from holecard.store.backups.saved_keys import is_worth_saving
from tests.club.asking import Club
from tests.released.install import WITHDRAWN
from tests.released.stored_data import STORED, all_stand, all_that_is_served
from tests.store.dump import dump, load
from tests.support.clients import Person
from tests.support.comparing import lost_from
from tests.support.endings import FLAT
from tests.support.in_process import audit_faults, invoke_holecard

TEXT = (STORED / "a479ef9.json").read_text()
# Taking a table over starts its clock again, which is a commit.
CHANGED = ("seq", "deadline", *WITHDRAWN)


def as_if_just_taken(redis):
    """With every time moved on alike, so that no seat is idle and no night has lapsed."""
    since = redis.client.time()[0] * 1000 - json.loads(TEXT)["at"]
    return json.loads(re.sub(r"\b1[78]\d{11}\b", lambda time: str(int(time[0]) + since), TEXT))


@pytest.fixture
async def opened(redis, own_casino):
    taken = as_if_just_taken(redis)
    load(redis.client, taken["redis"])
    casino = await own_casino(1)

    async def join(name):
        scene = taken["scenes"][name]
        return [await casino.join(scene["code"], Person(**person)) for person in scene["people"]]

    yield casino, taken, join
    assert await audit_faults(redis) == []


def places(client):
    return [(each["name"], each["chips"]) for each in client.state["contest"]["places"]]


async def test_the_backup_restores_every_key_of_the_dump(redis):
    restore = ("restore", STORED / "a479ef9.holecard", "--redis-url", redis.url)
    assert (await asyncio.to_thread(invoke_holecard, *restore))[0] == 0
    saved = {key: each for key, each in json.loads(TEXT)["redis"].items() if is_worth_saving(key.encode())}
    assert lost_from(saved, dump(redis.client), but=(keys.EPOCH, "owner")) == []
    assert await audit_faults(redis) == []


async def test_all_that_was_served_is_served_again_and_its_shoes_verify(opened):
    casino, taken, _ = opened
    # The release left a hidden name in the rounds from before it was hidden.
    for asking, answer in taken["served"].items():
        if asking.startswith("Anyone"):
            taken["served"][asking] = json.loads(re.sub(r"\bOz\b", "(name hidden)", json.dumps(answer)))
    # A party had 100 seats, and has gained empty ones.
    for answer in taken["served"].values():
        if isinstance(answer, dict) and len(seats := answer.get("state", {}).get("seats", ())) == 100:
            seats += [None] * 900
    assert lost_from(taken["served"], await all_that_is_served(casino, taken["scenes"]), but=CHANGED) == []
    shoe = taken["served"][f"Anyone /api/tables/{taken['scenes']['play_beside_a_bot']['code']}/shoes/1"]
    assert invoke_holecard("verify", "-", stdin=json.dumps(shoe).encode())[0] == 0


async def test_a_contest_in_each_status_plays_on_into_its_season(opened):
    casino, taken, join = opened
    fay, gus = await join("in_a_lobby")
    await fay.do("start_contest")
    await gus.until(lambda: gus.seq == fay.seq)
    await all_stand([fay, gus])
    assert (fay.state["contest"]["status"], [name for name, _ in places(fay)]) == ("finished", ["Fay", "Gus"])

    hal, ida = await join("with_a_sealed_bet")
    assert hal.state["contest"]["levels"] == FLAT
    await hal.bet()
    for client in (hal, ida):
        await client.move("stand")
    assert places(ida) == [("Hal", 502_000), ("Ida", 469_000)]

    jo, _ = await join("finished_in_a_second_season")
    assert places(jo) == [("Kit", 501_000), ("Jo", 499_000)]
    await jo.do("open_contest")
    season = await casino.get(f"/api/tables/{taken['scenes']['finished_in_a_second_season']['code']}/season")
    assert (season["number"], [(row["name"], row["points"]) for row in season["players"]]) == (
        2,
        [("Kit", 10), ("Jo", 7)],
    )


async def test_each_of_its_results_can_be_struck_from_the_season_that_it_counted_in(opened):
    casino, taken, join = opened
    jo, _ = await join("finished_in_a_second_season")
    table = f"/api/tables/{taken['scenes']['finished_in_a_second_season']['code']}"
    second, first = (await casino.get(f"{table}/results"))["results"]
    for result, left in ((first, [0, 2]), (second, [0, 0])):
        await casino.request("POST", f"{table}/strike", jo.person, json={"result": result["id"]})
        assert [len((await casino.get(f"{table}/season?number={n}"))["players"]) for n in (1, 2)] == left


async def test_its_rounds_and_results_yield_regulars_records_and_a_champion(opened):
    casino, taken, _ = opened
    scene = taken["scenes"]["finished_in_a_second_season"]
    club, (jo, kit) = Club(casino, scene["code"], None), [Person(**each) for each in scene["people"]]
    assert await club.rows("regulars", "name", "nights") == [("Jo", 1), ("Kit", 1)]
    firsts = [(await club.get(f"season?number={number}"))["players"][0]["name"] for number in (1, 2)]
    record = await club.get(f"regulars/{kit.id}", jo)
    assert (record["contests"], record["best_finish"]) == (2, 1)
    assert record["wins"] == record["against_you"]["ahead"] == firsts.count("Kit")
    assert (await club.get("season"))["champion"]["players"][0]["name"] == firsts[0]
    assert [each["owned"] for each in (await casino.get("/api/me/tables", jo))["tables"]] == [True]


async def test_a_party_that_was_half_insured_pays_the_insurance(opened):
    _, mo = await opened[2]("half_insured")
    await mo.move("decline")
    await mo.phase("betting", round=2)
    assert [seat["stack"] for seat in mo.state["seats"][:2]] == [50_000, 49_000]


async def test_the_upgrade_keeps_a_table_with_a_season_dates_its_results_and_shows_an_allowed_name(
    redis, own_casino
):
    taken = as_if_just_taken(redis)
    load(redis.client, taken["redis"])
    scene = taken["scenes"]["emptied_with_names_hidden_and_deleted"]
    table_id = redis.client.get(keys.CODE % scene["code"]).decode().split(":")[1]
    expiring = (keys.TABLE % table_id, keys.SEASONS % table_id, keys.CODE % scene["code"])
    for key in expiring:
        redis.client.expire(key, 365 * 86_400)
    # All that the release did to allow the name of someone who had left.
    state = json.loads(redis.client.hget(expiring[0], "state"))
    del state["table"]["hidden_names"]
    redis.client.hset(expiring[0], "state", json.dumps(state))

    casino = await own_casino(1)
    assert [redis.client.ttl(key) for key in expiring] == [-1] * 3
    contest = (await casino.get(f"/api/tables/{scene['code']}/results"))["results"][-1]
    result = await casino.get(f"/api/results/{contest['id']}")
    assert (contest["began"], "Oz" in [each["name"] for each in result["places"]]) == (result["began"], True)
