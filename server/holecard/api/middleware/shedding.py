"""Turning reports and newcomers away at the door, while the worker is behind with hands in play."""

import re
from contextlib import suppress

from starlette.requests import HTTPConnection, Request
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from holecard.api.responses.error_responses import json_response
from holecard.api.site import Site, site_of
from holecard.live.overload import Sheddable
from holecard.protocol.closing import Closing
from holecard.store.errors import StoreError
from holecard.store.players.accounts import is_seated

# Anything else is served, since a seated player needs it to load the page and play.
_REQUESTS: dict[Sheddable, re.Pattern[str]] = {
    "report": re.compile(
        r"GET /api/(tables|tables/[^/]+/(?!sealed$).+|results/.+|me/movements)|POST /api/(strategy|qr)"
    ),
    "newcomer": re.compile(r"POST /api/(players|tables)"),
}


class Shedding:
    """Middleware that refuses before anything is done, so that asking again is always safe."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Pass the request on, unless it is shed."""
        if scope["type"] == "http" and (work := _shed_as(Request(scope))):
            busy = site_of(Request(scope)).worker.overload.refuse(work)
            body = {"code": busy.code, "message": busy.message, "key": busy.key, "params": busy.params}
            await json_response(body, 503, {"Retry-After": "2"})(scope, receive, send)
        elif scope["type"] == "websocket" and await _is_unwelcome(socket := WebSocket(scope, receive, send)):
            site_of(socket).worker.overload.refuse("newcomer")
            with suppress(WebSocketDisconnect, RuntimeError):
                # A socket refused unaccepted cannot be told why.
                await socket.accept()
                await socket.close(Closing.BUSY.code, Closing.BUSY.reason)
        else:
            await self._app(scope, receive, send)


def _shed_as(request: Request) -> Sheddable | None:
    overload, scope = site_of(request).worker.overload, request.scope
    for work, pattern in _REQUESTS.items():
        if overload.is_shedding(work):
            path = scope["path"].removeprefix(scope.get("root_path", ""))
            if pattern.fullmatch(f"{request.method.replace('HEAD', 'GET')} {path}"):
                return work
    return None


async def _is_unwelcome(socket: WebSocket) -> bool:
    site = site_of(socket)
    return site.worker.overload.is_shedding("newcomer") and not await _has_a_seat(site, socket)


async def _has_a_seat(site: Site, connection: HTTPConnection) -> bool:
    try:
        caller = await site.caller(connection)
        return caller is not None and await is_seated(site.worker.database, caller.id)
    except StoreError:
        # The socket's own route will meet the same failure, and explain it.
        return True
