"""The two pages and their files, served as they are."""

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from holecard.api.requests.site import site_of
from holecard.api.routes.static_files import file_response
from holecard.refusal import Refusal
from holecard.store.errors import StoreUnavailable

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    # A page's address holds the invite.
    "Referrer-Policy": "same-origin",
    # Kept, but checked at each use, so that an upgrade leaves no stale file.
    "Cache-Control": "no-cache",
}


class SafeHeaders:
    """Middleware that gives every response the headers above, unless it has its own."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Pass the request on."""

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)


async def _home(request: Request) -> Response:
    return file_response(request, "home.html")


async def _table(request: Request) -> Response:
    # The page itself explains a wrong code, and waits an outage out.
    status = 200
    try:
        await site_of(request).table_at(request, recent=True)
    except Refusal as refusal:
        status = 404 if refusal.code == "no_such_table" else 429
    except StoreUnavailable:
        pass
    return file_response(request, "table.html", status)


async def _static(request: Request) -> Response:
    return file_response(request, request.path_params["name"])


PAGES = [Route("/", _home), Route("/t/{code}", _table), Route("/static/{name:path}", _static)]
