"""The ASGI application."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.routing import WebSocketRoute

from holecard.api.middleware.admission import Admission
from holecard.api.middleware.host_check import HostCheck
from holecard.api.middleware.safe_headers import SafeHeaders
from holecard.api.middleware.subpath import SubPath
from holecard.api.pages.page_routes import PAGE_ROUTES
from holecard.api.responses.error_responses import EXPLANATIONS
from holecard.api.routes.health_routes import HEALTH_ROUTES
from holecard.api.routes.history_routes import HISTORY_ROUTES
from holecard.api.routes.ledger_routes import LEDGER_ROUTES
from holecard.api.routes.next_night_routes import NEXT_NIGHT_ROUTES
from holecard.api.routes.odds_routes import ODDS_ROUTES
from holecard.api.routes.people_routes import PEOPLE_ROUTES
from holecard.api.routes.player_routes import PLAYER_ROUTES
from holecard.api.routes.practise_routes import PRACTISE_ROUTES
from holecard.api.routes.regular_routes import REGULAR_ROUTES
from holecard.api.routes.result_routes import RESULT_ROUTES
from holecard.api.routes.table_routes import TABLE_ROUTES
from holecard.api.settings import Settings
from holecard.api.site import Site
from holecard.api.socket.endpoint import table_socket
from holecard.live.background import in_background
from holecard.live.worker import Worker
from holecard.store.errors import StoreUnavailable
from holecard.store.redis.database import Database
from holecard.store.redis.startup_checks import check_durability
from holecard.store.redis.urls import replicas_to_wait_for
from holecard.store.upkeep.site_address import note_address

log = logging.getLogger(__name__)


def create_app(settings: Settings) -> Starlette:
    """One worker. Any number may share a Redis, under any ASGI server that runs lifespans."""
    return create_app_following(lambda: settings)


def create_app_following(present_settings: Callable[[], Settings]) -> Starlette:
    """The same, for a server whose `public_url` can move to another host while it runs."""
    settings = present_settings()

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[dict[str, Site]]:
        if not settings.allow_data_loss:
            await _require_durable(settings.redis_url)
        database = Database(settings.redis_url, replicas_to_wait_for(settings.redis_url, settings.replicas))
        async with Worker(database).running() as worker:
            # Never from a request's `Host`, or a stranger could have the next sign-in link point at them.
            address = settings.public_url or settings.lan_url or settings.loopback_url
            noting = in_background(note_address(database, address))
            yield {"site": Site(present_settings, worker)}
            noting.cancel()

    return Starlette(
        routes=[
            WebSocketRoute("/ws/{code}", table_socket),
            *PLAYER_ROUTES,
            *PEOPLE_ROUTES,
            *TABLE_ROUTES,
            *LEDGER_ROUTES,
            *HISTORY_ROUTES,
            *ODDS_ROUTES,
            *PRACTISE_ROUTES,
            *RESULT_ROUTES,
            *REGULAR_ROUTES,
            *NEXT_NIGHT_ROUTES,
            *HEALTH_ROUTES,
            *PAGE_ROUTES,
        ],
        middleware=[
            Middleware(SafeHeaders),
            Middleware(SubPath, settings.public_url),
            Middleware(Admission),
            Middleware(HostCheck),
        ],
        exception_handlers=EXPLANATIONS,
        lifespan=lifespan,
    )


async def _require_durable(redis_url: str) -> None:
    try:
        async with Database(redis_url) as database:
            for warning in await check_durability(database, allow_data_loss=False):
                log.warning("%s", warning)
    except StoreUnavailable as error:
        # A worker may start before its Redis, and then waits for it.
        log.warning("Whether Redis at %s keeps its data could not be read: %s", database.address, error)
