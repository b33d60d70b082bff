"""The routes about finished contests and nights, and the season."""

from functools import partial

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from holecard.api.limits.rate_limits import CLUB_CHANGES
from holecard.api.requests.bodies import read_body
from holecard.api.requests.url_numbers import read_brief, read_limit, read_number
from holecard.api.responses.error_responses import json_response
from holecard.api.responses.response_bodies import PastResults, Struck
from holecard.api.responses.shared_json import shared_json
from holecard.api.responses.table_reports import TableReport, table_route
from holecard.api.site import site_of
from holecard.api.table_callers import owned_table
from holecard.club.notices import notice
from holecard.club.seasons import read_season, read_season_page
from holecard.live.clock import now_ms
from holecard.live.full_results import full_result
from holecard.refusal import Refusal, refuse_unknown
from holecard.results.keeping import keep_lapsed_night
from holecard.results.season import season_counting, strike, struck_results
from holecard.results.summary import Headline
from holecard.store.errors import skipping_damage
from holecard.store.history.kept_results import read_headlines

_RESULTS_A_PAGE = 200
_LATEST_TIME = 10**15


async def _result(request: Request) -> Response:
    worker, result_id = site_of(request).worker, request.path_params["id"].lower()
    # Every phone asks for it at the finish.
    read = partial(full_result, worker.database, worker.reviews, result_id)
    if (player := read_brief(request)) is None:
        return await shared_json(request, ("result", result_id), read, recent=True)
    whole = await worker.reads.get(("whole result", result_id), read, recent=True)
    return json_response(whole.in_brief(player))


async def _past_results(report: TableReport) -> Response:
    database, table_id, asked = report.database, report.table_id, report.request.query_params.get("before")
    before = None if asked is None else read_number(asked, "bad_message", "before", _LATEST_TIME)
    limit = read_limit(report.request, _RESULTS_A_PAGE, _RESULTS_A_PAGE)
    await report.site.reads.get(
        ("lapsed night", table_id), partial(keep_lapsed_night, database, table_id, now_ms()), recent=True
    )

    async def read() -> PastResults:
        stored = await read_headlines(database, table_id, before, limit + 1)
        headlines = []
        for each in stored[:limit]:
            with skipping_damage(f"A result of table {table_id}", database.on_damage):
                headlines.append(msgspec.json.decode(each, type=Headline))
        return PastResults(headlines, len(stored) > limit, await struck_results(database, table_id))

    return await report.answer(("results", before, limit), read)


async def _season(report: TableReport) -> Response:
    latest = (await report.site.read_table(report.table_id)).table.season
    asked = report.request.query_params.get("number", str(latest))
    number = read_number(asked, "bad_message", "A season's number", latest)
    read = partial(read_season, report.database, report.table_id, number, latest, now_ms())
    return await report.answer(("season", number, latest), read)


async def _season_page(request: Request) -> Response:
    page_id = request.path_params["id"].lower()
    read = partial(read_season_page, site_of(request).database, page_id, now_ms())
    return await shared_json(request, ("season page", page_id), read)


async def _strike(request: Request) -> Response:
    site, fields = site_of(request), await read_body(request)
    table_id, stored = await owned_table(request)
    refuse_unknown("bad_message", "field", fields, ("result", "struck"))
    result_id, struck = fields.get("result"), fields.get("struck", True)
    if not (isinstance(result_id, str) and isinstance(struck, bool)):
        raise Refusal("bad_message", "`result` must be a result's id, and `struck` true or false.")
    site.limits.spend(CLUB_CHANGES, stored.table.owner)
    result_id = result_id.lower()
    # A large result is costly to decode.
    find = partial(season_counting, site.database, table_id, result_id)
    season = await site.reads.get(("season of a result", table_id, result_id), find)
    await strike(site.database, table_id, season, result_id, struck)
    await site.database.call(*notice(table_id, "season"))
    return json_response(Struck(struck))


RESULT_ROUTES = [
    Route("/api/results/{id}", _result),
    Route("/api/seasons/{id}", _season_page),
    table_route("results", _past_results),
    table_route("season", _season),
    Route("/api/tables/{code}/strike", _strike, methods=["POST"]),
]
