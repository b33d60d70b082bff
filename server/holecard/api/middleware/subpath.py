"""Serving under the path of the public URL, whether or not the proxy in front strips it."""

from functools import partial
from urllib.parse import quote, unquote, urlsplit

from starlette.datastructures import MutableHeaders
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send


class SubPath:
    """Middleware that routes `/cards/t/CODE` as `/t/CODE`. The pages use only relative addresses."""

    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._prefix = unquote(urlsplit(public_url or "").path).rstrip("/")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Pass the request on."""
        app = self._app
        if self._prefix and scope["type"] != "lifespan":
            if scope["path"].startswith(self._prefix + "/"):
                scope["root_path"] = self._prefix
            elif scope["path"] == self._prefix and scope["type"] == "http":
                app = RedirectResponse(self._prefix + "/")
        await app(scope, receive, partial(_send_relative, scope, send) if scope["type"] == "http" else send)


def route_path(scope: Scope) -> str:
    """A request's path as the routes see it."""
    return str(scope["path"].removeprefix(scope.get("root_path", "")))


async def _send_relative(scope: Scope, send: Send, message: Message) -> None:
    # The router adds or drops a last slash with a whole address, which lacks what a proxy has stripped.
    if message["type"] == "http.response.start" and message["status"] == 307:
        headers, path = MutableHeaders(scope=message), scope["path"]
        target, bare = urlsplit(headers.get("location", "")), path.rstrip("/")
        if target.scheme and unquote(target.path).rstrip("/") == bare:
            name, slashes = quote(bare.rpartition("/")[2]), len(path) - len(bare)
            relative = f"{'../' * slashes}{name}" if slashes else f"./{name}/"
            # A path that came whole can go back whole.
            relative = target.path if scope.get("root_path") else relative
            headers["location"] = f"{relative}?{target.query}" if target.query else relative
    await send(message)
