"""A worker's side of a Cloudflare tunnel: its public address, and who comes through it."""

import ctypes
import ipaddress
import multiprocessing
from contextlib import suppress

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

_LONGEST_ADDRESS = 300


class TunnelAddress:
    """It changes when the tunnel is replaced. In shared memory, every worker process sees that at once."""

    def __init__(self) -> None:
        self._memory = multiprocessing.RawArray(ctypes.c_char, _LONGEST_ADDRESS)

    def get(self) -> str:
        """The latest."""
        return self._memory.value.decode()

    def set(self, address: str) -> None:
        """Replace it."""
        self._memory.value = address.encode()


class TunnelVisitors:
    """Middleware for the requests at `entrance`, a loopback port that only the tunnel is given.

    On any other port the same header is anybody's claim, and is ignored.
    """

    def __init__(self, app: ASGIApp, entrance: tuple[str, int]) -> None:
        self._app, self._entrance = app, entrance

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Pass the request on, as from the visitor's own address."""
        if tuple(scope.get("server") or ()) == self._entrance:
            # Cloudflare sets this one. It only adds to X-Forwarded-For, which a visitor can begin.
            with suppress(ValueError):
                visitor = ipaddress.ip_address(Headers(scope=scope).get("cf-connecting-ip", ""))
                scope["client"] = str(visitor), 0
            if Headers(scope=scope).get("x-forwarded-proto") == "https":
                scope["scheme"] = "https" if scope["type"] == "http" else "wss"
        await self._app(scope, receive, send)
