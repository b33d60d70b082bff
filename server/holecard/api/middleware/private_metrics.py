"""Keeping `/metrics` for those who reach the server directly."""

from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from holecard.api.limits.forwarding import is_forwarded
from holecard.api.responses.error_responses import json_response
from holecard.api.site import site_of

_NOT_FOUND = {"code": "not_found", "message": "Not Found.", "key": "not_found", "params": {}}


class PrivateMetrics:
    """Middleware that answers 404 through a proxy, even where the router would redirect to `/metrics`."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Pass the request on, unless it is a forwarded one for the metrics."""
        app = self._app
        if scope["type"] == "http" and scope["path"].removeprefix(scope.get("root_path", "")).startswith(
            "/metrics"
        ):
            request = Request(scope)
            if is_forwarded(request, site_of(request).settings.public_url):
                app = json_response(_NOT_FOUND, 404)
        await app(scope, receive, send)
