"""From a released Holecard to this one: on its data, and beside its workers."""

import asyncio
import json
import re

import pytest

from holecard.store import keys
from tests.store.dump import dump, play_beside_a_bot, play_into_a_split
from tests.support.clients import Person, eventually
from tests.support.comparing import lost_from
from tests.support.in_process import audit_faults
from tests.support.playing import hosted, stand_through
from tests.support.processes import FORKED, HOLECARD, RedisProcess, private_client, run_holecard

# Taking a table over starts its clock again, which is a commit. And the words for the shuffle are now truer.
CHANGED = ("seq", "deadline", "rules_in_words")


async def run(*arguments, **options):
    return await asyncio.to_thread(run_holecard, *arguments, **options)


async def all_that_is_served(casino, codes, people):
    served = {"listed": await casino.get("/api/tables")}
    for code in codes:
        for path in ("", "/standings", "/chart", "/rounds", "/rounds/1"):
            served[code + path] = await casino.get(f"/api/tables/{code}{path}")
        for path in ("/ledger.csv", "/rounds.jsonl", "/shoes/1"):
            response = await casino.request("GET", f"/api/tables/{code}{path}")
            served[code + path] = response.text if response.is_success else response.json()
    for person in people:
        for path in ("/api/me", "/api/me/tables", "/api/me/movements"):
            served[person.name + path] = await casino.get(path, person)
    return served


@pytest.mark.parametrize("ending", ["stop", "kill"])
async def test_its_data_folder_left_mid_hand_opens_whole_and_plays_on(
    release, serve, casino_of, folder, ending
):
    old = await casino_of(private_client(folder), serve("--data-dir", folder, program=release.program))
    split, with_a_bot = await play_into_a_split(old), await play_beside_a_bot(old)
    codes = split["code"], with_a_bot["code"]
    people = [Person(**each) for each in (*split["people"], with_a_bot["person"])]
    before = await all_that_is_served(old, codes, people)
    await asyncio.to_thread(getattr(old.servers[0], ending))

    casino = await casino_of(private_client(folder), serve("--data-dir", folder))
    assert lost_from(before, await all_that_is_served(casino, codes, people), but=CHANGED) == []
    ann, bob = [await casino.join(codes[0], person) for person in people[:2]]
    assert ann.state["owner"] == ann.person.id
    await bob.do("add_chips", id="bob-adds", amount=700)
    await ann.move("double")
    await ann.move("stand")
    await bob.move("stand")
    await bob.phase("betting", round=3)
    assert ([seat["stack"] for seat in bob.state["seats"][:2]], bob.chat()) == (
        [54_750, 52_700],
        ["Good luck"],
    )
    signed_in = await casino.request("POST", "/api/sign-in", json={"recovery_code": split["recovery_code"]})
    assert signed_in.json()["player"]["id"] == bob.person.id
    assert (await run("audit", "--data-dir", folder))[0] == 0

    status, _, told = await run("serve", "--port", 0, "--data-dir", folder, program=release.program)
    assert (status, "Nothing was changed: upgrade Holecard" in told) == (1, True)


async def test_its_shoes_verify_and_so_does_one_dealt_across_the_upgrade(release, serve, casino_of, redis):
    old = await casino_of(redis.client, serve("--redis-url", redis.url, program=release.program))
    code, ann = await hosted(old, rules={"preset": "strip"}, result=0)
    await stand_through(ann, 3)
    await ann.do("configure", rules={"decks": 2})
    await stand_through(ann, 2)
    downloaded = (await old.request("GET", f"/api/tables/{code}/shoes/1")).content
    await asyncio.to_thread(old.servers[0].stop)

    casino = await casino_of(redis.client, serve("--redis-url", redis.url, program=FORKED))
    await stand_through(ann := await casino.join(code, ann.person), 2)
    await ann.do("leave")
    shoes = [(await casino.request("GET", f"/api/tables/{code}/shoes/{number}")).content for number in (1, 2)]
    assert shoes[0] == downloaded
    for program in (HOLECARD, release.program):
        status, told, error = await run("verify", "-", stdin=b"\n".join(shoes), program=program)
        assert (status, re.findall(r"rounds \d to \d", told)) == (0, ["rounds 1 to 3", "rounds 4 to 7"]), (
            error
        )


@pytest.fixture
async def side_by_side(release, serve, casino_of, redis):
    """Its worker, 0, was running when ours, 1, started. Afterwards the money adds up."""
    old = await asyncio.to_thread(serve("--redis-url", redis.url, program=release.program).ready)
    yield await casino_of(redis.client, old, serve("--redis-url", redis.url, program=FORKED))
    assert await audit_faults(redis) == []


