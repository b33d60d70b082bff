import asyncio
import json

from holecard.store import keys

HIGH_STAKES = {"max_bet": 1_000_000}


async def test_one_player_at_many_tables_cannot_spend_the_same_dollar_twice(casino):
    ann = await casino.person()
    clients = [await casino.join(await casino.table(), ann, on=n % 2) for n in range(8)]
    answers = await asyncio.gather(*(client.send("sit", buy_in=300_000) for client in clients))
    assert sorted(answer.get("code", "ack") for answer in answers) == ["ack"] * 3 + ["not_enough_money"] * 5
    assert await casino.bankroll(ann) == 100_000
    for client, answer in zip(clients, answers, strict=True):
        await client.until(lambda: client.me["bankroll"] == 100_000)
        if answer["type"] == "error":
            assert answer["message"] == "$3,000 is more than your bankroll of $1,000."
            # The refused seat was never taken, so sitting there still works.
            await client.do("sit", buy_in=10_000)
            assert [seat["stack"] for seat in client.state["seats"] if seat] == [10_000]
            await client.do("leave")


async def test_a_bankroll_is_told_only_to_its_owner(casino):
    code = await casino.table()
    bob, ann = await casino.sit(code, "Bob"), await casino.sit(code, '安/"', buy_in=12_300)
    await ann.until(lambda: ann.me["bankroll"] == 987_700)
    await bob.do("leave")
    assert ann.me == (await casino.get("/api/me", ann.person))["player"]
    assert {frame["player"]["id"] for frame in bob.frames if frame["type"] == "me"} == {bob.person.id}


async def test_a_broke_player_refills_once_keeps_the_seat_and_it_is_recorded(casino):
    code = await casino.table(cards="T T 9 A", rules=HIGH_STAKES, result=0)
    ann = await casino.sit(code, buy_in=1_000_000)
    assert (await ann.send("refill"))["code"] == "refill_refused"
    await ann.bet(990_100)
    await ann.phase("betting", round=2)
    other_tab = await casino.join(code, ann.person, on=1)

    answers = await asyncio.gather(ann.send("refill"), other_tab.send("refill"))
    assert sorted(answer.get("code", "ack") for answer in answers) == ["ack", "refill_refused"]
    await ann.until(lambda: ann.seat["stack"] == 19_900 and ann.me["refills"] == 1)
    assert ann.me["bankroll"] == 990_000
    assert [event["amount"] for event in ann.events("refill")] == [1_000_000]
    movements = [json.loads(entry) for entry in casino.redis.lrange(keys.MOVEMENTS % ann.person.id, 0, -1)]
    assert [movement["kind"] for movement in movements] == ["buy_in", "refill", "buy_in"]


async def test_chips_or_a_bet_at_another_table_stand_in_the_way_of_a_refill(casino):
    ann = await casino.sit(await casino.table(cards="T T 7 9", rules=HIGH_STAKES), buy_in=1_000_000)
    elsewhere = await casino.join(await casino.table(), ann.person, on=1)
    assert "come to $10,000" in (await elsewhere.send("refill"))["message"]
    await ann.bet(1_000_000)
    assert "$10,000 bet at another table" in (await elsewhere.send("refill"))["message"]
    await ann.move("stand")
    await elsewhere.do("refill")
    assert await casino.bankroll(ann.person) == 1_000_000


async def test_my_tables_lists_seats_first_and_then_recent_tables(casino):
    ann = await casino.sit(seated := await casino.table(), buy_in=20_000)
    hosted = await casino.table(ann.person)
    tables = (await casino.get("/api/me/tables", ann.person, on=1))["tables"]
    assert [(table["code"], table["chips"]) for table in tables] == [(seated, 20_000), (hosted, None)]


async def test_a_table_can_expire_only_while_it_holds_no_chips(casino):
    code = await casino.table()
    table_keys = [keys.TABLE % casino.table_id(code), keys.CODE % code]
    assert all(casino.redis.ttl(key) > 0 for key in table_keys)
    ann = await casino.sit(code)
    assert {casino.redis.ttl(key) for key in [*table_keys, keys.PLAYER % ann.person.id]} == {-1}
    await ann.do("leave")
    assert all(casino.redis.ttl(key) > 0 for key in [*table_keys, keys.LEDGER % casino.table_id(code)])
