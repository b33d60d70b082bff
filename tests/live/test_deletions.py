"""Deleting players and closing tables on live workers."""

import asyncio

import pytest

from holecard.accounts.sign_in import new_link
from holecard.live.ownership.order import Order
from holecard.live.worker import Worker
from holecard.refusal import Refusal
from holecard.store import keys
from holecard.store.players.accounts import rename_account
from holecard.store.redis.database import Database
from holecard.store.tables.chat import ChatLine, say
from holecard.store.tables.lookup import create_table, read_table
from holecard.table.commands import Queue, Refill, Rename, Sit
from tests.store.saved_dumps import DUMPS, load_as_of
from tests.support.clients import Person, eventually
from tests.support.endings import WON, finish_contest, party_of, stand_together
from tests.support.forged_shoes import pledge_of, randomness_of
from tests.support.in_process import audit_faults, invoke_holecard
from tests.support.playing import hosted, stand_through, watch_code
from tests.support.traces import keys_with, routes_with

# With a quote, which JSON escapes.
FIRST, LATER = "Zebedee", 'Quirin "Q"'
TRACES = (FIRST, "Quirin")


async def post(casino, path, person=None, on=0, **fields):
    return await casino.request("POST", path, person, on=on, json=fields)


async def another_device(casino, person):
    link = (await post(casino, "/api/me/link", person)).json()
    return Person(person.id, person.name, (await post(casino, "/api/sign-in", **link)).json()["token"])


def expire(casino, code):
    casino.redis.delete(
        *[
            key % casino.table_id(code)
            for key in (
                keys.TABLE,
                keys.LEDGER,
                keys.NIGHT,
                keys.ROUNDS,
                keys.SHOES,
                keys.RESULTS,
                keys.SEASONS,
            )
        ],
        keys.CODE % code,
    )


async def verified_shoe(casino, code):
    shoe = await casino.request("GET", f"/api/tables/{code}/shoes/1")
    assert invoke_holecard("verify", "-", stdin=shoe.content)[0] == 0
    return shoe


async def test_a_player_deleted_mid_hand_is_gone_from_everything_and_the_books_and_shoes_hold(
    own_casino, redis
):
    casino = await own_casino(2, "--no-rate-limits")
    # Long ago: a contest and a night, at a table that has since expired.
    gone, (zeb, bob) = await party_of(casino, [FIRST, "Bob"], WON * 2, table_name=f"Mesa de {FIRST}")
    await zeb.do("configure", odds=False)
    await stand_together([zeb, bob], [2000, 1000])
    results = [await finish_contest([zeb, bob], [2000, 1000])]
    await zeb.do("close_contest")
    await zeb.do("end_night")
    results.append(zeb.state["result"])
    zeb, bob = zeb.person, bob.person

    # Their own table, with an honest shoe retired.
    own = await casino.table(zeb, rules={"shuffle_below": 416}, result=0)
    await (at_own := await casino.join(own, zeb)).do("sit", buy_in=50_000)
    await at_own.do("configure", listed=True)
    await at_own.do("pledge", shoe=1, hash=pledge_of("zeb"))
    await at_own.do("reveal", shoe=1, randomness=randomness_of("zeb"))
    await stand_through(at_own, 1)
    await at_own.do("pledge", shoe=2, hash=pledge_of("again"))
    await (heir := await casino.join(own, bob)).do("sit", buy_in=50_000)
    shoe_before = await verified_shoe(casino, own)

    # A table where they only talked.
    talked, ann = await hosted(casino)
    await ann.do("chat", text="Who is that?")
    await (await casino.join(talked, zeb, on=1)).do("chat", text=f"I am {FIRST}")
    far_reader = await casino.join(talked, on=1)

    # Mid-hand under a new name, at a table that the other worker runs.
    await post(casino, "/api/me/name", zeb, name=LATER)
    await post(casino, "/api/me/avatar", zeb, colour="teal", emoji="🦊")
    playing = await casino.table(bob, cards="T T 9  9 8 T", result=0)
    seats = [await casino.join(playing, person, on=1) for person in (await another_device(casino, zeb), bob)]
    for client in seats:
        await client.do("sit", buy_in=50_000)
    await asyncio.gather(*(client.bet() for client in seats))
    await seats[0].turn()
    ways_in = [(await post(casino, f"/api/me/{way}", zeb)).json() for way in ("link", "recovery-code")]
    codes = [own, talked, playing]
    expire(casino, gone)
    assert len(await routes_with(casino, codes, results, *TRACES)) > 15

    deleting = asyncio.create_task(post(casino, "/api/me/delete", zeb))
    while not deleting.done():
        assert await audit_faults(redis) == []
        await asyncio.wait([deleting], timeout=0.02)
    assert deleting.result().json() == {"finished": True}

    assert keys_with(redis.client, *TRACES) == await routes_with(casino, codes, results, *TRACES) == []
    assert [await client.closed() for client in (at_own, seats[0])] == [4410, 4410]
    for person in (zeb, seats[0].person):
        assert (await casino.request("GET", "/api/me", person, on=1)).status_code == 401
    assert [(await post(casino, "/api/sign-in", **way)).status_code for way in ways_in] == [401, 401]
    for reader in (ann, far_reader):
        await reader.until(
            lambda reader=reader: reader.chat() == ["Who is that?"] and reader.events("deleted")
        )
    await heir.until(lambda: heir.state["owner"] == bob.id)
    assert (heir.state["host"], heir.state["name"]) == (bob.id, "Blackjack")
    assert (await verified_shoe(casino, own)).text == shoe_before.text.replace(FIRST, "(deleted)")
    contest = await casino.get(f"/api/results/{results[0]}")
    assert [each["name"] for each in contest["places"]] == ["(deleted)", "Bob"]
    assert list(contest["avatars"]) == [bob.id]

    await seats[1].move("stand")
    await seats[1].phase("betting", round=2)
    assert [seat and seat["stack"] for seat in seats[1].state["seats"][:2]] == [None, 49_000]
    assert keys_with(redis.client, *TRACES) == await audit_faults(redis) == []


