import hashlib
import json
from contextlib import suppress

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from holecard.protocol.large_party import LargeParty
from holecard.store import keys
from holecard.store.formats.table_encoding import decode_table, encode_table, join_fields, state_fields
from holecard.store.formats.versions import DamagedTable, NewerTable
from holecard.table import Table
from holecard.table.commands import Sit
from holecard.table.state.seat import Seat, Turn
from tests.store.dump import dump, fixture, stored_fields
from tests.store.saved_dumps import DUMPS, load_as_of, tables_in
from tests.support.clients import Person, eventually
from tests.support.comparing import lost_from
from tests.support.in_process import audit_faults, invoke_audit, invoke_holecard
from tests.support.offline_table import Evening
from tests.support.playing import stand_through
from tests.support.strategies import JSON, damaged


@pytest.fixture(params=DUMPS)
def dumped(request):
    return DUMPS[request.param]


def test_the_dump_of_the_first_release_is_as_it_was_taken():
    assert (
        hashlib.sha256(fixture(1).read_bytes()).hexdigest()
        == "acb3c75217a63eca1bf0220e7b14f707426ca6da6097c42246f1a86467efe1c0"
    )


def test_what_a_table_stores_has_not_changed_without_a_new_dump():
    """If this fails, follow "A stored field" in docs/architecture.md."""
    assert stored_fields() == DUMPS[keys.FORMAT]["fields"]


def with_defaults(kind, stored):
    """What is stored for a struct, with the fields that were left out for having their defaults."""
    optional = [field for field in msgspec.structs.fields(kind) if not field.required]
    defaults = {
        each.encode_name: each.default_factory() if callable(each.default_factory) else each.default
        for each in optional
    }
    return stored and defaults | stored


def spelt_out(table):
    table = with_defaults(Table, table)
    for number, seat in table["seats"].items():
        table["seats"][number] = with_defaults(Seat, seat) | {"turn": with_defaults(Turn, seat.get("turn"))}
    return table


def expect_levels_and_bets(before, after):
    """These take the place of two fields of format 3."""
    assert [level["min_bet"] for level in after["levels"]] == [before.pop("min_bet")]
    for player, entrant in before["entrants"].items():
        assert after["entrants"][player].get("bets", 0) == (entrant.pop("out_in") or before["played"])


def test_an_upgrade_keeps_every_field(dumped):
    for fields in tables_in(dumped).values():
        before, after = join_fields(fields), join_fields(encode_table(decode_table(fields)))
        if contest := before.get("version") == 3 and before["table"].get("contest"):
            expect_levels_and_bets(contest, after["table"]["contest"])
        assert (after["version"], lost_from(before.get("table", before), spelt_out(after["table"]))) == (
            keys.FORMAT,
            [],
        )


def test_someone_who_was_banned_before_the_upgrade_has_no_place_in_the_running_contest():
    [stored] = [join_fields(each) for each in tables_in(DUMPS[3]).values() if b'"running"' in each[b"state"]]
    kept, banned = stored["table"]["contest"]["entrants"]
    stored["table"]["banned"] = [banned]
    (contest := decode_table({b"state": json.dumps(stored).encode()}).contest).rank()
    assert [player for player, entrant in contest.entrants.items() if entrant.place] == [kept]


def test_a_party_of_format_3_shows_its_last_round_to_someone_beyond_its_hundred_seats():
    party = Evening("T 8 6 9", *map(str, range(31)), preset="party")
    party.bet("0")
    while party.table.round == 1:
        party.wait()
    stored = join_fields(encode_table(party.table)) | {"version": 3}
    del stored["table"]["last_round"]["seats"][100:]
    party.table = decode_table({b"state": json.dumps(stored).encode()})
    party.do("late", Sit, 50_000, seat=100)
    state = msgspec.json.decode(LargeParty(party.view).state_for("late"))
    assert (state["seats"][100]["player"], state["last_round"]["seats"][0]["net"]) == ("late", -1000)


async def test_each_table_of_a_dump_opens_and_plays_on(dumped, redis, own_casino):
    load_as_of(redis, dumped, hours_ago=0)
    casino = await own_casino(1)
    await check_the_split(casino, dumped)
    await check_the_history_the_shoes_and_the_bot(casino, dumped)
    if "in_a_contest" in dumped:
        await check_the_sealed_move_the_side_bet_and_the_season(casino, dumped["in_a_contest"])
    assert await audit_faults(redis) == []


async def check_the_split(casino, dumped):
    [listed] = (await casino.get("/api/tables"))["tables"]
    assert (listed["seated"], listed["people"], listed["seats"]) == (2, 2, 7)
    ann, bob = [await casino.join(dumped["code"], Person(**person)) for person in dumped["people"]]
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
    assert (bob.state["timers"]["turn"], bob.chat()) == (200, ["Good luck"])
    standings = await casino.get(f"/api/tables/{dumped['code']}/standings")
    assert [row["net"] for row in standings["all_time"]["players"]] == [4750, 2000]
    signed_in = await casino.request("POST", "/api/sign-in", json={"recovery_code": dumped["recovery_code"]})
    assert signed_in.json()["player"]["id"] == bob.person.id


