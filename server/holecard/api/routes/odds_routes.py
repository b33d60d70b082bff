"""The routes that the solver answers: a chart with the house edge, and a table's review."""

import asyncio
from collections.abc import Awaitable

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from holecard.api.requests.bodies import read_body
from holecard.api.requests.error_responses import json_response
from holecard.api.requests.rate_limits import NEW_CHARTS, address_of
from holecard.api.requests.site import site_of
from holecard.api.routes.history_routes import table_route
from holecard.blackjack import Rules
from holecard.live.odds.accuracy import Span
from holecard.live.odds.jobs import Analyse
from holecard.live.odds.solver_client import NoAnswer
from holecard.odds.chart import charted_rules
from holecard.refusal import Refusal, refuse_unknown
from holecard.store.redis.database import Database
from holecard.store.tables import read_table


async def _when_solved(work: Awaitable[object]) -> Response:
    try:
        return json_response(await work)
    except asyncio.CancelledError:
        # Only a shutdown cancels a request, and the caller can ask the next worker.
        raise NoAnswer from None


async def _strategy(request: Request) -> Response:
    site, fields = site_of(request), await read_body(request)
    refuse_unknown("bad_message", "field", fields, ("rules",))
    job = Analyse(charted_rules(Rules.from_dict(fields.get("rules", {}))))
    if job not in site.worker.charts:
        site.limits.spend(NEW_CHARTS, address_of(request))
    return await _when_solved(site.worker.charts.get(job))


async def _review(request: Request, database: Database, table_id: str) -> Response:
    period = request.query_params.get("period", "night")
    refuse_unknown("bad_message", "period", [period], ("night", "all_time", "contest"))
    if not (table := (await read_table(database, table_id)).table).odds:
        raise Refusal("odds_off", "The host has switched odds off at this table.")
    reviews = site_of(request).worker.reviews
    if period == "contest":
        # With none under way, no round counts.
        first = table.contest.first_round if table.contest else 0
        return await _when_solved(
            reviews.advance_through(table_id, Span(first or table.round, in_contest=True))
        )
    return await _when_solved(reviews.advance(table_id, all_time=period == "all_time"))


ODDS_ROUTES = [Route("/api/strategy", _strategy, methods=["POST"]), table_route("review", _review, long=True)]
