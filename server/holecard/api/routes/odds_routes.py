"""The routes that the solver answers: a chart with the house edge, and a table's review."""

import asyncio
from collections.abc import Awaitable
from functools import partial

from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from holecard.api.limits.rate_limits import NEW_CHARTS, address_of
from holecard.api.requests import server_password
from holecard.api.requests.bodies import read_body
from holecard.api.requests.url_numbers import read_brief
from holecard.api.responses.error_responses import json_response
from holecard.api.responses.table_reports import TableReport, table_route
from holecard.api.site import site_of
from holecard.blackjack import PRESETS, Rules
from holecard.blackjack.rules import HIGHEST_CONTEST_LIMIT
from holecard.live.admission.work_queue import Value
from holecard.live.odds.accuracy import Span
from holecard.live.odds.jobs import Analyse
from holecard.live.odds.solver_client import NoAnswer
from holecard.odds.chart import charted_rules
from holecard.refusal import Refusal, refuse_unknown
from holecard.table.formats import format_of
from holecard.table.state.places import leaders_and_neighbours
from holecard.table.state.table import Table


async def when_solved(work: Awaitable[Value]) -> Value:
    """The solver's answer, or `NoAnswer`."""
    try:
        return await work
    except asyncio.CancelledError:
        # Only a shutdown cancels a request, and the caller can ask the next worker.
        raise NoAnswer from None


def rules_open_to_hints(table: Table) -> Rules:
    """A table's rules, or `Refusal` while its contest has closed hints."""
    if not format_of(table).allows_hints():
        raise Refusal("odds_off", "Hints and the chart are closed during this contest.", "hints_closed")
    return table.game.rules


async def _strategy(request: Request) -> Response:
    site, fields = site_of(request), await read_body(request)
    refuse_unknown("bad_message", "field", fields, ("rules", "code"))
    rules = Rules.from_dict(fields.get("rules", {}), highest_limit=HIGHEST_CONTEST_LIMIT)
    job, played = Analyse(charted_rules(rules)), list(PRESETS.values())
    access = await site.look_up(request, code) if isinstance(code := fields.get("code"), str) else None
    if access and not access.closed:
        played.append(rules_open_to_hints((await site.read_table(access.table_id)).table))
    if job not in site.worker.charts:
        # A chart is seconds of work, so a stranger gets only a preset's, or that of a table they watch.
        if job.rules not in map(charted_rules, played) and await server_password.is_stranger(request):
            raise server_password.password_required()
        site.limits.spend(NEW_CHARTS, address_of(request))
    return json_response(await when_solved(site.worker.charts.get(job)))


async def _review(report: TableReport) -> Response:
    period = report.request.query_params.get("period", "night")
    refuse_unknown("bad_message", "period", [period], ("night", "all_time", "contest"))
    site, table_id = report.site, report.table_id
    if not (table := (await site.read_table(table_id)).table).odds:
        raise Refusal("odds_off", "The host has switched odds off at this table.")
    # With no contest under way, no round counts for one.
    contest = Span(format_of(table).first_round() or table.round, for_money=False)
    span = {"night": None, "all_time": Span(1), "contest": contest}[period]
    advance = partial(site.worker.reviews.advance, table_id, span)
    if (player := read_brief(report.request)) is None:
        return await when_solved(report.answer(("review", span), advance))
    review = await when_solved(site.reads.get(("review rows", table_id, span), advance))
    return await report.answer_with(replace(review, players=leaders_and_neighbours(review.players, player)))


ODDS_ROUTES = [Route("/api/strategy", _strategy, methods=["POST"]), table_route("review", _review, long=True)]