async def test_a_deletion_in_the_first_releases_data_that_is_cut_off_is_finished_by_the_next_server(
    redis, own_casino
):
    load_as_of(redis, dumped := DUMPS[1], hours_ago=0)
    ann, bob = [Person(**person) for person in dumped["people"]]
    cy, with_a_bot = Person(**dumped["with_a_bot"]["person"]), dumped["with_a_bot"]["code"]
    async with Worker(database := Database(redis.url)).running(adopting=False) as worker:
        await rename_account(database, cy.id, "Cyrus")
        for person in (bob, cy):
            await worker.deletions.begin(person.id)

        # What was on its way when they were deleted brings nothing back.
        table_id = redis.client.get(keys.CODE % with_a_bot).decode().split(":")[1]
        for command in (Sit("1", 50_000), Queue("2"), Rename("3"), Refill("4")):
            assert (
                await worker.router.ask(Order(table_id, bob.id, bob.name, command))
            ).key == "player_deleted"
        assert (
            await say(database, table_id, "5", ChatLine(bob.id, bob.name, "Hello", 0), refused=False) is None
        )
        table = (await read_table(database, table_id)).table
        table.host = bob.id
        for late in (
            rename_account(database, bob.id, bob.name),
            new_link(database, bob.id),
            create_table(database, table, 0),
        ):
            with pytest.raises(Refusal, match="has been deleted"):
                await late
    assert len(keys_with(redis.client, "Bób", "Cy")) > 5

    casino = await own_casino(1)

    async def finished():
        return not redis.client.exists(keys.DELETIONS)

    await eventually(finished)
    assert keys_with(redis.client, "Bób", "Cy") == await audit_faults(redis) == []
    assert [(await casino.request("GET", "/api/me", each)).status_code for each in (ann, bob, cy)] == [
        200,
        401,
        401,
    ]
    assert (await post(casino, "/api/sign-in", recovery_code=dumped["recovery_code"])).status_code == 401
    assert (await casino.get(f"/api/tables/{dumped['code']}"))["state"]["name"] == "Ann’s table"
    await verified_shoe(casino, with_a_bot)


