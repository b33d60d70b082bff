import os
import signal
import socket
from pathlib import Path

import pytest
import redis as redis_py

from holecard.cli.shared.network.addresses import lan_addresses
from tests.support.processes import FORKED, PATIENCE, free_port, private_client, run_forked
from tests.support.terminal_qr import qr_codes_in

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("workers", "stop_with"), [(1, signal.SIGINT), (2, signal.SIGTERM)])
async def test_the_private_redis_starts_stops_with_us_and_keeps_a_hand_across_a_restart(
    serve, casino_of, folder, workers, stop_with
):
    server = serve("--data-dir", folder, "--workers", workers)
    casino = await casino_of(private_client(folder), server)
    assert f"Holecard is at {server.url}/\n" in server.log
    assert casino.redis.config_get("appendfsync") == {"appendfsync": "always"}
    code = await casino.table(cards="5 T 6 8  9")
    ann, bob = await casino.sit(code), await casino.sit(code, "Bob")
    await bob.do("leave")
    await ann.bet()

    server.process.send_signal(stop_with)
    assert await ann.closed() == 1012
    assert server.process.wait() == 0
    with pytest.raises(redis_py.ConnectionError):
        private_client(folder).ping()

    casino = await casino_of(private_client(folder), serve("--data-dir", folder, program=FORKED))
    ann = await casino.join(code, ann.person)
    await ann.move("double")
    assert (ann.seat["stack"], await casino.bankroll(ann.person)) == (52_000, 950_000)


async def test_with_no_redis_on_path_and_a_very_long_data_folder_it_still_serves(serve, casino_of, tmp_path):
    folder = tmp_path / ("a long name " * 10)
    casino = await casino_of(None, serve(HOLECARD_DATA_DIR=str(folder), PATH=os.devnull, program=FORKED))
    assert (await casino.sit(await casino.table())).seat["stack"] == 50_000
    assert "Valkey" in Path(folder, "redis.log").read_text()


async def test_two_servers_share_a_data_folder_and_the_last_one_out_stops_redis(serve, casino_of, folder):
    first, second = [serve("--data-dir", folder, program=FORKED) for _ in range(2)]
    casino = await casino_of(private_client(folder), first, second)
    ann = await casino.person()
    first.stop()
    assert await casino.bankroll(ann, on=1) == 1_000_000
    second.stop()
    with pytest.raises(redis_py.ConnectionError):
        private_client(folder).ping()


def test_a_port_in_use_is_one_clear_line(folder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, _, err = run_forked("serve", "--data-dir", folder, HOLECARD_PORT=str(port))
    assert (status, len(err.splitlines())) == (1, 1)
    assert f"Port {port} is already in use" in err


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--redis-url", "redis://:secret@127.0.0.1:{port}/0"], "Cannot reach Redis at 127.0.0.1:{port}"),
        (["--redis-url", "127.0.0.1:{port}"], "must look like redis://HOST:6379/0"),
        (
            ["--redis-url", "redis://:secret@127.0.0.1:{port}/0?colour=red"],
            "must look like redis://HOST:6379/0",
        ),
        (["--data-dir", os.devnull], "Cannot use the data folder"),
        (["--public-url", "cards.example"], "--public-url must look like"),
        (["--trusted-proxies", "caddy"], "--trusted-proxies takes addresses"),
        (["--password", " "], "--password is blank"),
        (["--share", "--public-url", "https://cards.example/"], "leave out either it or --public-url"),
    ],
)
def test_a_bad_setting_is_one_clear_line_without_the_password(serve, options, message):
    port = free_port()
    server = serve(*(option.format(port=port) for option in options), program=FORKED)
    assert (server.process.wait(PATIENCE), len((err := server.log).splitlines())) == (1, 1)
    assert message.format(port=port) in err
    assert "secret" not in err


async def test_lan_prints_the_wifi_address_with_its_qr_code_and_offers_it_for_invites(
    serve, casino_of, redis
):
    if not lan_addresses():
        pytest.skip("This machine has no network address.")
    casino = await casino_of(redis.client, server := serve("--redis-url", redis.url, "--lan", program=FORKED))
    link = f"http://{lan_addresses()[0]}:{server.port}/"
    assert f"Friends on this wifi: {link}" in server.log
    assert (await casino.get("/api/welcome"))["lan_url"] == link

    assert qr_codes_in(server.log) == [link]
