"""The routes about tables."""

from functools import partial
from secrets import token_hex

import msgspec
import segno
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from holecard.api.limits.rate_limits import (
    COMMANDS,
    NEW_TABLES,
    QR_CODES,
    SEATED_QR_CODES,
    STRANGERS_QR_CODES,
    address_of,
)
from holecard.api.requests import server_password
from holecard.api.requests.bodies import read_body
from holecard.api.requests.url_numbers import read_brief
from holecard.api.responses.error_responses import json_response
from holecard.api.responses.packed_bodies import PackedBody
from holecard.api.responses.response_bodies import (
    Deleted,
    FoundTable,
    ListedTables,
    OwnSealed,
    PlayerNames,
    QrCode,
)
from holecard.api.responses.shared_json import NOT_KEPT, shared_json
from holecard.api.responses.table_reports import is_from_host
from holecard.api.site import site_of
from holecard.api.table_callers import invited_table
from holecard.blackjack import Rules
from holecard.live.clock import now_ms
from holecard.live.ownership.order import Order
from holecard.protocol.incoming import read_frame
from holecard.protocol.large_party import shared_part
from holecard.protocol.outgoing import Error
from holecard.refusal import Refusal, refuse_unknown
from holecard.store.players.accounts import is_seated, names_of
from holecard.store.tables.lookup import StoredTable, create_table, listed_tables
from holecard.table import Table, Timers, public_view
from holecard.table.commands import Configure, OpenContest
from holecard.table.room.table_naming import named_in, usual_table_name
from holecard.table.state.contest import TERMS, Contest
from holecard.table.state.names import check_name

_LONGEST_QR_TEXT = 300
_CHANGES = ("rule_changes", "timer_changes")


async def _new_table(request: Request) -> Response:
    site = site_of(request)
    fields = await read_body(request)
    host = await site.require_caller(request)
    await server_password.require_password(request, host, fields.get("password"))
    refuse_unknown("bad_message", "field", fields, ("name", "rules", "timers", "contest", "password"))
    given = {field: value for field, value in fields.items() if value is not None}
    name = check_name(given.get("name", usual_table_name(host.name)), "A table name")
    rules, timers = Rules.from_dict(given.get("rules", {})), Timers.from_dict(given.get("timers", {}))
    contest = Contest.from_dict(given["contest"], rules.min_bet, now_ms()) if "contest" in given else None
    site.limits.spend(NEW_TABLES, address_of(request))
    table = Table.open(name, host.id, rules, timers, now=now_ms())
    table.contest, table.named_after = contest, named_in(name, {host.id: host.name})
    return json_response(await create_table(site.worker.database, table, now_ms()))


async def _listed_tables(request: Request) -> Response:
    site = site_of(request)
    # A listing holds invites, each of which would let a stranger in.
    if site.password and await server_password.needs_password(request, await site.caller(request)):
        return json_response(ListedTables([]))

    async def read() -> ListedTables:
        return ListedTables(await listed_tables(site.worker.database, now_ms()))

    return await shared_json(request, ("listed tables",), read)


async def _table(request: Request) -> Response:
    site = site_of(request)
    recent = "recent" in request.query_params
    access = await site.table_at(request, recent=recent)
    stored = await (site.recent_table(access) if recent else site.read_table(access.table_id))
    await site.check_invite(request, access, stored.table)
    found = FoundTable(
        seq=stored.seq,
        state=stored.view,
        code=None if access.watch_only else stored.codes.code,
        watch_code=stored.codes.watch_code,
        watch_only=access.watch_only,
    )
    if read_brief(request) is None:
        return json_response(found)
    key = "brief table", access.table_id, found.seq, found.code
    body = await site.reads.get(key, partial(_in_brief, found, stored), recent=True)
    return body.response(request, "application/json", NOT_KEPT)


async def _in_brief(found: FoundTable, stored: StoredTable) -> PackedBody:
    state = msgspec.Raw(msgspec.json.encode(shared_part(public_view(stored.table))))
    return await PackedBody.of_answer(msgspec.json.encode(msgspec.structs.replace(found, state=state)))


