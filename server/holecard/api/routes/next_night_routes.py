"""The routes about a table's next night."""

import asyncio
from functools import partial

from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from holecard.api.limits.rate_limits import CLUB_CHANGES
from holecard.api.requests.bodies import read_body
from holecard.api.responses.shared_json import as_download
from holecard.api.responses.table_reports import TableReport, table_route
from holecard.api.site import site_of
from holecard.api.table_callers import invited_table, owned_table
from holecard.club.calendar_file import calendar_file
from holecard.club.next_night import Diary, Invitation, read_invitation, set_coming, set_schedule
from holecard.club.schedule import Schedule
from holecard.live.clock import now_ms
from holecard.refusal import Refusal, refuse_unknown
from holecard.table.seats.seating import check_not_banned
from holecard.table.state.names import check_keeps_code_secret


async def _invitation(report: TableReport) -> Response:
    site, table_id = report.site, report.table_id

    async def read() -> tuple[Invitation, set[str]]:
        table = (await site.read_table(table_id)).table
        return await read_invitation(site.database, table_id, table, now_ms())

    invitation, everyone = await site.reads.get(("invitation", table_id), read)
    caller = await site.caller(report.request)
    return await report.answer_with(replace(invitation, you_are_in=bool(caller and caller.id in everyone)))


async def _set_night(request: Request) -> Response:
    site, fields = site_of(request), await read_body(request)
    table_id, stored = await owned_table(request)
    is_called_off = fields.get("local_time", "") is None
    schedule = None if is_called_off else Schedule.from_dict(fields, now_ms())
    site.limits.spend(CLUB_CHANGES, stored.table.owner)
    await set_schedule(site.database, table_id, schedule, now_ms())
    return await _invitation(await TableReport.of(request, await site.table_at(request)))


async def _say_coming(request: Request) -> Response:
    site, fields = site_of(request), await read_body(request)
    (table_id, stored), caller = await invited_table(request), await site.require_caller(request)
    refuse_unknown("bad_message", "field", fields, ("coming", "starts"))
    coming, starts = fields.get("coming", True), fields.get("starts")
    if not (isinstance(coming, bool) and isinstance(starts, int | None)):
        raise Refusal("bad_message", "`coming` must be true or false, and `starts` the next night's.")
    check_not_banned(caller.id, stored.table.banned)
    check_keeps_code_secret(caller.name, stored.codes.code)
    site.limits.spend(CLUB_CHANGES, caller.id)
    await set_coming(site.database, table_id, caller.id, starts, now_ms(), coming=coming)
    return await _invitation(await TableReport.of(request, await site.table_at(request)))


async def _calendar(report: TableReport) -> Response:
    site, table_id = report.site, report.table_id
    address = (site.settings.public_url or str(report.request.base_url)).rstrip("/")

    async def read() -> bytes:
        stored, diary = await site.read_table(table_id), await Diary.at(site.database, table_id, now_ms())
        if not (diary.schedule and diary.start):
            raise Refusal("bad_night", "This table has no next night.", "no_next_night")
        parts = table_id, stored.table.name, diary.schedule, diary.start, f"{address}/t/{stored.codes.code}"
        return await asyncio.to_thread(partial(calendar_file, *parts))

    body = await site.reads.get(("calendar", table_id, address), read)
    return Response(body, headers=as_download("holecard.ics"), media_type="text/calendar")


NEXT_NIGHT_ROUTES = [
    table_route("next-night", _invitation, invite_only=True),
    Route("/api/tables/{code}/next-night", _set_night, methods=["POST"]),
    Route("/api/tables/{code}/coming", _say_coming, methods=["POST"]),
    table_route("next-night.ics", _calendar, long=True, invite_only=True),
]
