import asyncio
import json

import httpx
import pytest

from holecard.api.app import create_app
from holecard.api.limits import rate_limits
from holecard.api.routes import player_routes
from holecard.api.settings import Settings
from tests.support.clients import eventually
from tests.support.playing import watch_code


async def refused_after(request, rate):
    """How many requests pass before the first 429."""
    for passed in range(rate.burst * 2):
        if (response := await request(passed)).status_code == 429:
            assert rate.what in response.json()["message"]
            return passed
    pytest.fail(f"there is no limit on {rate.what}")


async def test_a_party_of_fifty_behind_one_address_meets_no_limit(own_casino):
    casino = await own_casino(1)

    async def friend(code):
        assert (await casino.request("GET", "/api/tables/ZZZZZZ")).status_code == 404
        client = await casino.sit(code)
        await casino.table(client.person)
        await asyncio.gather(*(casino.join(code, client.person) for _ in range(3)))
        await client.do("add_chips", amount=100)

    codes = [await casino.table() for _ in range(8)]
    await asyncio.gather(*(friend(codes[number % 8]) for number in range(50)))
    assert await casino.metric("holecard_rate_limited_total") == [0]


async def test_new_players_and_new_tables_are_limited_and_forwarded_headers_do_not_help(own_casino):
    casino = await own_casino(1)
    ann = await casino.person()

    def as_if_from_anywhere(method, path, **options):
        return lambda n: casino.request(
            method, path, ann, headers={"X-Forwarded-For": f"10.0.{n // 256}.{n % 256}"}, **options
        )

    for request, rate in [
        (as_if_from_anywhere("POST", "/api/players", json={"name": "Sam"}), rate_limits.NEW_PLAYERS),
        (as_if_from_anywhere("POST", "/api/tables"), rate_limits.NEW_TABLES),
    ]:
        assert await refused_after(request, rate) >= rate.burst - 1


async def test_sockets_from_one_address_are_limited_unless_they_have_the_invite(own_casino):
    casino = await own_casino(1)
    code = await watch_code(casino, invite := await casino.table())
    watchers = [await casino.join(code) for _ in range(rate_limits.SOCKETS_AN_ADDRESS)]
    assert await (await casino.open(code)).closed() == 4429
    await (await casino.join(invite)).socket.close()
    await watchers[0].socket.close()

    async def one_has_gone():
        return await casino.metric("holecard_sockets") == [rate_limits.SOCKETS_AN_ADDRESS - 1]

    await eventually(one_has_gone)
    await casino.join(code)


@pytest.mark.parametrize("password", [None, "open sesame"])
async def test_an_invite_has_a_room_of_its_own_which_a_leak_can_only_fill(password, redis, monkeypatch):
    small = {"NEW_PLAYERS": 3, "NEW_PLAYERS_AN_INVITE": 5, "INVITED_PLAYERS": 8}
    for name, burst in small.items():
        monkeypatch.setattr(player_routes, name, rate_limits.Rate(name, burst, per_minute=0))
    app = create_app(Settings(redis.url, password=password))
    transport = httpx.ASGITransport(lambda scope, *link: app(scope | {"state": state}, *link))
    async with (
        app.router.lifespan_context(app) as state,
        httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1") as client,
    ):

        async def admitted(**way_in):
            tries = [await client.post("/api/players", json={"name": "Sam", **way_in}) for _ in range(10)]
            return sum(each.status_code == 200 for each in tries)

        await client.post("/api/players", json={"name": "Ann", "password": "open sesame"})
        first, second = [(await client.post("/api/tables")).json() for _ in range(2)]
        # Without a password, the address's own two are there for anyone.
        assert await admitted(invite=first["watch_code"]) == (0 if password else 2)
        assert await admitted(invite="ZZZZZZ") == 0
        assert await admitted(invite=first["code"].lower()) == 5
        # Making more tables gains an address only so much.
        assert await admitted(invite=second["code"]) == 3


async def test_a_flood_is_slowed_to_the_limit_and_every_command_is_still_answered(own_casino):
    casino = await own_casino(1)
    ann = await casino.sit(await casino.table())
    before = (await ann.reply_to('{"type": "ping"}', lambda frame: frame["type"] == "pong"))["now"]
    flood = rate_limits.COMMANDS.burst + rate_limits.COMMANDS.per_minute // 30
    for number in range(flood):
        await ann.socket.send(json.dumps({"id": str(number), "type": "move", "turn": 0, "move": "hit"}))
    after = (await ann.reply_to('{"type": "ping"}', lambda frame: frame["type"] == "pong"))["now"]
    assert [frame["id"] for frame in ann.frames if frame["type"] == "error"] == list(map(str, range(flood)))
    # Two seconds' worth over the burst. A slow machine only makes this longer.
    assert after - before >= 1900


async def test_deep_nesting_is_refused_with_the_commands_id(casino):
    ann = await casino.sit(await casino.table())
    assert (
        "nested at most 8 deep" in (await ann.send("leave", extra=json.loads("[" * 8 + "]" * 8)))["message"]
    )
    await ann.do("leave", extra=json.loads("[" * 7 + "]" * 7))


def test_a_worker_remembers_only_so_many_addresses():
    remembered = rate_limits.Limits(enforced=True)
    for number in range(50_000):
        remembered.spend(rate_limits.NEW_PLAYERS, str(number))
    assert len(remembered._allowances[rate_limits.NEW_PLAYERS]) == 20_000


async def test_wrong_sign_ins_are_limited_without_shutting_a_right_one_out(own_casino):
    casino = await own_casino(1)
    link = (await casino.request("POST", "/api/me/link", await casino.person(), json={})).json()["link"]

    async def wrong_ones_are_refused():
        wrong = [casino.request("POST", "/api/sign-in", json={"link": "wrong"}) for _ in range(50)]
        return any(answer.status_code == 429 for answer in await asyncio.gather(*wrong))

    await eventually(wrong_ones_are_refused)
    assert (await casino.request("POST", "/api/sign-in", json={"link": link})).status_code == 200


def test_what_an_invites_many_guests_do_does_not_make_its_limit_forgotten():
    limits, room = rate_limits.Limits(enforced=True), rate_limits.NEW_PLAYERS_AN_INVITE
    for _ in range(room.burst):
        limits.spend(room, "invite")
    for guest in range(20_000):
        limits.spend(rate_limits.CHAT, str(guest))
    assert limits.is_used_up(room, "invite")
