"""Past the limit on wrong codes, guessing stays slow and a right code still gets in."""

import asyncio
import time
from collections import Counter

from holecard.api.limits.rate_limits import WRONG_CODES, WRONG_CODES_IN_LINE

SECONDS_A_TURN = 60 / WRONG_CODES.per_minute


def via_proxy(address):
    return {"X-Forwarded-For": address} if address else {}


async def guess(casino, address=None):
    return (await casino.request("GET", "/api/tables/ZZZZZZ", headers=via_proxy(address))).status_code


async def use_the_limit_up(casino, address=lambda number: None):
    """Returns how many guesses were answered before one was refused."""
    for number in range(2 * WRONG_CODES.burst):
        if await guess(casino, address(number)) == 429:
            return number
    raise AssertionError("there is no limit on wrong codes")


async def test_others_mistakes_shut_out_neither_a_guest_nor_a_tv(own_casino):
    casino = await own_casino(1, "--password", "open sesame")
    host = await casino.request("POST", "/api/players", json={"name": "Ann", "password": "open sesame"})
    as_host = {"Authorization": f"Bearer {host.json()['token']}"}
    code = (await casino.request("POST", "/api/tables", headers=as_host)).json()["code"]
    watch_code = (await casino.get(f"/api/tables/{code}"))["watch_code"]
    assert await use_the_limit_up(casino) >= WRONG_CODES.burst

    guests = [casino.request("POST", "/api/players", json={"name": "Sam", "invite": code}) for _ in range(20)]
    *answers, _ = await asyncio.gather(
        *guests, casino.request("GET", f"/t/{watch_code}?tv"), casino.join(watch_code)
    )
    assert {answer.status_code for answer in answers} == {200}
    assert casino.servers[0].log.count("--trusted-proxies") == 1


async def test_a_right_code_among_guesses_is_found_no_sooner_than_the_limit_allows(own_casino):
    casino = await own_casino(1)
    code, started = await casino.table(), time.monotonic()
    # A claim to be someone else each time gains nothing.
    answered = await use_the_limit_up(casino, lambda number: f"10.0.{number // 256}.{number % 256}")
    assert await guess(casino) == 429
    assert (await casino.request("GET", f"/api/tables/{code}")).status_code == 200
    # The guesses, the two that were refused and the right code each needed a turn.
    turns = answered + 3 - WRONG_CODES.burst
    assert time.monotonic() - started >= turns * SECONDS_A_TURN


async def test_behind_an_undeclared_proxy_one_visitor_cannot_take_every_turn(own_casino):
    casino = await own_casino(1)
    code, guesser = await casino.table(), "203.0.113.9"
    await use_the_limit_up(casino, lambda number: guesser)
    flood = asyncio.gather(*(guess(casino, guesser) for _ in range(20 * WRONG_CODES_IN_LINE.burst)))
    await casino.readiness(200)
    friend = await casino.request("GET", f"/api/tables/{code}", headers=via_proxy("198.51.100.7"))
    assert friend.status_code == 200
    assert Counter(await flood)[429] > 30
    assert casino.servers[0].log.count("--trusted-proxies") == 1


async def test_behind_a_trusted_proxy_each_forwarded_address_has_its_own_limit(own_casino):
    casino = await own_casino(1, "--trusted-proxies", "127.0.0.0/8")
    await use_the_limit_up(casino, lambda number: f"10.9.9.{number % 256}, 2001:db8::{number:x}")
    assert [await guess(casino, "2001:db8:0:1::1") for _ in range(3)] == [404] * 3
    assert "--trusted-proxies" not in casino.servers[0].log
