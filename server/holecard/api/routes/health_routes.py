"""The routes for whoever runs the server."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from holecard.api.responses.error_responses import json_response
from holecard.api.site import site_of
from holecard.refusal import Refusal
from holecard.store.errors import StoreUnavailable


async def _alive(request: Request) -> Response:
    return json_response({"status": "ok"})


async def _ready(request: Request) -> Response:
    worker = site_of(request).worker
    if not worker.lease.available:
        raise StoreUnavailable
    await worker.database.call("PING")
    return json_response({"status": "ok"})


async def _metrics(request: Request) -> Response:
    site = site_of(request)
    text = await site.reads.get(("metrics",), site.worker.metrics.exposition)
    return Response(text, media_type="text/plain; version=0.0.4")


async def _not_upgraded(request: Request) -> Response:
    raise Refusal(
        "upgrade_required", "This is a websocket. A proxy in front must pass the Upgrade header on."
    )


HEALTH_ROUTES = [
    Route("/healthz", _alive),
    Route("/readyz", _ready),
    Route("/metrics", _metrics),
    Route("/ws/{code}", _not_upgraded),
]
