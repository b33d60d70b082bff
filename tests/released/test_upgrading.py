"""From a released Holecard to this one: on its data, and with one of its workers left running."""

import asyncio
import re
from contextlib import suppress

from websockets import ConnectionClosed

from holecard.store import keys
from tests.faults.any_cards import finish_the_hand, into_a_hand
from tests.released.install import WITHDRAWN, docs_of, documented_routes
from tests.store.dump import dump
from tests.support.clients import Person, eventually
from tests.support.comparing import lost_from
from tests.support.in_process import audit_faults, invoke_holecard
from tests.support.playing import hosted, stand_through
from tests.support.processes import FORKED, private_client, run_holecard

# Taking a table over starts its clock again, which is a commit.
CHANGED = ("seq", "deadline", *WITHDRAWN)


async def holecard(*arguments, **options):
    return await asyncio.to_thread(invoke_holecard, *arguments, **options)


async def all_that_is_served(casino, release, code, person):
    """The answer to each GET of the API that the release's docs list."""
    served = {}
    for route, _, _ in documented_routes(docs_of(release.commit), "GET"):
        # A review is worked out over time, and `test_stored_data.py` has results.
        if route.startswith("/api/") and not route.endswith(("/review", "/ID")):
            response = await casino.request("GET", route.replace("/N", "/1").replace("CODE", code), person)
            assert response.status_code == 200, route
            is_json = response.headers["content-type"] == "application/json"
            served[route] = response.json() if is_json else response.text
    # More presets may be added.
    served["/api/welcome"]["presets"] = {each["name"]: each for each in served["/api/welcome"]["presets"]}
    return served


async def test_its_data_left_mid_hand_is_backed_up_opens_whole_and_plays_on(
    release, serve, casino_of, folder, redis
):
    here = ("--data-dir", folder)
    old = await casino_of(private_client(folder), serve(*here, program=release.program))
    code, ann = await hosted(old, rules={"preset": "strip"}, result=0)
    await stand_through(ann, 2)
    await ann.do("configure", rules={"decks": 2}, listed=True)
    await ann.do("chat", text="Good luck")
    await into_a_hand(ann)
    recovery = (await old.request("POST", "/api/me/recovery-code", ann.person)).json()
    before = await all_that_is_served(old, release, code, ann.person)

    mark = old.redis.get(keys.FORMAT_KEY)
    assert "An older Holecard is serving" in (await holecard("players", "delete", "Ann", "--yes", *here))[2]
    assert (await holecard("backup", folder / "backup", *here))[0] == 0
    assert (await holecard("restore", folder / "backup", "--redis-url", redis.url))[0] == 0
    assert old.redis.get(keys.FORMAT_KEY) == redis.client.get(keys.FORMAT_KEY) == mark
    assert await audit_faults(redis) == []
    old.servers[0].kill()

    casino = await casino_of(old.redis, serve(*here, program=FORKED))
    assert lost_from(before, await all_that_is_served(casino, release, code, ann.person), but=CHANGED) == []
    await finish_the_hand(ann := await casino.join(code, ann.person))
    assert (ann.state["owner"], await ann.until(ann.chat)) == (ann.person.id, ["Good luck"])
    await ann.do("leave")

    # The second shoe was dealt across the upgrade.
    shoes = b"".join([(await casino.request("GET", f"/api/tables/{code}/shoes/{n}")).content for n in (1, 2)])
    for status, told, _ in (
        await holecard("verify", "-", stdin=shoes),
        await asyncio.to_thread(run_holecard, "verify", "-", stdin=shoes, program=release.program),
    ):
        assert (status, re.findall(r"Shoe (\d) checks out", told)) == (0, ["1", "2"])

    token = (await casino.request("POST", "/api/sign-in", json=recovery)).json()["token"]
    await casino.request("POST", "/api/me/sign-out-others", Person(ann.person.id, "Ann", token), json={})
    assert (await casino.request("GET", "/api/me", ann.person)).status_code == 401
    assert (await holecard("audit", *here))[0] == 0

    status, _, told = await asyncio.to_thread(
        run_holecard, "serve", "--port", 0, *here, program=release.program
    )
    assert (status, "Nothing was changed: upgrade Holecard" in told) == (1, True)


async def test_its_worker_leaves_a_table_of_ours_alone_even_with_ours_dead(release, serve, casino_of, redis):
    old = await asyncio.to_thread(serve("--redis-url", redis.url, program=release.program).ready)
    casino = await casino_of(redis.client, old, ours := serve("--redis-url", redis.url, program=FORKED))
    old.may_log_tracebacks = True
    ann = await casino.join(code := await casino.table(result=0), await casino.person())
    # Our diffs are to our state, which has more in it than the one that the old worker gave her.
    ann.follows_diffs = False
    await into_a_hand(bob := await casino.sit(code, "Bob", on=1))

    def stored():
        """All but who runs the table, and when it is next looked at."""
        passing = (keys.LEASES, keys.OWNED % "", keys.DEADLINES)
        found = {key: each for key, each in dump(redis.client).items() if not key.startswith(passing)}
        found[keys.TABLE % casino.table_id(code)]["hash"].pop("owner", None)
        return found

    async def it_has_tried():
        return re.search("is left as last stored|is left to a later Holecard", old.log)

    ours.kill()
    before = stored()
    await eventually(it_has_tried)
    # Or it has closed the socket, on finding that it cannot read the table.
    with suppress(ConnectionError, ConnectionClosed):
        assert (await ann.send("sit", buy_in=50_000))["type"] == "error"
    assert stored() == before

    await asyncio.to_thread(old.stop)
    await asyncio.to_thread(ours.start)
    await finish_the_hand(await casino.join(code, bob.person, on=1))
    assert await audit_faults(redis) == []
