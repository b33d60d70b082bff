"""The routes about who is up and who is down at a table."""

from functools import partial

from msgspec.structs import replace
from starlette.responses import Response

from holecard.api.requests.url_numbers import read_brief, read_limit, read_skipped
from holecard.api.responses.packed_bodies import PackedBody
from holecard.api.responses.shared_json import NOT_KEPT, as_download, packed_json
from holecard.api.responses.table_reports import TableReport, table_route
from holecard.ledger.csv_export import SEPARATORS, ledger_csv
from holecard.ledger.standings import (
    NightPlaces,
    Standing,
    Standings,
    night_places,
    page_of_standings,
    standings,
)
from holecard.live.admission.shared_reads import Read, ReadKey
from holecard.live.admission.work_queue import Value
from holecard.live.clock import now_ms
from holecard.refusal import Refusal, refuse_unknown
from holecard.results.keeping import find_result
from holecard.store.history.past_rounds import read_kept
from holecard.store.history.running_totals import read_night_span
from holecard.store.players.accounts import avatars_of
from holecard.store.tables.lookup import read_version
from holecard.store.tables.merges import Merges
from holecard.table.state.places import LEADERS, leaders_and_neighbours

_ROWS_A_PAGE = 200


async def _as_of_last_commit(report: TableReport, key: ReadKey, read: Read[Value]) -> Value:
    """Something that only a commit or a merge changes, which can be kept while the table has no other."""
    key = report.key(*key)

    async def read_if_changed() -> Value:
        version = await read_version(report.database, report.table_id)
        return await report.site.reads.get((f"{key[0]} by version", key, version), read, recent=True)

    return await report.site.reads.get(key, read_if_changed)


async def _json_as_of_last_commit(report: TableReport, kind: str, read: Read[object]) -> Response:
    body = await _as_of_last_commit(report, (kind,), partial(packed_json, report.site, read, report.names))
    return body.response(report.request, "application/json", NOT_KEPT)


async def _whole_standings(report: TableReport) -> Standings:
    async def read() -> Standings:
        return await standings(
            report.database, report.table_id, await Merges.at(report.database, report.table_id)
        )

    return await _as_of_last_commit(report, ("totals",), read)


async def _standings(report: TableReport) -> Response:
    offset = read_skipped(report.request, "offset")
    limit = read_limit(report.request, _ROWS_A_PAGE, _ROWS_A_PAGE)

    async def read() -> Standings:
        whole = await _whole_standings(report)
        page = await page_of_standings(report.database, whole, slice(offset, offset + limit))
        page.night_is_over = (await read_night_span(report.database, report.table_id)).is_over(now_ms())
        return page

    return await report.answer(("standings", offset, limit), read)


async def _places(report: TableReport) -> Response:
    async def read() -> NightPlaces:
        night = night_places((await _whole_standings(report)).night)
        leaders = (row.player for row in night.places[:LEADERS])
        return replace(night, avatars=await avatars_of(report.database, leaders))

    if (player := read_brief(report.request)) is None:
        return await _json_as_of_last_commit(report, "places", read)
    # By the round, since a whole party asks after each, while its next bets are being committed.
    reads, table_id = report.site.reads, report.table_id
    kept = await reads.get(("kept rounds", table_id), partial(read_kept, report.database, table_id))
    night = await reads.get(("places by round", table_id, kept.epoch, kept.last), read, recent=True)
    return await report.answer_with(replace(night, places=leaders_and_neighbours(night.places, player)))


async def _ledger_rows(report: TableReport, night: str | None) -> list[Standing]:
    if night in (None, "latest"):
        whole = await _whole_standings(report)
        return (whole.night if night else whole.all_time).players
    summary, _ = await find_result(report.database, night or "")
    if (summary.table_id, summary.kind) != (report.table_id, "night"):
        raise Refusal("no_such_result", "That is not a night at this table.")
    return summary.ledger


async def _ledger(report: TableReport) -> Response:
    night = report.request.query_params.get("night")
    decimal = report.request.query_params.get("decimal", "point")
    refuse_unknown("bad_message", "decimal sign", [decimal], SEPARATORS)

    async def read() -> PackedBody:
        rows = await _ledger_rows(report, night)
        rows = await report.names.in_record(report.database, rows, list[Standing])
        return await PackedBody.of_answer(await ledger_csv(rows, decimal))

    body = await _as_of_last_commit(report, ("ledger", night, decimal), read)
    name = "ledger.csv" if night is None else f"night-{night}.csv"
    return body.response(report.request, "text/csv", as_download(name))


async def _chart(report: TableReport) -> Response:
    return await _json_as_of_last_commit(
        report, "chart", partial(report.site.night_charts.draw, report.table_id)
    )


LEDGER_ROUTES = [
    table_route("standings", _standings),
    table_route("places", _places),
    table_route("ledger.csv", _ledger),
    table_route("chart", _chart, long=True),
]
