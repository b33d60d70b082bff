"""Refusing requests for a name that is not this machine's, and those for the metrics through a proxy.

Any site can point its own name at 127.0.0.1 or at a wifi address (DNS rebinding). Its page then has the
same origin as the server, and only the `Host` header gives it away.
"""

import asyncio
import ipaddress
import socket
from functools import cache
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from holecard.api.limits.forwarding import is_forwarded
from holecard.api.middleware.subpath import route_path
from holecard.api.responses.error_responses import error_response
from holecard.api.settings import ANY_HOST
from holecard.api.site import site_of

# What mDNS and home routers add to a machine's name. Nobody can register these.
_LOCAL_DOMAINS = ("local", "lan", "home.arpa")
_REFUSAL = "Holecard does not answer to this name. Whoever runs it can give the address as --public-url.\n"


class HostCheck:
    """Middleware that answers 421 to a wrong name, for requests and websockets alike."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Pass the request on, if it is meant for this server."""
        app = self._app
        if scope["type"] != "lifespan" and not await _is_meant_for_us(HTTPConnection(scope)):
            app = PlainTextResponse(_REFUSAL, 421)
        elif scope["type"] == "http" and _wants_metrics_through_a_proxy(HTTPConnection(scope)):
            app = error_response(HTTPException(404))
        await app(scope, receive, send)


def _wants_metrics_through_a_proxy(connection: HTTPConnection) -> bool:
    # Checked here and not in the route, since the router would redirect `/metrics/` to it.
    is_for_metrics = route_path(connection.scope).startswith("/metrics")
    return is_for_metrics and is_forwarded(connection, site_of(connection).settings.public_url)


async def _is_meant_for_us(connection: HTTPConnection) -> bool:
    settings = site_of(connection).settings
    names = settings.host_names
    if names is None:
        arrived_at = _as_address((connection.scope.get("server") or [""])[0])
        names = () if arrived_at and arrived_at.is_loopback and not settings.public_url else ANY_HOST
    # Every browser sends the header.
    if names == ANY_HOST or not (host := connection.headers.get("host")):
        return True
    name = _name_in(f"//{host}")
    return (
        _as_address(name) is not None
        or name in ("localhost", *names)
        or (settings.public_url is not None and name == _name_in(settings.public_url))
        # In a thread, since the first call asks DNS.
        or name in await asyncio.to_thread(_names_of_this_machine)
    )


def _name_in(url: str) -> str:
    try:
        return (urlsplit(url).hostname or "").removesuffix(".")
    except ValueError:
        return ""


def _as_address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None


@cache
def _names_of_this_machine() -> set[str]:
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    return {name, short, socket.getfqdn().lower(), *(f"{short}.{domain}" for domain in _LOCAL_DOMAINS)}
