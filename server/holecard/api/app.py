"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.routing import WebSocketRoute

from holecard.api.requests.error_responses import EXPLANATIONS
from holecard.api.requests.pacing import Pacing
from holecard.api.requests.rate_limits import Limits
from holecard.api.requests.safe_headers import SafeHeaders
from holecard.api.requests.shedding import Shedding
from holecard.api.requests.site import Site
from holecard.api.requests.subpath import SubPath
from holecard.api.routes.health_routes import HEALTH_ROUTES
from holecard.api.routes.history_routes import HISTORY_ROUTES
from holecard.api.routes.ledger_routes import LEDGER_ROUTES
from holecard.api.routes.odds_routes import ODDS_ROUTES
from holecard.api.routes.page_routes import PAGE_ROUTES
from holecard.api.routes.player_routes import PLAYER_ROUTES
from holecard.api.routes.result_routes import RESULT_ROUTES
from holecard.api.routes.table_routes import TABLE_ROUTES
from holecard.api.settings import Settings
from holecard.api.socket.endpoint import table_socket
from holecard.live.worker import Worker
from holecard.store.redis.database import Database


def create_app(settings: Settings) -> Starlette:
    """One worker. Any number may share a Redis, under any ASGI server that runs lifespans."""

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[dict[str, Site]]:
        async with Worker(Database(settings.redis_url, settings.replicas)).running() as worker:
            with Site(settings, worker, Limits(enforced=settings.rate_limits)).running() as site:
                yield {"site": site}

    return Starlette(
        routes=[
            WebSocketRoute("/ws/{code}", table_socket),
            *PLAYER_ROUTES,
            *TABLE_ROUTES,
            *LEDGER_ROUTES,
            *HISTORY_ROUTES,
            *ODDS_ROUTES,
            *RESULT_ROUTES,
            *HEALTH_ROUTES,
            *PAGE_ROUTES,
        ],
        middleware=[
            Middleware(Pacing),
            Middleware(SafeHeaders),
            Middleware(SubPath, settings.public_url),
            Middleware(Shedding),
        ],
        exception_handlers=EXPLANATIONS,
        lifespan=lifespan,
    )
