"""A regular gets back in on a new device, on real workers."""

import asyncio
import json

from holecard.api.limits.rate_limits import CLAIMS, SIGN_INS
from holecard.club.claims import MOST_WAITING
from holecard.store import keys
from holecard.store.retention import KEEP
from tests.club.asking import Club
from tests.support.endings import WON, finish_contest, party_of, stand_together
from tests.support.in_process import audit_faults
from tests.support.playing import watch_code


async def after_a_night(casino, *names):
    """The club, its owner's socket, and the others, who have gone home."""
    code, (ann, *others) = await party_of(casino, ["Ann", *names], WON * 3)
    await finish_contest([ann, *others], [1000 * n for n in range(1, len(names) + 2)])
    club = Club(casino, code, ann.person)
    for client in others:
        await club.goes_home(client)
    return club, ann, *(client.person for client in others)


async def test_the_owner_hears_of_a_claim_and_it_signs_the_very_player_in_once(casino):
    club, ann, bob = await after_a_night(casino, "Bob")
    guest = await casino.join(club.code, await casino.person("Guest"))
    far = await casino.join(club.code, ann.person, on=1)
    claim = await club.post("claims", player=bob.id)
    for client in (ann, far):
        assert await client.until(lambda: client.received("club")) == [{"type": "club", "changed": "claims"}]
    [waiting] = (await club.get("claims", ann.person))["claims"]
    assert (waiting["number"], waiting["player"], waiting["name"]) == (claim["number"], bob.id, "Bob")
    early = await casino.request("POST", "/api/sign-in", json={"claim": claim["claim"]})
    assert (early.status_code, early.json()["code"]) == (409, "claim_waiting")
    assert (await club.post(f"claims/{claim['number']}", guest.person, allow=True))["status"] == 403
    await club.post(f"claims/{claim['number']}", ann.person, allow=True)
    assert await club.get("claims", ann.person) == {"claims": []}

    tries = await asyncio.gather(*(club.sign_in(claim) for _ in range(4)))
    [again] = [each for each in tries if each != "claim_lapsed"]
    assert await casino.get("/api/me", again) == await casino.get("/api/me", bob)
    await guest.do("chat", text="Hello")
    await guest.until(guest.chat)
    assert guest.received("club") == []


async def test_someone_known_at_another_owners_table_becomes_a_new_player_merged_here_alone(
    own_casino, redis
):
    # Its own store, since other tests leave things in the shared one that no audit would pass.
    casino = await own_casino(2, "--no-rate-limits")
    club, ann, bob, cy, di = await after_a_night(casino, "Bob", "Cy", "Di")
    await casino.table(bob)
    await (elsewhere := await casino.join(other := await casino.table(), cy)).do("sit", buy_in=50_000)
    await club.goes_home(elsewhere)
    # So long ago that it has dropped off her own list.
    casino.redis.zrem(keys.RECENT_TABLES % cy.id, casino.table_id(other))
    casino.redis.zadd(keys.RECENT_TABLES % cy.id, {f"gone{n}": n for n in range(KEEP.recent_tables - 1)})
    await ann.do("hide_name", player=cy.id, hidden=True)
    points = await club.rows("season", "points")

    # Allowed while she had sat only here.
    claims = [await club.allowed_claim(each) for each in (bob, cy, di)]
    await casino.table(di)
    new = [await club.sign_in(each) for each in claims]
    assert [each.name for each in new] == ["Bob", f"Player {claims[1]['number']}", "Di"]
    assert await club.rows("season", "player") == [(each.id,) for each in (*new[::-1], ann.person)]
    assert await club.rows("season", "points") == points
    for each in new:
        assert [table["code"] for table in (await casino.get("/api/me/tables", each))["tables"]] == [
            club.code
        ]
    assert await audit_faults(redis) == []


async def test_nobody_gets_the_owner_or_a_connected_banned_or_deleted_player_even_once_allowed(casino):
    club, ann, bob, cy, di = await after_a_night(casino, "Bob", "Cy", "Di")
    claims = [await club.allowed_claim(each) for each in (bob, cy, di)]
    await casino.join(club.code, bob, on=1)
    await ann.do("remove", player=cy.id, ban=True)
    await casino.request("POST", "/api/me/delete", di)
    assert [await club.sign_in(each) for each in claims] == [
        "claim_of_connected",
        "not_a_regular",
        "claim_lapsed",
    ]
    asked = (ann.person, bob, cy, di, await casino.person("Stranger"))
    assert [(await club.post("claims", player=each.id))["key"] for each in asked] == [
        "claim_of_owner",
        "claim_of_connected",
        *["not_a_regular"] * 3,
    ]
    assert await club.rows("regulars", "name", "claimable") == [("Ann", False), ("Bob", False)]
    assert (await club.post("claims", cy, player=bob.id))["key"] == "banned"
    assert (await club.post("claims", player=["Bob"]))["key"] == "bad_message"


async def test_a_claim_ends_when_refused_or_old_or_with_its_invite_and_waits_for_a_new_owner(casino):
    club, ann, bob = await after_a_night(casino, "Bob")
    refused, old, kept = [await club.allowed_claim(bob) for _ in range(3)]
    await club.post(f"claims/{refused['number']}", ann.person, allow=False)
    key = keys.CLAIMS % casino.table_id(club.code)
    assert 590 < casino.redis.ttl(key) <= 600
    stored = json.loads(casino.redis.hget(key, old["number"]))
    casino.redis.hset(key, old["number"], json.dumps(stored | {"expires": stored["expires"] - 600_000}))
    cy = await casino.sit(club.code, "Cy")
    await ann.do("hand_over", player=cy.person.id)
    assert [await club.sign_in(each) for each in (refused, old, kept)] == [
        "claim_refused",
        "claim_lapsed",
        "claim_waiting",
    ]
    assert (await club.post(f"claims/{old['number']}", cy.person, allow=True))["key"] == "no_such_claim"

    flood = await asyncio.gather(*(club.post("claims", player=bob.id) for _ in range(MOST_WAITING + 2)))
    assert [each["key"] for each in flood if "key" in each] == ["too_many_claims"] * 3
    assert len({each["number"] for each in (await club.get("claims", cy.person))["claims"]}) == MOST_WAITING
    await cy.do("new_invite")
    assert await club.sign_in(kept) == "claim_lapsed"


async def test_claims_are_limited_by_address_and_waiting_for_one_is_no_wrong_sign_in(own_casino):
    club, _, bob = await after_a_night(await own_casino(1), "Bob")
    claim = await club.post("claims", player=bob.id)
    assert {await club.sign_in(claim) for _ in range(SIGN_INS.burst)} == {"claim_waiting"}
    assert await club.sign_in({"claim": "made up"}) == "claim_lapsed"
    assert "rate_limited" in [(await club.post("claims", player="x"))["key"] for _ in range(CLAIMS.burst + 5)]


async def test_the_watch_code_opens_none_of_it_even_to_the_owner(casino):
    code, (ann, bob) = await party_of(casino, ["Ann", "Bob"])
    await stand_together([ann, bob], [1000, 1000])
    watch = await watch_code(casino, code)
    gets = ["regulars", f"regulars/{bob.person.id}", "claims", "merges", "next-night", "next-night.ics"]
    posts = ["claims", "claims/100", "merge", "unmerge", "next-night", "coming", "contest", "strike"]
    for method, routes in (("GET", gets), ("POST", posts)):
        for route in routes:
            answer = await casino.request(method, f"/api/tables/{watch}/{route}", ann.person)
            assert (answer.status_code, answer.json()["code"]) == (403, "watch_only"), route
