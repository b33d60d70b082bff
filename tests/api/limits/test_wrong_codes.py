"""Past the limit on wrong codes, guessing stays slow and a right code still gets in."""

import asyncio
import time
from collections import Counter

from holecard.api.limits.rate_limits import WRONG_CODES, WRONG_CODES_IN_LINE
from tests.support.clients import eventually
from tests.support.playing import hosted, watch_code

SECONDS_A_TURN = 60 / WRONG_CODES.per_minute


def via_proxy(address):
    return {"X-Forwarded-For": address} if address else {}


async def guess(casino, address=None):
    return (await casino.request("GET", "/api/tables/ZZZZZZ", headers=via_proxy(address))).status_code


async def use_the_limit_up(guess_once):
    """Returns how many guesses were answered before one was refused."""
    for number in range(2 * WRONG_CODES.burst):
        if await guess_once(number) == 429:
            return number
    raise AssertionError("there is no limit on wrong codes")


async def test_past_the_limit_guests_and_a_tv_get_in_but_no_sooner_than_a_guess_would(own_casino):
    casino = await own_casino(1, "--password", "open sesame")
    host = await casino.request("POST", "/api/players", json={"name": "Ann", "password": "open sesame"})
    as_host = {"Authorization": f"Bearer {host.json()['token']}"}
    code = (await casino.request("POST", "/api/tables", headers=as_host)).json()["code"]
    watch, started = await watch_code(casino, code), time.monotonic()

    async def enter(invite, address=None):
        body = {"name": "Sam", "invite": invite}
        return (
            await casino.request("POST", "/api/players", json=body, headers=via_proxy(address))
        ).status_code

    async def guess_once(number):
        # A wrong invite is a guess too, and a claim to be someone else each time gains nothing.
        address = f"10.0.{number // 256}.{number % 256}"
        return await (enter("ZZZZZZ", address) if number % 2 else guess(casino, address))

    answered = await use_the_limit_up(guess_once)
    assert WRONG_CODES.burst <= answered < 1.5 * WRONG_CODES.burst
    *guests, tv, _ = await asyncio.gather(
        *(enter(code) for _ in range(20)), casino.request("GET", f"/t/{watch}?tv"), casino.join(watch)
    )
    assert {*guests, tv.status_code} == {200}
    # The guesses, the one that was refused and the first right code each needed a turn.
    assert time.monotonic() - started >= (answered + 2 - WRONG_CODES.burst) * SECONDS_A_TURN
    assert casino.servers[0].log.count("--trusted-proxies") == 1


async def test_behind_an_undeclared_proxy_a_guesser_keeps_their_own_table_and_leaves_turns_to_others(
    own_casino,
):
    casino, guesser = await own_casino(1), "203.0.113.9"
    (old, ann), elsewhere = await hosted(casino), await casino.table()
    watch = await watch_code(casino, old)
    await ann.do("new_invite")
    new = (await casino.get(f"/api/tables/{old}", ann.person))["code"]

    async def status(path):
        return (await casino.request("GET", path, ann.person, headers=via_proxy(guesser))).status_code

    async def is_refused_even_a_right_code():
        await use_the_limit_up(lambda _: guess(casino, guesser))
        flood = await asyncio.gather(*(guess(casino, guesser) for _ in range(20 * WRONG_CODES_IN_LINE.burst)))
        return Counter(flood)[429] > 30 and await status(f"/api/tables/{elsewhere}") == 429

    await eventually(is_refused_even_a_right_code)
    for own in (new, old, watch):
        for path in (f"/t/{own}", f"/api/tables/{own}?recent", f"/api/tables/{own}/ledger.csv"):
            assert await status(path) == 200
        await casino.join(own, ann.person, headers=via_proxy(guesser))

    flood = asyncio.gather(*(guess(casino, guesser) for _ in range(20 * WRONG_CODES_IN_LINE.burst)))
    await casino.readiness(200)
    friend = await casino.request("GET", f"/api/tables/{elsewhere}", headers=via_proxy("198.51.100.7"))
    assert friend.status_code == 200
    await flood
    assert casino.servers[0].log.count("--trusted-proxies") == 1


async def test_behind_a_trusted_proxy_each_forwarded_address_has_its_own_limit(own_casino):
    casino = await own_casino(1, "--trusted-proxies", "127.0.0.0/8")
    await use_the_limit_up(lambda number: guess(casino, f"10.9.9.{number % 256}, 2001:db8::{number:x}"))
    assert [await guess(casino, "2001:db8:0:1::1") for _ in range(3)] == [404] * 3
    assert "--trusted-proxies" not in casino.servers[0].log
