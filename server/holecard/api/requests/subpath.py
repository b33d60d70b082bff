"""Serving under the path of the public URL, whether or not the proxy in front strips it."""

from urllib.parse import unquote, urlsplit

from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send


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
        await app(scope, receive, send)
