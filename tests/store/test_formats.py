import json

from hypothesis import given

from holecard.store.formats.table_encoding import DamagedTable, decode_table, encode_table
from holecard.table import Timers
from tests.store.dump import fixture, load
from tests.support.clients import Casino, Person, eventually
from tests.support.playing import stand_through
from tests.support.processes import run_holecard
from tests.support.strategies import JSON, damaged

FORMAT_1 = json.loads(fixture(1).read_text())
TABLES = [stored["hash"]["state"] for key, stored in FORMAT_1["redis"].items() if ":table:" in key]
STORED_TABLE = max(TABLES, key=len)


def load_as_if_just_taken(redis):
    load(redis.client, FORMAT_1["redis"])

    def refresh(table):
        for seat in table.seats.values():
            seat.active_at = table.host_seen_at = redis.client.time()[0] * 1000

    for code in (FORMAT_1["code"], FORMAT_1["with_a_bot"]["code"]):
        Casino(redis.client, []).rewrite(code, refresh)


async def test_format_1_taken_mid_split_opens_and_plays_on(redis, own_casino):
    load_as_if_just_taken(redis)
    casino = await own_casino(1)
    ann, bob = [await casino.join(FORMAT_1["code"], Person(**person)) for person in FORMAT_1["people"]]
    assert [hand["cards"] for hand in ann.seat["hands"]] == [["8S", "3S"], ["8D"]]
    await bob.do("add_chips", id="bob-adds", amount=700)
    await ann.move("double")
    await ann.move("stand")
    await bob.move("stand")
    await bob.phase("betting", round=3)
    assert [(seat["name"], seat["stack"]) for seat in bob.state["seats"][:2]] == [
        ("Ann", 54_750),
        ("Bób 李", 52_700),
    ]
    assert run_holecard("audit", "--redis-url", redis.url)[0] == 0
    assert (bob.state["timers"]["turn"], bob.chat()) == (200, ["Good luck"])
    standings = await casino.get(f"/api/tables/{FORMAT_1['code']}/standings")
    assert [row["net"] for row in standings["all_time"]["players"]] == [4750, 2000]
    signed_in = await casino.request(
        "POST", "/api/sign-in", json={"recovery_code": FORMAT_1["recovery_code"]}
    )
    assert signed_in.json()["player"]["id"] == bob.person.id


async def test_format_1_keeps_its_history_its_shoes_and_its_bot(redis, own_casino):
    load_as_if_just_taken(redis)
    casino, code = await own_casino(1), FORMAT_1["with_a_bot"]["code"]
    cy = await casino.join(code, Person(**FORMAT_1["with_a_bot"]["person"]))
    assert (cy.state["odds"], cy.state["seats"][1]["bot"]) == (False, True)
    await stand_through(cy, 1)
    for number in (1, 2):
        shoe = (await casino.request("GET", f"/api/tables/{code}/shoes/{number}")).content
        status, told, _ = run_holecard("verify", "-", stdin=shoe)
        assert (status, "randomness from: Cy." in told) == (0, True)
    assert run_holecard("audit", "--redis-url", redis.url)[0] == 0


async def test_format_1_opened_long_afterwards_settles_its_bets_into_the_bankrolls(redis, own_casino):
    load(redis.client, FORMAT_1["redis"])

    def a_day_older(table):
        table.timers = Timers(turn=1, result=0)
        for seat in table.seats.values():
            seat.active_at -= 24 * 60 * 60 * 1000

    Casino(redis.client, []).rewrite(FORMAT_1["code"], a_day_older)
    casino = await own_casino(1)

    async def paid():
        # Ann's split hands stand on 11 and 18, and she loses her insurance.
        return [await casino.bankroll(Person(**person)) for person in FORMAT_1["people"]] == [
            1_001_750,
            1_002_000,
        ]

    await eventually(paid)


@given(JSON | damaged(json.loads(STORED_TABLE)))
def test_any_stored_text_either_opens_or_is_called_damaged(document):
    try:
        table = decode_table(json.dumps(document).encode())
    except DamagedTable as damage:
        assert str(damage)
    else:
        assert encode_table(decode_table(encode_table(table))) == encode_table(table)