async def test_signing_out_other_devices_ends_their_tokens_sockets_and_link_on_every_worker(casino):
    code, first = await hosted(casino)
    mine, third = [await another_device(casino, first.person) for _ in range(2)]
    kept, far = await casino.join(code, mine, on=1), await casino.join(code, third, on=1)
    link, recovery = [
        (await post(casino, f"/api/me/{way}", third)).json() for way in ("link", "recovery-code")
    ]

    assert (await post(casino, "/api/me/sign-out-others", mine)).status_code == 200
    assert [await client.closed() for client in (first, far)] == [4401, 4401]
    assert [
        (await post(casino, "/api/me/sign-out-others", each)).status_code for each in (first.person, third)
    ] == [401, 401]
    assert (await post(casino, "/api/sign-in", **link)).status_code == 401
    await kept.do("add_chips", amount=100)
    await kept.until(lambda: kept.me["bankroll"] == 949_900)

    recovered = Person(mine.id, mine.name, (await post(casino, "/api/sign-in", **recovery)).json()["token"])
    await post(casino, "/api/me/sign-out-others", recovered)
    assert await kept.closed() == 4401


async def test_the_owner_closes_a_table_mid_hand_and_every_chip_goes_back(casino):
    code, ann = await hosted(casino, cards="8 T T  8 9 7  3 2")
    bob, watch, table_id = (
        await casino.sit(code, "Bob", on=1),
        await watch_code(casino, code),
        casino.table_id(code),
    )
    watcher = await casino.join(watch, on=1)
    await ann.do("add_bot")
    await ann.do("new_invite")
    await ann.do("configure", listed=True)
    await bob.do("chat", text="Hello")
    new = (await casino.get(f"/api/tables/{code}", ann.person))["code"]
    await asyncio.gather(ann.bet(), bob.bet())
    await ann.turn()
    await bob.do("add_chips", amount=700)

    refused = await post(casino, f"/api/tables/{new}/close", bob.person)
    assert (refused.status_code, refused.json()["code"]) == (403, "not_owner")
    assert (await post(casino, f"/api/tables/{new}/close", ann.person, on=1)).json() == {"finished": True}
    for client in (ann, bob, watcher):
        assert (await client.closed(), client.socket.close_reason) == (4404, "This table has been closed.")
        assert client.events("closed")
    for client in (ann, bob):
        assert await casino.bankroll(client.person) == 1_000_000
        assert (await casino.get("/api/me/tables", client.person))["tables"] == []
    for each in (new, watch):
        assert (await casino.request("GET", f"/api/tables/{each}/standings")).json()["key"] == "table_closed"
    assert [await (await casino.open(each, ann.person)).closed() for each in (code, new, watch)] == [4404] * 3
    left = casino.redis.keys(f"*:{table_id}")
    assert (
        left,
        casino.redis.zscore(keys.DEADLINES, table_id),
        casino.redis.zscore(keys.LISTED, table_id),
    ) == ([], None, None)


async def test_a_hidden_name_stays_hidden_on_a_result_after_its_table_has_expired(casino):
    code, (ann, bob) = await party_of(casino, ["Ann", "Rudeword"])
    await ann.do("configure", odds=False)
    result = await finish_contest([ann, bob], [1000, 2000])
    await ann.do("hide_name", player=bob.person.id)
    expire(casino, code)
    assert await routes_with(casino, [], [result], "Rudeword") == []
    assert len(await routes_with(casino, [], [result], "(name hidden)")) == 2


async def test_an_old_table_and_its_results_lose_the_name_of_a_maker_who_has_since_been_renamed(casino):
    code, (maker, bob) = await party_of(casino, ["Ottilie", "Bob"], WON * 2, table_name="Ottilie’s table")
    await stand_together([maker, bob], [1000, 1000])
    await maker.do("configure", odds=False)
    await maker.do("hand_over", player=bob.person.id)
    await maker.do("leave")
    await post(casino, "/api/me/name", maker.person, name="Tilly")
    # As the first release stored it. With no owner, the actor that holds it has to read it again.
    casino.rewrite(code, lambda table: setattr(table, "named_after", None))
    casino.redis.hdel(keys.TABLE % casino.table_id(code), "owner")
    result = await finish_contest([bob], [1000])
    assert casino.stored(code).named_after is None

    await post(casino, "/api/me/delete", maker.person)
    assert await routes_with(casino, [code], [result], "Ottilie", "Tilly") == []
