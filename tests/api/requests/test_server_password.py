"""A server with a password."""

import asyncio
from collections import Counter

from holecard.api.limits.rate_limits import WRONG_PASSWORDS
from tests.store.dump import dump
from tests.support.clients import Person
from tests.support.playing import watch_code
from tests.support.processes import FORKED

PASSWORD = "Zoë's s\u00e9same"


async def knock(casino, *, on=0, headers=(), **fields):
    return await casino.request("POST", "/api/players", on=on, headers=headers, json={"name": "Sam"} | fields)


async def enter(casino, **fields):
    answer = (await knock(casino, **fields)).json()
    return Person(answer["player"]["id"], "Sam", answer["token"])


def refusal(response):
    return response.status_code, response.json()["code"], response.json()["key"]


async def test_the_password_or_an_invite_lets_a_player_in_and_only_the_password_makes_or_lists_tables(
    redis, serve, casino_of
):
    passwords = (PASSWORD, PASSWORD, "another")
    casino = await casino_of(
        redis.client,
        *[serve("--redis-url", redis.url, "--password", each, program=FORKED) for each in passwords],
    )
    needed = (403, "password_required", "password_required")

    async def must_ask(person, on=0):
        return (await casino.get("/api/welcome", person, on=on))["needs_password"]

    async def listed(person, on=0):
        return [table["code"] for table in (await casino.get("/api/tables", person, on=on))["tables"]]

    assert refusal(await knock(casino)) == refusal(await knock(casino, password="", invite=None)) == needed
    for wrong in ("zoë's sésame", PASSWORD[:-1], " ", 7, [PASSWORD]):
        assert refusal(answer := await knock(casino, password=wrong))[::2] == (403, "wrong_password")
        assert "same" not in answer.text
    # As a phone gives it: decomposed, with a curled quote and a space after it.
    ann = await enter(casino, password="Zoe\u0308’s se\u0301same ")
    host = await casino.join(old := await casino.table(ann, rules={"min_bet": 700, "decks": 3}), ann)
    await host.do("new_invite")
    await host.do("configure", listed=True)
    code = (await casino.get(f"/api/tables/{old}", ann))["code"]
    watch = await watch_code(casino, code)
    for invite, key in [(watch, "invite_only_watches"), (old, "invite_replaced"), ("ZZZZZZ", "wrong_invite")]:
        assert refusal(await knock(casino, invite=invite)) == (403, "password_required", key)

    bob, cy = (
        await enter(casino, invite=code.lower() + "."),
        await enter(casino, invite=code, password="wrong"),
    )
    await (await casino.join(code, bob)).do("sit", buy_in=50_000)
    assert [await must_ask(person, on=1) for person in (None, bob, cy, ann)] == [True, True, True, False]
    assert [await listed(person, on=1) for person in (None, bob, ann)] == [[], [], [code]]
    assert refusal(await casino.request("POST", "/api/tables", bob)) == needed
    for person, path in [(bob, "/api/tables"), (cy, "/api/me/password")]:
        assert (await casino.request("POST", path, person, json={"password": "no"})).status_code == 403
        assert (await casino.request("POST", path, person, json={"password": PASSWORD})).status_code == 200
        assert (await casino.request("POST", "/api/tables", person, on=1)).status_code == 200

    # Under another password, they keep their player and their invite, and nothing more.
    assert (await must_ask(ann, on=2), await listed(ann, on=2)) == (True, [])
    assert refusal(await casino.request("POST", "/api/tables", ann, on=2)) == needed
    assert (await casino.join(code, bob, on=2)).seat

    for asked in ({"rules": {"decks": 5}}, {"rules": {"decks": 5}, "code": watch}):
        assert refusal(await casino.request("POST", "/api/strategy", json=asked)) == needed
    stood = {"seed": 1, "moves": [{"move": "stand", "seed": 1}]}
    assert refusal(await casino.request("POST", "/api/practise", json=stood)) == needed
    for person, way_in in [(bob, {}), (None, {"code": watch}), (None, {"password": PASSWORD})]:
        assert (await casino.request("POST", "/api/practise", person, json=stood | way_in)).is_success
    assert "same" not in str(dump(redis.client)) + "".join(server.log for server in casino.servers)


async def test_a_guesser_learns_nothing_once_limited_and_shuts_out_neither_guests_nor_members(own_casino):
    casino = await own_casino(1, "--password", PASSWORD, "--trusted-proxies", "127.0.0.1")
    code = await casino.table(ann := await enter(casino, password=PASSWORD))

    async def burst(field, wrong, count):
        answers = await asyncio.gather(*(knock(casino, **{field: wrong}) for _ in range(count)))
        return Counter(answer.status_code for answer in answers)

    assert (await burst("password", "guess", WRONG_PASSWORDS.burst + 5))[429] >= 4
    assert (await knock(casino, password=PASSWORD)).status_code == 429
    assert (
        await knock(casino, password=PASSWORD, headers={"X-Forwarded-For": "10.0.0.1"})
    ).status_code == 200
    assert (await knock(casino, password="guess", invite=code)).status_code == 200
    assert (await casino.request("POST", "/api/tables", ann)).status_code == 200

    link = (await casino.request("POST", "/api/me/link", ann)).json()
    assert (await casino.request("POST", "/api/sign-in", json=link)).status_code == 200


async def test_behind_an_undeclared_proxy_one_visitor_cannot_use_up_everyones_wrong_passwords(own_casino):
    casino = await own_casino(1, "--password", PASSWORD)

    async def status(password, visitor):
        return (await knock(casino, password=password, headers={"X-Forwarded-For": visitor})).status_code

    for _ in range(WRONG_PASSWORDS.burst + 5):
        await status("guess", "10.0.0.1")
    assert [await status(PASSWORD, visitor) for visitor in ("10.0.0.1", "10.0.0.2")] == [429, 200]
    # Claiming to be many visitors gains no guess.
    assert 429 in [await status("guess", f"10.0.1.{number}") for number in range(WRONG_PASSWORDS.burst)]
