"""The routes about finished contests and nights, and the season."""

from functools import partial

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from holecard.api.requests.error_responses import json_response
from holecard.api.requests.packed_bodies import PackedBody
from holecard.api.requests.site import site_of
from holecard.api.routes.history_routes import read_number, table_route
from holecard.api.routes.response_bodies import PastResults
from holecard.live.clock import now_ms
from holecard.live.odds.full_results import full_result
from holecard.results.keeping import keep_lapsed_night
from holecard.results.season import read_season
from holecard.results.summary import Headline
from holecard.store.kept_results import read_headlines
from holecard.store.redis.database import Database
from holecard.store.running_totals import mask_hidden_names
from holecard.store.tables import read_table

_RESULTS_A_PAGE = 200
_LATEST_TIME = 10**15


async def _result(request: Request) -> Response:
    site, result_id = site_of(request), request.path_params["id"].lower()

    # Every phone asks for it at the finish.
    async def read() -> PackedBody:
        result = await full_result(site.worker.database, site.worker.reviews, result_id)
        return PackedBody.of(msgspec.json.encode(result))

    body = await site.recent.get(("result", result_id), read)
    return body.response(request, "application/json", {"Cache-Control": "no-store"})


async def _past_results(request: Request, database: Database, table_id: str) -> Response:
    asked = request.query_params.get("before")
    before = None if asked is None else read_number(asked, "bad_message", "before", _LATEST_TIME)
    await site_of(request).recent.get(
        ("lapsed", table_id), partial(keep_lapsed_night, database, table_id, now_ms())
    )
    stored = await read_headlines(database, table_id, before, _RESULTS_A_PAGE + 1)
    headlines = [msgspec.json.decode(each, type=Headline) for each in stored[:_RESULTS_A_PAGE]]
    await mask_hidden_names(database, table_id, [winner for each in headlines for winner in each.winners])
    return json_response(PastResults(headlines, more=len(stored) > _RESULTS_A_PAGE))


async def _season(request: Request, database: Database, table_id: str) -> Response:
    latest = (await read_table(database, table_id)).table.season
    asked = request.query_params.get("number", str(latest))
    number = read_number(asked, "bad_message", "A season's number", latest)
    return json_response(await read_season(database, table_id, number, latest))


RESULT_ROUTES = [
    Route("/api/results/{id}", _result),
    table_route("results", _past_results),
    table_route("season", _season),
]
