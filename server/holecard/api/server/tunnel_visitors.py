"""Telling apart the visitors who come through a Cloudflare tunnel."""

import ipaddress
from contextlib import suppress

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send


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
