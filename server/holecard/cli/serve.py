"""`holecard serve`."""

import asyncio
import errno
import ipaddress
import logging.config
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import Annotated

import typer

from holecard.api.server import runner
from holecard.api.server.tunnel import TunnelAddress
from holecard.api.settings import ANY_HOST, Settings
from holecard.cli.shared.network.addresses import lan_addresses, link_to, print_qr_code, read_public_url
from holecard.cli.shared.network.open_files_limit import allow_many_sockets
from holecard.cli.shared.network.quick_tunnel import find_cloudflared, quick_tunnel
from holecard.cli.shared.storage.store_access import DataDir, RedisUrl, Replicas, Store, data_folder, redis_at
from holecard.cli.shared.terminal.output import fail, printable
from holecard.cli.shared.terminal.stop_signals import note_stop_signals
from holecard.store.codes import random_code
from holecard.store.errors import StoreError, StoreUnusable
from holecard.store.redis.database import Database
from holecard.store.redis.startup_checks import (
    check_channels,
    check_durability,
    check_server,
    missing_replicas,
)
from holecard.store.redis.urls import replicas_to_wait_for
from holecard.store.upkeep.overview import every_table
from holecard.store.upkeep.site_address import note_address
from holecard.store.upkeep.store_upgrades import upgrade_store

_MOST_INVITES_PRINTED = 10


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port; 0 picks a free one.")] = 8000,
    lan: Annotated[bool, typer.Option("--lan", help="Let friends on the same wifi join.")] = False,
    share: Annotated[bool, typer.Option("--share", help="Let friends anywhere join, by Cloudflare.")] = False,
    workers: Annotated[int, typer.Option(min=1, max=64, help="How many processes serve.")] = 1,
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
    public_url: Annotated[str | None, typer.Option(help="The address that friends use, for invites.")] = None,
    trusted_proxies: Annotated[
        str, typer.Option(help="Addresses or networks, with commas between, whose forwarded headers count.")
    ] = "",
    no_rate_limits: Annotated[
        bool,
        typer.Option("--no-rate-limits", help="Lift the limits on rates and on sockets, for load tests."),
    ] = False,
    password: Annotated[
        str | None, typer.Option(help="Needed to make a table, or to join uninvited.")
    ] = None,
    replicas: Replicas = None,
    allow_data_loss: Annotated[
        bool, typer.Option("--allow-data-loss", help="Start even on a Redis that can lose players and play.")
    ] = False,
) -> None:
    """Host tables, and print the link to open."""
    is_called_off = note_stop_signals()
    public_url, proxies = read_public_url(public_url), _read_proxies(trusted_proxies)
    if password is not None and not password.strip():
        fail("--password is blank. Give one, or leave the option out.")
    if share and public_url:
        fail("--share makes a public address of its own, so leave out either it or --public-url.")
    cloudflared = find_cloudflared() if share else None
    made_password = "-".join(random_code(4) for _ in range(3)).lower() if share and not password else None
    host = "0.0.0.0" if lan and host == "127.0.0.1" else host
    allow_many_sockets()
    logging.config.dictConfig(runner.LOGGING)

    with ExitStack() as running:
        listener = running.enter_context(_listen(host, port))
        url = running.enter_context(redis_at(redis_url, data_dir, is_called_off))
        if is_called_off():
            return
        asyncio.run(prepare_store(url, replicas, allow_data_loss=allow_data_loss))
        is_loopback = ipaddress.ip_address(listener.getsockname()[0]).is_loopback
        host_names = (host.lower(),) if (lan or is_loopback) and not public_url else ANY_HOST
        tunnel = None
        if cloudflared:
            print("Asking Cloudflare for a public address...", flush=True)
            tunnel = entrance, address = running.enter_context(_listen("127.0.0.1", 0)), TunnelAddress()
            on_move = partial(_move_to, address.set, url)
            public_url = running.enter_context(
                quick_tunnel(cloudflared, entrance.getsockname()[1], is_called_off, on_move=on_move)
            )
            address.set(public_url or "")
        if is_called_off():
            return
        lan_url = _print_addresses(listener, host, public_url, lan=lan, share=share)
        if share and public_url:
            _print_invites(url, public_url)
        if made_password:
            print(f"The password is {made_password}")
            print("You need it to make a table. Friends with an invite need only a name.")
        if not redis_url:
            print(f"Bankrolls and tables are kept in {data_folder(data_dir)}")
        print("Ctrl-C stops it.", flush=True)
        settings = Settings(
            url,
            public_url,
            rate_limits=not no_rate_limits,
            lan_url=lan_url,
            password=password or made_password,
            replicas=replicas,
            # It has been checked above, and a worker that replaces a dead one must start in any case.
            allow_data_loss=True,
            host_names=host_names,
            loopback_url=link_to(host, listener.getsockname()[1]) if is_loopback else None,
        )
        runner.run(
            settings,
            listener,
            workers=workers,
            trusted_proxies=proxies,
            tunnel=tunnel,
            is_called_off=is_called_off,
        )