async def check_the_history_the_shoes_and_the_bot(casino, dumped):
    code = dumped["with_a_bot"]["code"]
    cy = await casino.join(code, Person(**dumped["with_a_bot"]["person"]))
    assert (cy.state["odds"], cy.state["seats"][1]["bot"]) == (False, True)
    await stand_through(cy, 1)
    for number in (1, 2):
        shoe = (await casino.request("GET", f"/api/tables/{code}/shoes/{number}")).content
        status, told, _ = invoke_holecard("verify", "-", stdin=shoe)
        assert (status, "randomness from: Cy." in told) == (0, True)


async def check_the_sealed_move_the_side_bet_and_the_season(casino, scene):
    eve = await casino.join(scene["code"], Person(**scene["people"][1]))
    await eve.move("stand")
    assert [each["chips"] for each in eve.state["contest"]["places"]] == [502_600, 499_000]
    season = await casino.get(f"/api/tables/{scene['code']}/season")
    # Only format 3 counted the contest that Dee had played alone.
    wins = 2 if scene is DUMPS[3]["in_a_contest"] else 1
    assert [(row["name"], row["wins"]) for row in season["players"]] == [("Dee", wins), ("Eve", 0)]
    assert [await casino.bankroll(Person(**person)) for person in scene["people"]] == [1_000_000] * 2


async def test_an_upgraded_table_holds_a_contest_and_its_earlier_night_still_ends_right(redis, own_casino):
    load_as_of(redis, DUMPS[1], hours_ago=0)
    casino, scene = await own_casino(1), DUMPS[1]["with_a_bot"]
    redis.client.hset(
        keys.TABLE % casino.table_id(scene["code"]), "last_played", redis.client.time()[0] * 1000
    )
    cy = await casino.join(scene["code"], Person(**scene["person"]))
    worth = cy.me["bankroll"] + cy.seat["stack"]
    for command in ("open_contest", "start_contest"):
        await cy.do(command)
    await stand_through(cy, 1)
    for command in ("close_contest", "end_night"):
        await cy.do(command)
    night = await casino.get(f"/api/results/{cy.state['result']}")
    assert (await casino.bankroll(cy.person), night["race"][cy.person.id]) == (worth, [0, worth - 1_000_000])
    assert await audit_faults(redis) == []


@pytest.mark.parametrize("dumped", [1, 3], indirect=True)
async def test_a_dump_opened_long_afterwards_settles_its_bets_into_the_bankrolls(dumped, redis, own_casino):
    load_as_of(redis, dumped, hours_ago=24, timers={"turn": 1, "result": 0})
    casino = await own_casino(1)

    async def paid():
        # Ann's split hands stand on 11 and 18, and she loses her insurance.
        return [await casino.bankroll(Person(**person)) for person in dumped["people"]] == [
            1_001_750,
            1_002_000,
        ]

    await eventually(paid)


@pytest.mark.parametrize("due", [False, True])
async def test_a_table_of_a_later_format_is_refused_and_left_untouched(own_casino, redis, due):
    casino = await own_casino(1)
    ann = await casino.join(code := await casino.table(), await casino.person())
    key, table_id = keys.TABLE % casino.table_id(code), casino.table_id(code)
    later = json.loads(redis.client.hget(key, "state")) | {"version": keys.FORMAT + 1}
    redis.client.hset(key, "state", json.dumps(later))
    redis.client.zadd(keys.DEADLINES, {table_id: 1 if due else 2**50})
    before = dump(redis.client)

    async def swept():
        return "is left to a later Holecard" in casino.servers[0].log

    if due:
        await eventually(swept)
    assert (await ann.send("sit", buy_in=10_000))["code"] == "newer_format"
    response = await casino.request("GET", f"/api/tables/{code}")
    assert (response.status_code, response.json()["code"]) == (503, "newer_format")
    await ann.socket.close()
    assert await eventually(lambda: closing_of_a_new_socket(casino, code)) == 1011
    status, told, _ = await invoke_audit(redis)
    assert (status, f"in format {keys.FORMAT + 1}" in told) == (1, True)
    ours = (keys.LEASES, keys.OWNED % "")
    assert [
        key for key, now in dump(redis.client).items() if now != before.get(key) and not key.startswith(ours)
    ] == []
    await casino.sit(await casino.table())


async def closing_of_a_new_socket(casino, code):
    """`None` while the worker still greets from the view that it had."""
    viewer = await casino.open(code)
    with suppress(ConnectionError):
        await viewer.until(lambda: viewer.state)
        await viewer.socket.close()
        return None
    return viewer.socket.close_code


def with_one_field_damaged(dumped):
    fields = state_fields(max(tables_in(dumped).values(), key=lambda each: len(str(each))))
    return st.one_of(
        (JSON | damaged(json.loads(value))).map(
            lambda new, name=name: fields | {name: json.dumps(new).encode()}
        )
        for name, value in fields.items()
    )


def test_a_table_that_has_lost_any_field_is_called_damaged():
    for fields in map(state_fields, tables_in(DUMPS[keys.FORMAT]).values()):
        for lost in fields:
            with pytest.raises(DamagedTable, match=lost.decode()):
                decode_table({name: value for name, value in fields.items() if name != lost})


@given(st.one_of(map(with_one_field_damaged, DUMPS.values())))
def test_any_stored_text_either_opens_or_is_called_damaged(fields):
    try:
        table = decode_table(fields)
    except (DamagedTable, NewerTable) as damage:
        assert str(damage)
    else:
        assert encode_table(decode_table(encode_table(table))) == encode_table(table)
