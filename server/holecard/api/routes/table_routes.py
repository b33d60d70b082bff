"""The routes about tables."""

from functools import partial

import segno
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from holecard.api.requests.bodies import read_body
from holecard.api.requests.error_responses import json_response
from holecard.api.requests.rate_limits import NEW_TABLES, QR_CODES, address_of
from holecard.api.requests.site import site_of
from holecard.api.routes.response_bodies import FoundTable, ListedTables, OwnSealed, PlayerNames, QrCode
from holecard.blackjack import Rules
from holecard.live.clock import now_ms
from holecard.refusal import Refusal, quoted, refuse_unknown
from holecard.store.players import names_of
from holecard.store.tables import create_table, listed_tables, read_table
from holecard.table import Table, Timers, public_view
from holecard.table.contest import Contest
from holecard.table.names import LONGEST_NAME, check_name

_LONGEST_QR_TEXT = 300


async def _new_table(request: Request) -> Response:
    site = site_of(request)
    fields = await read_body(request)
    host = await site.require_caller(request)
    refuse_unknown("bad_message", "field", fields, ("name", "rules", "timers", "contest"))
    given = {field: value for field, value in fields.items() if value is not None}
    usual_name = f"{host.name}’s table"
    name = check_name(
        given.get("name", usual_name if len(usual_name) <= LONGEST_NAME else host.name), "A table name"
    )
    rules, timers = Rules.from_dict(given.get("rules", {})), Timers.from_dict(given.get("timers", {}))
    contest = _chosen_contest(given["contest"], rules) if "contest" in given else None
    site.limits.spend(NEW_TABLES, address_of(request))
    table = Table.open(name, host.id, rules, timers, now=now_ms())
    table.contest = contest
    return json_response(await create_table(site.worker.database, table, now_ms()))


def _chosen_contest(chosen: object, rules: Rules) -> Contest:
    if not isinstance(chosen, dict):
        raise Refusal("bad_contest", f"contest must be an object, not {quoted(chosen)}.")
    refuse_unknown("bad_contest", "setting of a contest", chosen, ("rounds", "chips"))
    return Contest.chosen(chosen.get("rounds"), chosen.get("chips"), rules.min_bet, now_ms())


async def _listed_tables(request: Request) -> Response:
    return json_response(ListedTables(await listed_tables(site_of(request).worker.database, now_ms())))


async def _table(request: Request) -> Response:
    site = site_of(request)
    recent = "recent" in request.query_params
    access = await site.table_at(request, recent=recent)
    read = partial(read_table, site.worker.database, access.table_id)
    stored = await (site.recent.get(access, read) if recent else read())
    await site.check_invite(request, access, stored.table)
    return json_response(
        FoundTable(
            seq=stored.seq,
            state=public_view(stored.table),
            code=None if access.watch_only else stored.codes.code,
            watch_code=stored.codes.watch_code,
            watch_only=access.watch_only,
        )
    )


async def _own_sealed(request: Request) -> Response:
    site = site_of(request)
    access, caller = await site.table_at(request), await site.require_caller(request)
    stored = await read_table(site.worker.database, access.table_id)
    table = stored.table
    if (number := table.seat_of(caller.id)) is None:
        return json_response(OwnSealed(stored.seq))
    return json_response(OwnSealed(stored.seq, table.game.sealed.get(number), table.seats[number].sealed_bet))


async def _names(request: Request) -> Response:
    site, players = site_of(request), (await read_body(request)).get("players")
    access, caller = await site.table_at(request), await site.require_caller(request)
    if access.watch_only or not (await read_table(site.worker.database, access.table_id)).table.may_host(
        caller.id
    ):
        raise Refusal("not_host", "Only the host can do that.")
    if not isinstance(players, list) or not all(isinstance(player, str) for player in players):
        raise Refusal("bad_message", "`players` must be a list of ids.")
    return json_response(PlayerNames(await names_of(site.worker.database, players)))


async def _qr_code(request: Request) -> Response:
    # A POST, since the text may be a one-time link, which must stay out of URLs and logs.
    text = (await read_body(request)).get("text")
    if not isinstance(text, str) or not 1 <= len(text) <= _LONGEST_QR_TEXT:
        raise Refusal("bad_message", f"`text` must be 1 to {_LONGEST_QR_TEXT} characters.")
    site_of(request).limits.spend(QR_CODES, address_of(request))
    return json_response(QrCode(["".join(map(str, row)) for row in segno.make_qr(text, mask=2).matrix]))


TABLE_ROUTES = [
    Route("/api/tables", _new_table, methods=["POST"]),
    Route("/api/tables", _listed_tables),
    Route("/api/tables/{code}", _table),
    Route("/api/tables/{code}/sealed", _own_sealed),
    Route("/api/tables/{code}/names", _names, methods=["POST"]),
    Route("/api/qr", _qr_code, methods=["POST"]),
]
