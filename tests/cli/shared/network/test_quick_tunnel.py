"""`holecard serve --share`. PATH holds only a stand-in, so the real cloudflared can never run."""

import asyncio
import json
import os
import re
import signal
import sys
from types import SimpleNamespace

import httpx
import psutil
import pytest
import typer

from holecard.api.limits.rate_limits import WRONG_CODES
from holecard.cli.shared.network.quick_tunnel import find_cloudflared, quick_tunnel
from tests.support.clients import Casino, Person
from tests.support.in_process import invoke_holecard
from tests.support.network import cloudflared_stand_in
from tests.support.processes import FORKED, has_ended, run_forked, wait_for
from tests.support.terminal_qr import qr_codes_in

pytestmark = pytest.mark.slow

ADDRESS = f"https://{cloudflared_stand_in.HOST}/"


@pytest.fixture
def stand_in(tmp_path):
    program, notes = tmp_path / "cloudflared", tmp_path / "notes.json"
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" -I "{cloudflared_stand_in.__file__}" "$@"\n')
    program.chmod(0o700)
    return SimpleNamespace(
        program=str(program),
        env={"PATH": str(tmp_path), "STAND_IN_NOTES": str(notes)},
        notes=lambda: json.loads(notes.read_text()),
    )


def visitor(port, address):
    transport = httpx.AsyncHTTPTransport(local_address=address, verify=False)
    return httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", transport=transport, timeout=30)


async def is_limited_despite_its_claims(client):
    for number in range(2 * WRONG_CODES.burst):
        claims = dict.fromkeys(
            ("CF-Connecting-IP", "X-Forwarded-For"), f"10.0.{number // 250}.{number % 250}"
        )
        if (await client.get("/api/tables/ZZZZZZ", headers=claims)).status_code == 429:
            return True
    return False


async def test_friends_play_through_the_tunnel_each_from_their_own_address_and_it_dies_with_us(
    serve, casino_of, redis, stand_in
):
    server = serve("--redis-url", redis.url, "--share", program=FORKED, TUNNEL_NAME="own", **stand_in.env)
    local = await casino_of(redis.client, server)
    notes = stand_in.notes()
    assert notes["arguments"][:5] == ["tunnel", "--config", os.devnull, "--no-autoupdate", "--url"]
    assert notes["settings"] == []
    assert re.findall(r"https?://\S+", server.log)[:2] == [f"{server.url}/", ADDRESS]
    assert qr_codes_in(server.log) == [ADDRESS]
    assert re.search("changes at every start.*\n.*owner lets them in", server.log)
    password = re.search(r"The password is ([a-z2-9]{4}-[a-z2-9]{4}-[a-z2-9]{4})\n", server.log)[1]

    remote = Casino(redis.client, [SimpleNamespace(url=f"http://127.0.0.1:{notes['port']}")])
    assert (await remote.get("/api/welcome"))["public_url"] == ADDRESS
    for casino in (remote, local):
        for guess in ({}, {"password": password[:-1]}):
            refused = await casino.request("POST", "/api/players", json={"name": "Eve"} | guess)
            assert (refused.status_code, refused.json()["code"]) == (403, "password_required")
    made = await remote.request("POST", "/api/players", json={"name": "Ann", "password": password})
    assert "Secure" in made.headers["set-cookie"]
    ann = Person(made.json()["player"]["id"], "Ann", made.json()["token"])
    code = (await remote.request("POST", "/api/tables", ann, json={})).json()["code"]
    await (await remote.join(code, ann, origin=ADDRESS.rstrip("/"))).do("sit", buy_in=50_000)
    invited = (await remote.request("POST", "/api/players", json={"name": "Bo", "invite": code})).json()
    bo = Person(invited["player"]["id"], "Bo", invited["token"])
    assert (await remote.request("POST", "/api/tables", bo, json={})).status_code == 403
    for path in ("/metrics", "/metrics/", "/%6detrics%0A"):
        assert (await remote.request("GET", path)).status_code == 404
    await remote.close()

    async with (
        visitor(notes["port"], "127.0.0.1") as guesser,
        visitor(notes["port"], "127.0.0.2") as friend,
        visitor(server.port, "127.0.0.3") as on_the_wifi,
    ):
        assert await is_limited_despite_its_claims(guesser)
        assert (await friend.get(f"/api/tables/{code}")).status_code == 200
        assert await is_limited_despite_its_claims(on_the_wifi)
        assert (await on_the_wifi.get("/metrics")).status_code == 200

    tunnel = psutil.Process(notes["pid"])
    server.kill()
    await asyncio.to_thread(wait_for, lambda: has_ended(tunnel), "the tunnel to end")


