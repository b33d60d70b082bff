import asyncio
import json
import sys

import pytest
from websockets.exceptions import InvalidStatus

from holecard.api.limits import rate_limits
from tests.support.clients import ask_for_snapshots, eventually, stalled_viewer
from tests.support.processes import free_port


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
        for _ in range(5):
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


async def test_others_wrong_codes_shut_nobody_out_of_their_own_table_and_open_no_other(own_casino):
    casino = await own_casino(1)
    ann = await casino.person()
    code, elsewhere = await casino.table(ann), await casino.table()
    await (seated := await casino.join(code, ann)).do("sit", buy_in=50_000)
    watch_code = (await casino.get(f"/api/tables/{code}"))["watch_code"]
    await seated.do("new_invite")
    new_code = (await casino.get(f"/api/tables/{code}", ann))["code"]

    # As a visitor who has wasted their turns in line, and is refused whatever is not their own.
    visitor = {"X-Forwarded-For": "203.0.113.9"}

    async def status(path):
        return (await casino.request("GET", path, ann, headers=visitor)).status_code

    async def is_refused_even_a_right_code():
        while await status("/api/tables/ZZZZZZ") != 429:
            pass
        return await status(f"/api/tables/{elsewhere}") == 429

    await eventually(is_refused_even_a_right_code)
    for own in (new_code, code, watch_code):
        for path in (f"/t/{own}", f"/api/tables/{own}?recent", f"/api/tables/{own}/ledger.csv"):
            assert await status(path) == 200
        await casino.join(own, ann, headers=visitor)


async def test_sockets_from_one_address_are_limited(own_casino):
    casino = await own_casino(1)
    code = await casino.table()
    watchers = [await casino.join(code) for _ in range(rate_limits.SOCKETS_AN_ADDRESS)]
    assert await (await casino.open(code)).closed() == 4429
    await watchers[0].socket.close()

    async def one_has_gone():
        return await casino.metric("holecard_sockets") == [rate_limits.SOCKETS_AN_ADDRESS - 1]

    await eventually(one_has_gone)
    await casino.join(code)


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


PLAIN_ASGI = """
import sys, uvicorn
from holecard.api.app import create_app
from holecard.api.settings import Settings
port, url = int(sys.argv[3]), sys.argv[5]
print(f"http://127.0.0.1:{port}/ Ctrl-C", flush=True)
app = create_app(Settings(url, rate_limits=False))
uvicorn.run(app, port=port, log_level="critical", ws_per_message_deflate=False, timeout_graceful_shutdown=1)
"""


@pytest.mark.parametrize("server", ["holecard serve", "plain ASGI"])
async def test_a_viewer_that_stops_reading_is_dropped_and_holds_nobody_up(redis, serve, casino_of, server):
    if server == "plain ASGI":
        process = serve(
            "--redis-url", redis.url, port=free_port(), program=[sys.executable, "-c", PLAIN_ASGI]
        )
    else:
        process = serve("--redis-url", redis.url, "--no-rate-limits")
    casino = await casino_of(redis.client, process)
    code = await casino.table()
    ann, stuck = await casino.sit(code), await stalled_viewer(casino, code)

    async def dropped():
        await ask_for_snapshots(stuck, 100)
        await ann.do("add_chips", amount=100)
        return await casino.metric("holecard_sockets") == [1]

    await eventually(dropped)
    await ann.bet()


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "http://127.0.0.1:1", "null"])
async def test_a_page_of_another_origin_cannot_act(casino, origin):
    ann, code = await casino.person(), await casino.table()
    headers = {"Origin": origin, "Cookie": f"holecard={ann.token}"}
    for path in ("/api/players", "/api/tables"):
        response = await casino.request("POST", path, headers=headers, json={"name": "Eve"})
        assert (response.status_code, "set-cookie" in response.headers) == (403, False)
    with pytest.raises(InvalidStatus, match="403"):
        await casino.open(code, headers=headers)
    own = await casino.join(code, headers=headers | {"Origin": casino.servers[0].url})
    assert (await own.send("sit", buy_in=10_000))["type"] == "ack"


async def test_tokens_are_long_and_reach_neither_redis_nor_the_log_and_nor_do_invites_the_log(
    own_casino, redis
):
    casino = await own_casino(1)
    ann = await casino.sit(code := await casino.table())
    assert (await casino.request("GET", f"/api/me?token={ann.person.token}")).status_code == 401
    casino.servers[0].stop()
    stored = b"".join(file.read_bytes() for file in redis.folder.glob("appendonlydir/*")).decode("latin-1")
    assert len(ann.person.token) >= 43
    assert ann.person.id in stored
    assert ann.person.token not in stored + casino.servers[0].log
    assert code not in casino.servers[0].log


@pytest.mark.parametrize("path", ["/", "/t/ZZZZZZ", "/static/art/icon.svg", "/api/me"])
async def test_every_response_has_a_strict_content_security_policy(casino, path):
    headers = (await casino.request("GET", path)).headers
    assert headers["content-security-policy"].startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["x-content-type-options"] == "nosniff"


def test_a_worker_remembers_only_so_many_addresses():
    remembered = rate_limits.Limits(enforced=True)
    for number in range(50_000):
        remembered.spend(rate_limits.NEW_PLAYERS, str(number))
    assert len(remembered._allowances) == 20_000


async def test_wrong_sign_ins_are_limited_without_shutting_a_right_one_out(own_casino):
    casino = await own_casino(1)
    link = (await casino.request("POST", "/api/me/link", await casino.person(), json={})).json()["link"]

    async def wrong_ones_are_refused():
        wrong = [casino.request("POST", "/api/sign-in", json={"link": "wrong"}) for _ in range(50)]
        return any(answer.status_code == 429 for answer in await asyncio.gather(*wrong))

    await eventually(wrong_ones_are_refused)
    assert (await casino.request("POST", "/api/sign-in", json={"link": link})).status_code == 200