async def test_a_table_that_its_worker_runs_is_played_through_ours_and_then_handed_over(side_by_side):
    casino = side_by_side
    code, ann = await hosted(casino, cards="T T T  9 9 8   J J J  K 7 9", result=0)
    bob = await casino.sit(code, "Bob", on=1)
    await asyncio.gather(stand_through(ann, 1), stand_through(bob, 1))
    await asyncio.gather(ann.bet(), bob.bet())
    await ann.move("stand")
    assert (casino.owner(code), await casino.metric("holecard_redis_up", on=1)) == (0, [1, 1])

    await asyncio.to_thread(casino.servers[0].stop)
    await bob.move("stand")
    await bob.phase("betting", round=3)
    assert [seat["stack"] for seat in bob.state["seats"][:2]] == [52_000, 50_000]
    assert lost_from(bob.state, (await casino.get(f"/api/tables/{code}", on=1))["state"]) == []


async def test_its_worker_leaves_a_table_of_ours_alone_even_with_ours_dead(side_by_side, redis):
    casino, (old, ours) = side_by_side, side_by_side.servers
    old.may_log_tracebacks = True
    code = await casino.table(cards="T T T  9 9 8")
    ann = await casino.join(code, await casino.person())
    bob = await casino.sit(code, "Bob", on=1)
    await ann.do("sit", buy_in=50_000)
    await asyncio.gather(ann.bet(), bob.bet())

    def stored():
        """All but who runs the table, and when it is next looked at."""
        passing = (keys.LEASES, keys.OWNED % "", keys.DEADLINES)
        found = {key: each for key, each in dump(redis.client).items() if not key.startswith(passing)}
        found[keys.TABLE % casino.table_id(code)]["hash"].pop("owner", None)
        return found

    async def it_has_tried():
        return "failed and is left as last stored" in old.log

    before = stored()
    ours.kill()
    await eventually(it_has_tried)
    for kind, fields in (("leave", {}), ("add_chips", {"amount": 100})):
        assert (await ann.send(kind, **fields))["code"] == "internal"
    assert stored() == before

    await asyncio.to_thread(old.stop)
    await asyncio.to_thread(ours.start)
    bob, ann = [await casino.join(code, client.person, on=1) for client in (bob, ann)]
    await bob.move("stand")
    await ann.move("stand")
    assert [seat["net"] for seat in ann.state["seats"][:2]] == [1000, 1000]


async def an_evenings_books(casino):
    """What is stored beside a table after every kind of movement, with ids, codes and times made alike."""
    cards = "A T A T  K 7 Q 9   J J 9  8 8 J"
    code, ann = await hosted(casino, cards=cards, rules={"max_bet": 1_000_000}, result=0)
    bob = await casino.sit(code, "Bob", buy_in=1_000_000)
    await ann.do("add_bot")
    await ann.do("configure", listed=True, name="Friday")
    await asyncio.gather(ann.bet(1500), bob.bet(1_000_000))
    await bob.move("stand")
    await ann.phase("betting", round=2)
    await bob.do("refill")
    await ann.do("remove", player="botpip")
    casino.redis.hincrby(keys.TABLE % casino.table_id(code), "last_played", -7 * 3_600_000)
    await asyncio.gather(stand_through(ann, 1), stand_through(bob, 1))
    await ann.do("new_invite")
    await ann.do("configure", listed=True)
    codes = await casino.get(f"/api/tables/{code}", ann.person)
    names = {ann.person.id: "ANN", bob.person.id: "BOB", casino.table_id(code): "TABLE", code: "OLD"}
    names |= {codes["code"]: "NEW", codes["watch_code"]: "WATCH"}

    def books():
        passing = re.compile(r":(command|leases|owned|token|format|id)\b")
        found = {key: each for key, each in dump(casino.redis).items() if not passing.search(key)}
        for key, stored in found.items():
            stored["days left"] = round(casino.redis.ttl(key) / 86_400)
            if ":shoes:" in key or ":rounds:" in key or ":movements:" in key:
                stored["list"] = [json.loads(entry) for entry in stored["list"]]
        text = re.sub(r"\b[0-9a-f]{64}\b|\b\d{13}\b(\.0)?", "0", json.dumps(found))
        return json.loads(re.sub("|".join(names), lambda match: names[match[0]], text))

    seated = books()
    await bob.do("leave")
    await ann.do("leave")
    return [seated, books()]


async def test_the_same_evening_leaves_the_same_books(release, serve, casino_of, redis, tmp_path):
    other = RedisProcess(tmp_path / "other")
    try:
        servers = (
            serve("--redis-url", other.url, program=release.program),
            serve("--redis-url", redis.url, program=FORKED),
        )
        casinos = await casino_of(other.client, servers[0]), await casino_of(redis.client, servers[1])
        old, ours = await asyncio.gather(*map(an_evenings_books, casinos))
        assert lost_from(old, ours, but=("state", "owner")) == []
        assert [sorted(books) for books in old] == [sorted(books) for books in ours]
    finally:
        other.kill()