async def test_a_tunnel_that_is_revoked_or_dies_is_replaced_and_invites_follow_it(
    serve, casino_of, redis, stand_in
):
    options = ("--redis-url", redis.url, "--share", "--password", "open sesame", "--workers", 2)
    casino = await casino_of(redis.client, server := serve(*options, **stand_in.env))
    assert not re.search("password|sesame", server.log)
    made = await casino.request("POST", "/api/players", json={"name": "Ann", "password": "open sesame"})
    ann = Person(made.json()["player"]["id"], "Ann", made.json()["token"])
    code = await casino.table(ann)

    for run, fate in ((2, signal.SIGUSR1), (3, signal.SIGKILL)):
        (old := psutil.Process(stand_in.notes()["pid"])).send_signal(fate)
        address = f"https://{cloudflared_stand_in.host_of(run)}/"
        wait_for(lambda run=run: server.log.count("Old invites no longer work") == run - 1, "a new tunnel")
        assert (f"Holecard is now at {address}\n" in server.log, has_ended(old)) == (True, True)
        assert f"  {address}t/{code}  Ann" in server.log
        assert (await casino.get("/api/welcome"))["public_url"] == address
        async with visitor(stand_in.notes()["port"], "127.0.0.1") as friend:
            assert (await friend.get("/api/welcome")).json()["public_url"] == address

    assert qr_codes_in(server.log.partition(address)[2]) == [address]
    link = await asyncio.to_thread(invoke_holecard, "players", "link", "Ann", "--redis-url", redis.url)
    assert f"{address}#link=" in link[1]
    another = await casino.request("GET", "/", headers={"Host": "another.trycloudflare.com"})
    assert (another.status_code, server.stop()) == (421, 0)


async def test_at_the_next_start_the_local_cookie_is_still_the_owners_and_no_visitor_is(
    serve, casino_of, redis, stand_in
):
    first = await casino_of(redis.client, serve("--redis-url", redis.url, program=FORKED))
    made = await first.request("POST", "/api/players", json={"name": "Ann"})
    cookie = {"Cookie": made.headers["set-cookie"].partition(";")[0]}
    code = (await first.request("POST", "/api/tables", headers=cookie)).json()["code"]
    await asyncio.to_thread(first.servers[0].stop)

    server = serve("--redis-url", redis.url, "--share", program=FORKED, **stand_in.env)
    local, claims = await casino_of(redis.client, server), f"/api/tables/{code}/claims"
    assert f"{ADDRESS}t/{code}" in server.log and "#link=" not in server.log
    assert (await local.request("GET", claims, headers=cookie)).status_code == 200
    assert (await local.request("GET", claims)).status_code == 401
    async with visitor(stand_in.notes()["port"], "127.0.0.1") as friend:
        assert (await friend.get(claims)).status_code == 401


def test_without_cloudflared_it_says_how_to_get_it(folder):
    status, out, err = run_forked("serve", "--share", "--data-dir", folder / "data", PATH=os.devnull)
    assert (status, out, len(err.splitlines()), list(folder.iterdir())) == (1, "", 1, [])
    assert "cloudflared on PATH. Install it" in err


def test_a_tunnel_that_never_comes_up_is_reported_and_ended(stand_in, monkeypatch, capsys, caplog):
    for name, value in stand_in.env.items():
        monkeypatch.setenv(name, value)

    def tunnel(behaviour, **options):
        monkeypatch.setenv("STAND_IN_BEHAVIOUR", behaviour)
        return quick_tunnel(find_cloudflared(), 9, **{"is_called_off": lambda: False} | options)

    for behaviour, options, told in (
        ("offline", {}, "ended before it gave an address. It said: failed to request quick Tunnel"),
        ("silent", {"patience": 0.1}, "gave no address in 0.1 s"),
    ):
        with pytest.raises(typer.Exit), tunnel(behaviour, **options):
            pass
        assert told in capsys.readouterr().err
    with tunnel("silent", is_called_off=lambda: True) as address:
        assert address is None

    monkeypatch.setattr("holecard.cli.shared.network.quick_tunnel._CONNECT_SECONDS", 0.5)
    with tunnel("blocked") as address:
        process = psutil.Process(stand_in.notes()["pid"])
        host = cloudflared_stand_in.host_of(stand_in.notes()["run"])
        wait_for(lambda: "The tunnel is not connected" in caplog.text, "the warning")
    assert (address, has_ended(process), "INVITE" in caplog.text) == (f"https://{host}/", True, False)
