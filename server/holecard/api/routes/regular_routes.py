"""The routes about a table's regulars: who they are, their claims, and merging them."""

from functools import partial
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from holecard.api.limits.rate_limits import CLAIMS, CLUB_CHANGES, address_of
from holecard.api.requests.bodies import read_body
from holecard.api.requests.url_numbers import read_limit, read_number, read_skipped
from holecard.api.responses.error_responses import json_response
from holecard.api.responses.response_bodies import ClaimAnswered
from holecard.api.responses.shared_json import shared_json
from holecard.api.responses.table_reports import TableReport, table_route
from holecard.api.site import site_of
from holecard.api.table_callers import invited_table, owned_table
from holecard.club import claims, merging
from holecard.club.regulars import list_regulars, read_record
from holecard.live.clock import now_ms
from holecard.refusal import Refusal, refuse_unknown
from holecard.store.tables.shown_names import ShownNames
from holecard.table.seats.seating import check_not_banned

_REGULARS_A_PAGE = 200
_LONGEST_SEARCH = 100


async def _regulars(report: TableReport) -> Response:
    offset = read_skipped(report.request, "offset")
    limit = read_limit(report.request, _REGULARS_A_PAGE, _REGULARS_A_PAGE)
    name = report.request.query_params.get("name", "")[:_LONGEST_SEARCH]

    async def read() -> object:
        table, rows = (await report.site.read_table(report.table_id)).table, slice(offset, offset + limit)
        return await list_regulars(report.database, report.table_id, table, rows, name, now_ms())

    return await report.answer(("regulars", offset, limit, name), read)


async def _record(report: TableReport) -> Response:
    player, caller = report.request.path_params["player"], await report.site.caller(report.request)
    asker = caller.id if caller else None

    async def read() -> object:
        table = (await report.site.read_table(report.table_id)).table
        return await read_record(report.database, report.table_id, table, player, asker)

    return await report.answer(("record", player, asker), read)


async def _claim(request: Request) -> Response:
    site, fields = site_of(request), await read_body(request)
    table_id, stored = await invited_table(request)
    [player] = _read_players(fields, "player")
    if caller := await site.caller(request):
        check_not_banned(caller.id, stored.table.banned)
    site.limits.spend(CLAIMS, address_of(request))
    return json_response(await claims.make_claim(site.database, table_id, stored.table, player, now_ms()))


async def _waiting_claims(request: Request) -> Response:
    table_id, stored = await owned_table(request)
    read = partial(claims.waiting_claims, site_of(request).database, table_id, stored.table, now_ms())
    return await shared_json(request, ("claims", table_id), read, names=ShownNames())


async def _answer_claim(request: Request) -> Response:
    site, fields = site_of(request), await read_body(request)
    table_id, stored = await owned_table(request)
    number = read_number(request.path_params["number"], "no_such_claim", "A claim's number")
    refuse_unknown("bad_message", "field", fields, ("allow",))
    if not isinstance(allow := fields.get("allow"), bool):
        raise Refusal("bad_message", "`allow` must be true or false.")
    site.limits.spend(CLUB_CHANGES, stored.table.owner)
    await claims.answer_claim(site.database, table_id, stored.table, number, now_ms(), allow=allow)
    return json_response(ClaimAnswered(allow))


async def _merges(request: Request) -> Response:
    table_id, _ = await owned_table(request)
    return await _list_merges(request, table_id)


async def _merge(request: Request) -> Response:
    site, fields = site_of(request), await read_body(request)
    table_id, stored = await owned_table(request)
    player, into = _read_players(fields, "player", "into")
    site.limits.spend(CLUB_CHANGES, stored.table.owner)
    await merging.merge(site.database, table_id, stored.table, player, into)
    return await _list_merges(request, table_id)


async def _unmerge(request: Request) -> Response:
    site, fields = site_of(request), await read_body(request)
    table_id, stored = await owned_table(request)
    [player] = _read_players(fields, "player")
    site.limits.spend(CLUB_CHANGES, stored.table.owner)
    await merging.unmerge(site.database, table_id, player)
    return await _list_merges(request, table_id)


async def _list_merges(request: Request, table_id: str) -> Response:
    read = partial(merging.list_merges, site_of(request).database, table_id)
    return await shared_json(request, ("merges", table_id), read, names=ShownNames())


def _read_players(fields: dict[str, Any], *names: str) -> list[str]:
    refuse_unknown("bad_message", "field", fields, names)
    for name in names:
        if not isinstance(fields.get(name), str):
            raise Refusal("bad_message", f"`{name}` must be a player's id.")
    return [fields[name] for name in names]


REGULAR_ROUTES = [
    table_route("regulars", _regulars, invite_only=True),
    table_route("regulars/{player}", _record, invite_only=True),
    Route("/api/tables/{code}/claims", _claim, methods=["POST"]),
    Route("/api/tables/{code}/claims", _waiting_claims),
    Route("/api/tables/{code}/claims/{number}", _answer_claim, methods=["POST"]),
    Route("/api/tables/{code}/merges", _merges),
    Route("/api/tables/{code}/merge", _merge, methods=["POST"]),
    Route("/api/tables/{code}/unmerge", _unmerge, methods=["POST"]),
]
