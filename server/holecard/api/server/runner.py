"""Running the application under uvicorn, in one process or several."""

import asyncio
import ipaddress
import logging
import multiprocessing
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from holecard.api.app import create_app, create_app_following
from holecard.api.server.gc_pacing import pace_collector
from holecard.api.server.tunnel import TunnelAddress, TunnelVisitors
from holecard.api.server.worker_processes import WorkerProcesses, is_under_nohup
from holecard.api.settings import Settings
from holecard.api.socket.direct_transport import DirectProtocol
from holecard.protocol.incoming import LONGEST_MESSAGE

_BACKLOG = 4096
# Longer than others keep an idle connection (httpx 5 s, nginx 60 s, cloudflared 90 s, Caddy 120 s).
# If we closed first, a request sent at that moment would be lost.
IDLE_CONNECTION_SECONDS = 135


class _WithoutCancellations(logging.Filter):
    """uvicorn says how many requests it cuts short on stopping, and would then log each as a crash."""

    def filter(self, record: logging.LogRecord) -> bool:
        return not (record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError))


LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s [%(process)d] %(message)s"}},
    "filters": {"without_cancellations": {"()": _WithoutCancellations}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
    # uvicorn's own INFO lines name every socket's path, and a path holds the invite.
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"holecard": {"level": "INFO"}, "uvicorn.error": {"filters": ["without_cancellations"]}},
}


def bind(host: str, port: int) -> socket.socket:
    """The listening socket, or `OSError`. Connections queue on it until a worker is ready."""
    family, kind, protocol, _, address = socket.getaddrinfo(
        host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP, flags=socket.AI_PASSIVE
    )[0]
    # asyncio turns Nagle's delay off only on sockets that name TCP as their protocol.
    listener = socket.socket(family, kind, protocol)
    try:
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if family == socket.AF_INET6:
            # So that `::` takes IPv4 too, on every system that can.
            with suppress(OSError):
                listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        listener.bind(address)
        listener.listen(_BACKLOG)
    except OSError:
        listener.close()
        raise
    return listener


def run(
    settings: Settings,
    listener: socket.socket,
    *,
    workers: int,
    trusted_proxies: list[str],
    tunnel: tuple[socket.socket, TunnelAddress] | None = None,
    is_called_off: Callable[[], bool] = lambda: False,
) -> None:
    """Serve until a signal says stop. `is_called_off` tells of one that came before we took them over.

    A `tunnel` is the listener that it leads to, and its public address.
    """
    listeners = [listener, tunnel[0]] if tunnel else [listener]
    # Workers that share a listener cannot use that loop, and uvicorn gives them the selector.
    is_alone_on_windows = sys.platform == "win32" and workers == 1
    config = uvicorn.Config(
        partial(_worker_app, settings, (tunnel[0].getsockname(), tunnel[1]) if tunnel else None),
        loop="holecard.api.server.windows_loop:new_loop" if is_alone_on_windows else "auto",
        factory=True,
        workers=workers,
        lifespan="on",
        ws=DirectProtocol,
        ws_max_size=LONGEST_MESSAGE,
        # Compression would cost each socket its own memory and its own copy of every frame.
        ws_per_message_deflate=False,
        proxy_headers=bool(trusted_proxies),
        forwarded_allow_ips=_in_both_spellings(trusted_proxies),
        server_header=False,
        access_log=False,
        log_config=LOGGING,
        backlog=_BACKLOG,
        timeout_keep_alive=IDLE_CONNECTION_SECONDS,
        timeout_graceful_shutdown=1,
    )
    if workers > 1:
        processes = WorkerProcesses(config, listeners)
        if not is_called_off():
            processes.run()
        if processes.could_not_start:
            sys.exit(1)
        return
    server = uvicorn.Server(config)
    # uvicorn raises a signal again after shutting down, which would skip our caller's cleanup.
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if (number := getattr(signal, name, None)) and not (name == "SIGHUP" and is_under_nohup()):
            signal.signal(number, lambda *_: setattr(server, "should_exit", True))
    if not is_called_off():
        server.run(listeners)


def _in_both_spellings(proxies: list[str]) -> list[str]:
    # To a listener on `::`, 127.0.0.1 is ::ffff:127.0.0.1.
    spellings = list(proxies)
    for network in map(ipaddress.ip_network, proxies):
        first = network.network_address
        if isinstance(first, ipaddress.IPv4Address):
            spellings.append(f"::ffff:{first}/{network.prefixlen + 96}")
        elif first.ipv4_mapped:
            spellings.append(f"{first.ipv4_mapped}/{network.prefixlen - 96}")
    return spellings


def _worker_app(settings: Settings, tunnel: tuple[tuple[str, int], TunnelAddress] | None) -> ASGIApp:
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_stop_with, args=(parent,), daemon=True).start()
    pace_collector()
    if tunnel is None:
        return create_app(settings)
    entrance, address = tunnel
    return TunnelVisitors(create_app_following(lambda: replace(settings, public_url=address.get())), entrance)


def _stop_with(parent: multiprocessing.process.BaseProcess) -> None:
    # An orphaned worker would hold the port against the next start.
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)