async def _own_sealed(request: Request) -> Response:
    site = site_of(request)
    access, caller = await site.table_at(request), await site.require_caller(request)
    stored = await site.read_table(access.table_id)
    table = stored.table
    if (number := table.seat_of(caller.id)) is None:
        return json_response(OwnSealed(stored.seq))
    return json_response(OwnSealed(stored.seq, table.game.sealed.get(number), table.seats[number].sealed_bet))


async def _names(request: Request) -> Response:
    site, players = site_of(request), (await read_body(request)).get("players")
    access = await site.table_at(request)
    await site.require_caller(request)
    if not await is_from_host(request, access):
        raise Refusal("not_host", "Only the host can do that.")
    if not isinstance(players, list) or not all(isinstance(player, str) for player in players):
        raise Refusal("bad_message", "`players` must be a list of ids.")

    async def read() -> PlayerNames:
        return PlayerNames(await names_of(site.worker.database, players))

    return await shared_json(request, ("names", *players), read)


async def _open_contest(request: Request) -> Response:
    """`open_contest`, and then any `configure`, for the home page, which has no socket at the table."""
    site, terms = site_of(request), await read_body(request)
    (table_id, stored), caller = await invited_table(request), await site.require_caller(request)
    refuse_unknown("bad_message", "field", terms, (*TERMS, *_CHANGES))
    site.limits.spend(COMMANDS, caller.id)
    changes = {field: terms.pop(field) for field in _CHANGES if field in terms}
    # The lobby comes first, so that a running contest or refused terms leave the rules as they were.
    wanted = [terms | {"type": "open_contest"}, *([changes | {"type": "configure"}] if changes else [])]
    commands = [read_frame(msgspec.json.encode(each | {"id": token_hex(16)}).decode()) for each in wanted]
    if isinstance(last := commands[-1], Configure):
        # Nor must refused rules leave a lobby, which has cashed everyone out.
        Rules.from_dict(stored.table.chosen_rules.as_dict() | (last.rule_changes or {}))
        Timers.from_dict(msgspec.structs.asdict(stored.table.timers) | (last.timer_changes or {}))
    for command in commands:
        assert isinstance(command, OpenContest | Configure)
        answer = await site.worker.router.ask(Order(table_id, caller.id, caller.name, command, caller.avatar))
        if isinstance(answer, Error):
            raise Refusal(answer.code, answer.message, answer.key, **answer.params)
    return json_response(stored.codes)


async def _close_table(request: Request) -> Response:
    await read_body(request)
    site = site_of(request)
    access, caller = await site.table_at(request), await site.require_caller(request)
    await site.worker.deletions.close_table(access.table_id, caller.id)
    return json_response(Deleted(finished=True))


async def _qr_code(request: Request) -> Response:
    # A POST, since the text may be a one-time link, which must stay out of URLs and logs.
    text = (await read_body(request)).get("text")
    if not isinstance(text, str) or not 1 <= len(text) <= _LONGEST_QR_TEXT:
        raise Refusal("bad_message", f"`text` must be 1 to {_LONGEST_QR_TEXT} characters.")
    # A TV shows one, and has no player.
    rate = STRANGERS_QR_CODES if await server_password.is_stranger(request) else QR_CODES
    site = site_of(request)
    if (caller := await site.caller(request)) and await is_seated(site.database, caller.id):
        rate = SEATED_QR_CODES
    site.limits.spend(rate, address_of(request))
    draw = partial(site.worker.queue.compute, partial(_draw_qr_code, text))
    return await shared_json(request, ("QR code", text), draw, recent=True)


def _draw_qr_code(text: str) -> QrCode:
    return QrCode(["".join(map(str, row)) for row in segno.make_qr(text, mask=2).matrix])


TABLE_ROUTES = [
    Route("/api/tables", _new_table, methods=["POST"]),
    Route("/api/tables", _listed_tables),
    Route("/api/tables/{code}", _table),
    Route("/api/tables/{code}/sealed", _own_sealed),
    Route("/api/tables/{code}/names", _names, methods=["POST"]),
    Route("/api/tables/{code}/contest", _open_contest, methods=["POST"]),
    Route("/api/tables/{code}/close", _close_table, methods=["POST"]),
    Route("/api/qr", _qr_code, methods=["POST"]),
]
