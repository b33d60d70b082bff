"""Running the application under uvicorn, in one process or several."""

import multiprocessing
import os
import signal
import socket
import threading
from functools import partial
from typing import Any

import uvicorn
from starlette.applications import Starlette
from uvicorn.supervisors.multiprocess import Multiprocess

from holecard.api.app import create_app
from holecard.api.server.gc_pacing import pace_collector
from holecard.api.settings import Settings
from holecard.api.socket.direct_transport import DirectProtocol
from holecard.protocol.incoming import LONGEST_MESSAGE

_BACKLOG = 4096
# Longer than clients and proxies keep an idle connection (httpx 5 s, nginx 60 s, Caddy 120 s). If we closed
# first, a request sent at that moment would be lost.
IDLE_CONNECTION_SECONDS = 135

LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s [%(process)d] %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
    # uvicorn's own INFO lines name every socket's path, and a path holds the invite.
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"holecard": {"level": "INFO"}},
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
        listener.bind(address)
        listener.listen(_BACKLOG)
    except OSError:
        listener.close()
        raise
    return listener


def run(settings: Settings, listener: socket.socket, *, workers: int, trusted_proxies: list[str]) -> None:
    """Serve until a signal says stop."""
    config = uvicorn.Config(
        partial(_worker_app, settings),
        factory=True,
        workers=workers,
        lifespan="on",
        ws=DirectProtocol,
        ws_max_size=LONGEST_MESSAGE,
        # Compression would cost each socket its own memory and its own copy of every frame.
        ws_per_message_deflate=False,
        proxy_headers=bool(trusted_proxies),
        forwarded_allow_ips=trusted_proxies,
        server_header=False,
        access_log=False,
        log_config=LOGGING,
        backlog=_BACKLOG,
        timeout_keep_alive=IDLE_CONNECTION_SECONDS,
        timeout_graceful_shutdown=1,
    )
    if workers > 1:
        _WorkerProcesses(config, [listener]).run()
        return
    server = uvicorn.Server(config)
    # uvicorn raises a signal again after shutting down, which would skip our caller's cleanup.
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if (number := getattr(signal, name, None)) and not (name == "SIGHUP" and _under_nohup()):
            signal.signal(number, lambda *_: setattr(server, "should_exit", True))
    server.run([listener])


def _under_nohup() -> bool:
    return hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) is signal.SIG_IGN


class _WorkerProcesses(Multiprocess):
    def __init__(self, config: uvicorn.Config, sockets: list[socket.socket]) -> None:
        outlives_terminal = _under_nohup()
        super().__init__(config, sockets)
        if outlives_terminal:
            signal.signal(signal.SIGHUP, signal.SIG_IGN)

    def handle_hup(self) -> None:
        # A closed terminal stops us, as it does a single worker; uvicorn would restart the workers.
        self.should_exit.set()


def _worker_app(settings: Settings) -> Starlette:
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_stop_with, args=(parent,), daemon=True).start()
    pace_collector()
    return create_app(settings)


def _stop_with(parent: multiprocessing.process.BaseProcess) -> None:
    # An orphaned worker would hold the port against the next start.
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)
