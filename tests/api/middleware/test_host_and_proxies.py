"""Which names a server answers to, and what it keeps from those who come through a proxy."""

import asyncio
import socket

import httpx
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from holecard.api.app import create_app
from holecard.api.settings import Settings
from tests.support.processes import FORKED

REBOUND = {"Host": "rebound.example", "Origin": "http://rebound.example"}


async def test_a_default_server_answers_only_to_addresses_and_this_machines_names(casino):
    port, own = casino.servers[0].port, socket.gethostname()
    code, players = await casino.table(), set(casino.redis.keys("*:token:*"))
    for method, path in (("POST", "/api/players"), ("GET", "/api/tables"), ("GET", f"/t/{code}")):
        refused = await casino.request(method, path, headers=REBOUND, json={"name": "Eve"})
        assert (refused.status_code, "--public-url" in refused.text) == (421, True)
    assert set(casino.redis.keys("*:token:*")) == players
    with pytest.raises(InvalidStatus, match="421"):
        await connect(f"ws://rebound.example/ws/{code}", sock=socket.create_connection(("127.0.0.1", port)))

    async def statuses(*hosts):
        return {(await casino.request("GET", "/", headers={"Host": host})).status_code for host in hosts}

    ours = (f"localhost:{port}", "LOCALHOST.", f"[::1]:{port}", "192.168.1.5:80", own, own.upper())
    assert await statuses(*ours, f"{own.partition('.')[0]}.local:{port}") == {200}
    others = ("localhost.rebound.example", "127.0.0.1.rebound.example", f"{own}.rebound.example", "[", ":80")
    assert await statuses(*others) == {421}
    assert "ERROR" not in casino.servers[0].log


async def test_lan_keeps_the_check_and_a_public_server_answers_to_any_name(redis, serve, casino_of):
    setups = (["--lan"], ["--public-url", "https://cards.example/"], ["--host", "0.0.0.0"])
    casino = await casino_of(
        None, *[serve("--redis-url", redis.url, *each, program=FORKED) for each in setups]
    )
    answers = [await casino.request("GET", "/", on=on, headers=REBOUND) for on in range(3)]
    assert [answer.status_code for answer in answers] == [421, 200, 200]
    by_its_public_name = await casino.request("GET", "/metrics", on=1, headers={"Host": "cards.example"})
    assert by_its_public_name.status_code == 404
    assert (await casino.request("GET", "/metrics", on=1)).status_code == 200


async def test_under_another_asgi_server_the_check_holds_on_loopback(redis):
    app = create_app(Settings(redis.url))
    async with app.router.lifespan_context(app) as state:

        async def with_state(scope, receive, send):
            await app(scope | {"state": state}, receive, send)

        # The transport calls the app itself, with the URL's host as the address that it listens on.
        async with httpx.AsyncClient(transport=httpx.ASGITransport(with_state)) as client:
            for listening_on, status in (("127.0.0.1", 421), ("192.0.2.1", 200)):
                answer = await client.get(f"http://{listening_on}/healthz", headers=REBOUND)
                assert answer.status_code == status


async def test_metrics_are_closed_to_whatever_a_proxy_or_tunnel_sends(casino):
    assert (await casino.request("GET", "/metrics")).status_code == 200
    for header in (
        "X-Forwarded-For",
        "X-Forwarded-Proto",
        "Forwarded",
        "Via",
        "X-Real-IP",
        "CF-Connecting-IP",
    ):
        assert (await casino.request("GET", "/metrics", headers={header: "10.0.0.1"})).status_code == 404

    reader, writer = await asyncio.open_connection("127.0.0.1", casino.servers[0].port)
    writer.write(b"GET /metrics HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n")
    assert (await reader.readline()).split()[1] == b"404"
    writer.close()
