"""`holecard serve`."""

import asyncio
import errno
import ipaddress
import logging.config
import signal
import socket
import sys
from typing import Annotated

import typer

from holecard.cli.shared.addresses import check_public_url, lan_addresses, link_to, print_qr_code
from holecard.cli.shared.failure import fail
from holecard.cli.shared.open_files_limit import allow_many_sockets
from holecard.cli.shared.storage_options import DataDir, RedisUrl, data_folder, redis_at


def serve(
    host: Annotated[
        str, typer.Option(envvar="HOLECARD_HOST", help="The address to listen on.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(envvar="HOLECARD_PORT", min=0, max=65535, help="The port; 0 picks a free one.")
    ] = 8000,
    lan: Annotated[
        bool, typer.Option("--lan", envvar="HOLECARD_LAN", help="Let friends on the same wifi join.")
    ] = False,
    workers: Annotated[
        int, typer.Option(envvar="HOLECARD_WORKERS", min=1, max=64, help="How many processes serve.")
    ] = 1,
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
    public_url: Annotated[
        str | None,
        typer.Option(envvar="HOLECARD_PUBLIC_URL", help="The address that friends use, for invites."),
    ] = None,
    trusted_proxies: Annotated[
        str,
        typer.Option(
            envvar="HOLECARD_TRUSTED_PROXIES",
            help="Addresses or networks, with commas between, whose forwarded headers count.",
            show_default=False,
        ),
    ] = "",
    no_rate_limits: Annotated[
        bool,
        typer.Option(
            "--no-rate-limits",
            envvar="HOLECARD_NO_RATE_LIMITS",
            help="Lift the limits on rates and on sockets, for load tests.",
        ),
    ] = False,
) -> None:
    """Host tables, and print the link to open."""
    # Imported here, so that the commands without a server start at once.
    from holecard.api.server import runner
    from holecard.api.settings import Settings

    public_url, proxies = _read_public_url(public_url), _read_proxies(trusted_proxies)
    host = "0.0.0.0" if lan and host == "127.0.0.1" else host
    allow_many_sockets()
    logging.config.dictConfig(runner.LOGGING)
    # Until the server takes the signal over, so that an early stop also stops the private Redis.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))

    with _listen(host, port) as listener, redis_at(redis_url, data_dir) as url:
        asyncio.run(_prepare(url))
        port = listener.getsockname()[1]
        wifi = [link_to(address, port) for address in lan_addresses()] if host == "0.0.0.0" else []
        print(f"Holecard is at {public_url or link_to(host, port)}")
        if public_url:
            print(f"It listens on {link_to(host, port)}")
        if lan:
            print(f"Friends on this wifi: {' or '.join(wifi) or 'no network address was found'}")
            if invite := public_url or next(iter(wifi), None):
                print_qr_code(invite)
        elif not public_url and ipaddress.ip_address(listener.getsockname()[0]).is_loopback:
            print("Only this computer can reach it. Add --lan for friends on your wifi.")
        if not redis_url:
            print(f"Bankrolls and tables are kept in {data_folder(data_dir)}")
        print("Ctrl-C stops it.", flush=True)
        settings = Settings(url, public_url, rate_limits=not no_rate_limits, lan_url=next(iter(wifi), None))
        runner.run(settings, listener, workers=workers, trusted_proxies=proxies)


def _listen(host: str, port: int) -> socket.socket:
    from holecard.api.server.runner import bind

    try:
        return bind(host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fail(f"Port {port} is already in use. Stop what is using it, or choose another with --port.")
        fail(f"Cannot listen on {host} port {port}: {error.strerror}. Check --host and --port.")
    except UnicodeError:
        fail(f"--host must be a name or an address of this machine, not {host!r}.")


def _read_public_url(url: str | None) -> str | None:
    try:
        return check_public_url(url) if url else None
    except ValueError:
        fail(
            f"--public-url must look like https://cards.example.org/ or http://HOST:8000/cards/, not {url!r}."
        )


def _read_proxies(listed: str) -> list[str]:
    proxies = listed.replace(",", " ").split()
    for proxy in proxies:
        try:
            ipaddress.ip_network(proxy)
        except ValueError:
            fail(f"--trusted-proxies takes addresses such as 127.0.0.1 or 10.0.0.0/8, not {proxy!r}.")
    return proxies


async def _prepare(url: str) -> None:
    from holecard.store.formats.marker import check_format, mark_format
    from holecard.store.redis.database import Database
    from holecard.store.redis.startup_checks import check_server, durability_risks

    database = Database(url)
    try:
        await check_server(database)
        await check_format(database)
        await mark_format(database)
        for risk in await durability_risks(database):
            print(f"Warning: {risk}", file=sys.stderr)
    finally:
        await database.close()
