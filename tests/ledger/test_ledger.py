import asyncio
import csv
import io

from holecard.store import keys
from holecard.store.retention import KEEP
from tests.support.playing import hosted


def totals(row):
    return row["bought_in"], row["cashed_out"], row["on_table"], row["net"], row["rounds"]


async def ledger(casino, code, period="all_time"):
    """Each player's totals by name, once they have been seen to add up with the house's."""
    found = (await casino.get(f"/api/tables/{code}/standings"))[period]
    assert found["bought_in"] == found["cashed_out"] + found["on_table"] + found["house"]
    held = {player: holding.chips for player, holding in casino.stored(code).holdings().items()}
    assert {row["player"]: row["on_table"] for row in found["players"] if row["on_table"]} == held
    return {row["name"]: totals(row) for row in found["players"]}


async def spreadsheet(casino, code):
    response = await casino.request("GET", f"/api/tables/{code}/ledger.csv")
    assert response.headers["content-type"] == "text/csv; charset=utf-8"
    assert response.content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"), newline="")))


async def test_the_ledger_adds_up_mid_hand_and_after_a_cash_out_and_the_csv_agrees(casino):
    code = await casino.table(cards="A T 9  K 6 9", result=0)
    ann, bob = await casino.sit(code), await casino.sit(code, "Bob", buy_in=20_000)
    await asyncio.gather(ann.bet(1500), bob.bet(2500))
    await bob.do("add_chips", amount=700)
    assert await ledger(casino, code) == {"Ann": (50_000, 0, 50_000, 0, 0), "Bob": (20_700, 0, 20_700, 0, 0)}
    await bob.move("surrender")
    await bob.do("leave")
    assert await ledger(casino, code) == {
        "Ann": (50_000, 0, 52_250, 2250, 1),
        "Bob": (20_700, 19_450, 0, -1250, 1),
    }
    assert int(casino.redis.hget(keys.TABLE % casino.table_id(code), "house")) == -1000
    assert [list(row.values())[:8] for row in await spreadsheet(casino, code)] == [
        ["Ann", "500.00", "0.00", "522.50", "22.50", "1", "0", "2250"],
        ["Bob", "207.00", "194.50", "0.00", "-12.50", "1", "0", "-1250"],
    ]


async def test_a_night_that_begins_with_chips_on_the_table_adds_up_and_charts_only_itself(casino):
    code = await casino.table(cards="A 9 K 9   T 9 6 9", result=0)
    ann = await casino.sit(code)
    await ann.bet()
    await ann.phase("betting", round=2)
    casino.redis.hincrby(keys.TABLE % casino.table_id(code), "last_played", -KEEP.night_gap_ms)
    await ann.bet()
    await ann.move("stand")
    assert await ledger(casino, code, "night") == {"Ann": (51_500, 0, 50_500, -1000, 1)}
    chart = await casino.get(f"/api/tables/{code}/chart")
    assert (chart["rounds"], chart["lines"][0]["nets"]) == ([1, 2], [0, -1000])


async def test_names_stay_text_in_the_csv_in_any_script(casino):
    plain = ["李小龙", "محمد", "Zoë 🍀", 'Bo, "the" Bold', "a;=1+1"]
    risky = ["=1+1", "+44", "-A1", "@SUM(A1)", "＝1+1", "007", "'tis", "TRUE"]
    code = await casino.table()
    assert await spreadsheet(casino, code) == []
    for name in plain + risky:
        await (await casino.sit(code, name)).do("leave")
    names = {row["name"] for row in await spreadsheet(casino, code)}
    assert names == {*plain, *(f"'{name}" for name in risky)}


async def test_a_player_sees_their_own_movements_and_nobody_elses(casino):
    code = await casino.table(cards="A 9 K 9", result=0)
    ann = await casino.sit(code)
    await ann.bet()
    await ann.do("leave")
    found = await casino.get("/api/me/movements", ann.person)
    assert [
        (each["kind"], each["amount"], each["bankroll"], each["table"]) for each in found["movements"]
    ] == [
        ("cash_out", 51_500, 1_001_500, "Host’s table"),
        ("buy_in", -50_000, 950_000, "Host’s table"),
    ]
    assert found["opening"] == 1_000_000
    assert (await casino.get("/api/me/movements", await casino.person("Bob")))["movements"] == []
    assert (await casino.request("GET", "/api/me/movements")).status_code == 401


async def test_the_csv_can_have_decimal_commas_and_then_has_semicolons_between_its_columns(casino):
    ann = await casino.sit(code := await casino.table(cards="A 9 K 9"), "Ann; B.")
    await ann.bet(1500)
    path = f"/api/tables/{code}/ledger.csv?decimal="
    row = (await casino.request("GET", path + "comma")).text.splitlines()[1]
    assert row.startswith('"Ann; B.";500,00;0,00;522,50;22,50;1;0;2250;')
    assert (await casino.request("GET", path + "dot")).status_code == 400


async def test_tonight_is_over_for_the_standings_just_when_it_can_no_longer_be_ended(casino):
    code, ann = await hosted(casino, cards="A 9 K 9")

    async def is_over():
        return (await casino.get(f"/api/tables/{code}/standings"))["night_is_over"]

    assert ((await ann.send("end_night"))["key"], await is_over()) == ("no_night", False)
    await ann.bet()
    await casino.sit(code, "Yet to play")
    assert [row["name"] for row in (await casino.get(f"/api/tables/{code}/places"))["places"]] == ["Ann"]
    await ann.do("end_night")
    assert ((await ann.send("end_night"))["key"], await is_over()) == ("night_is_over", True)