async def prepare_store(url: str, replicas: int | None, *, allow_data_loss: bool = False) -> None:
    """Refuse a store that cannot be served, upgrade it, and warn of any risk to its data."""
    async with Database(url) as database:
        await check_server(database)
        await check_channels(database)
        risks = await check_durability(database, allow_data_loss=allow_data_loss)
        if shortage := await missing_replicas(database, replicas_to_wait_for(url, replicas)):
            risks.insert(0, f"{shortage} Play is on hold until it has them.")
        await upgrade_store(database)
    for risk in risks:
        print(f"Warning: {risk}", file=sys.stderr)


def _print_addresses(
    listener: socket.socket, host: str, public_url: str | None, *, lan: bool, share: bool
) -> str | None:
    """Say who can reach the server, and where. Returns its address on the wifi."""
    bound, port = listener.getsockname()[:2]
    is_everywhere = ipaddress.ip_address(bound).is_unspecified
    wifi = [link_to(address, port) for address in lan_addresses()] if is_everywhere else []
    if share:
        # First, since a cookie is kept by address, and this is the only one that stays the same.
        print(f"Holecard is at {link_to(host, port)}")
        print("Use that address on this computer, where you stay yourself at every start.")
        print(f"Friends anywhere: {public_url}")
    else:
        print(f"Holecard is at {public_url or link_to(host, port)}")
    if public_url and not share:
        print(f"It listens on {link_to(host, port)}")
    if lan:
        print(f"Friends on this wifi: {' or '.join(wifi) or 'no network address was found'}")
    elif not public_url and ipaddress.ip_address(bound).is_loopback:
        print("Only this computer can reach it. Add --lan for friends on your wifi, or --share for any.")
    if (lan or share) and (invite := public_url or next(iter(wifi), None)):
        print_qr_code(invite)
    if share:
        print("The public address may take a minute to work, and it changes at every start.")
        print("At a new address, friends pick their name on the invite, and the table's owner lets them in.")
    return next(iter(wifi), None)


def _print_invites(redis_url: str, public_url: str) -> None:
    """The invites at the present address, and no sign-in link, since these lines get pasted into chats."""
    try:
        tables = Store(redis_url).run(every_table)
    except (StoreError, StoreUnusable) as error:
        print(f"The tables' invites cannot be read now: {error}")
        return
    if not tables:
        return
    print("The invites are now:")
    for table in tables[:_MOST_INVITES_PRINTED]:
        print(f"  {public_url}t/{table.code}  {printable(table.name)}")
    if len(tables) > _MOST_INVITES_PRINTED:
        print(f"  and {len(tables) - _MOST_INVITES_PRINTED:,} more, whose codes `holecard tables` lists.")
    print("An owner who played on a phone gets back in with `holecard players link NAME`.")


def _move_to(tell_workers: Callable[[str], None], redis_url: str, public_url: str) -> None:
    """Use a new tunnel's address in invites and in sign-in links, and print it."""
    tell_workers(public_url)
    try:
        Store(redis_url).run(lambda database: note_address(database, public_url))
    except (StoreError, StoreUnusable) as error:
        print(f"Give `holecard players link` the new address as --public-url. Redis did not take it: {error}")
    print(f"Holecard is now at {public_url}")
    print_qr_code(public_url)
    _print_invites(redis_url, public_url)
    print("Old invites no longer work. Reload your own page and the TV's, and send new ones.", flush=True)


def _listen(host: str, port: int) -> socket.socket:
    try:
        return runner.bind(host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fail(f"Port {port} is already in use. Stop what is using it, or choose another with --port.")
        fail(f"Cannot listen on {host} port {port}: {error.strerror}. Check --host and --port.")
    except UnicodeError:
        fail(f"--host must be a name or an address of this machine, not {host!r}.")


def _read_proxies(listed: str) -> list[str]:
    proxies = listed.replace(",", " ").split()
    for proxy in proxies:
        try:
            ipaddress.ip_network(proxy)
        except ValueError:
            fail(f"--trusted-proxies takes addresses such as 127.0.0.1 or 10.0.0.0/8, not {proxy!r}.")
    return proxies
