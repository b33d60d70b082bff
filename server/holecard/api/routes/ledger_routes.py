"""The routes about who is up and who is down at a table."""

from functools import partial

from starlette.requests import Request
from starlette.responses import Response

from holecard.api.requests.packed_bodies import PackedBody
from holecard.api.requests.shared_reads import Read, Value
from holecard.api.requests.site import Site, site_of
from holecard.api.routes.shared_answers import (
    NOT_KEPT,
    as_download,
    packed_json,
    read_limit,
    read_skipped,
    shared_json,
    table_route,
)
from holecard.ledger.csv_export import ledger_csv
from holecard.ledger.standings import Standings, night_places, page_of_standings, standings
from holecard.refusal import Refusal
from holecard.results.keeping import find_result
from holecard.store.redis.database import Database
from holecard.store.running_totals import mask_hidden_names
from holecard.store.tables import read_version

_ROWS_A_PAGE = 200


async def _as_of_last_commit(site: Site, kind: str, table_id: str, read: Read[Value]) -> Value:
    """Something that only a commit changes, which can be kept while the table has no other."""

    async def read_if_changed() -> Value:
        return await site.recent.get(
            (kind, table_id, await read_version(site.worker.database, table_id)), read
        )

    return await site.reports.fresh((kind, table_id), read_if_changed)


async def _whole_standings(site: Site, table_id: str) -> Standings:
    return await _as_of_last_commit(
        site, "totals", table_id, partial(standings, site.worker.database, table_id)
    )


async def _standings(request: Request, database: Database, table_id: str) -> Response:
    offset, limit = read_skipped(request, "offset"), read_limit(request, _ROWS_A_PAGE, _ROWS_A_PAGE)

    async def read() -> Standings:
        whole = await _whole_standings(site_of(request), table_id)
        return await page_of_standings(database, whole, slice(offset, offset + limit))

    return await shared_json(request, ("standings", table_id, offset, limit), read)


async def _places(request: Request, database: Database, table_id: str) -> Response:
    site = site_of(request)

    async def read() -> PackedBody:
        return await packed_json(site, night_places((await _whole_standings(site, table_id)).night))

    places = await _as_of_last_commit(site, "places", table_id, read)
    return places.response(request, "application/json", NOT_KEPT)


async def _ledger(request: Request, database: Database, table_id: str) -> Response:
    site, night = site_of(request), request.query_params.get("night")

    async def read_running() -> PackedBody:
        whole = await _whole_standings(site, table_id)
        return await PackedBody.of_answer(
            await ledger_csv((whole.night if night else whole.all_time).players)
        )

    async def read_past() -> PackedBody:
        summary, _ = await find_result(database, night or "")
        if (summary.table_id, summary.kind) != (table_id, "night"):
            raise Refusal("no_such_result", "That is not a night at this table.")
        await mask_hidden_names(database, table_id, summary.ledger)
        return await PackedBody.of_answer(await ledger_csv(summary.ledger))

    if night in (None, "latest"):
        body = await _as_of_last_commit(site, "night's ledger" if night else "ledger", table_id, read_running)
    else:
        body = await site.reports.fresh(("past ledger", table_id, night), read_past)
    name = "ledger.csv" if night is None else f"night-{night}.csv"
    return body.response(request, "text/csv", as_download(name))


async def _chart(request: Request, database: Database, table_id: str) -> Response:
    site = site_of(request)

    async def read() -> PackedBody:
        return await packed_json(site, await site.night_charts.draw(table_id))

    chart = await _as_of_last_commit(site, "chart", table_id, read)
    return chart.response(request, "application/json", NOT_KEPT)


LEDGER_ROUTES = [
    table_route("standings", _standings),
    table_route("places", _places),
    table_route("ledger.csv", _ledger),
    table_route("chart", _chart, long=True),
]
