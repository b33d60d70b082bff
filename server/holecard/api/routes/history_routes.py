"""The routes about what has happened at a table: its rounds, its shoes and its ledger."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from holecard.api.requests.error_responses import json_response
from holecard.api.requests.packed_bodies import PackedBody
from holecard.api.requests.rate_limits import LONG_READS, address_of
from holecard.api.requests.site import site_of
from holecard.api.routes.response_bodies import RetoldRound, RoundsPage
from holecard.ledger.csv_export import ledger_csv
from holecard.ledger.night_chart import night_chart
from holecard.ledger.standings import night_places, standings
from holecard.refusal import Refusal, quoted
from holecard.results.keeping import find_result
from holecard.store.past_rounds import each_page, read_proof, read_round, read_rounds
from holecard.store.redis.database import Database
from holecard.store.running_totals import mask_hidden_names
from holecard.table.retelling import retell

_HIGHEST_NUMBER = 10**12
_ROUNDS_A_PAGE, _MOST_ROUNDS_A_PAGE = 20, 100

Reader = Callable[[Request, Database, str], Awaitable[Response]]


def table_route(path: str, reader: Reader, *, long: bool = False) -> Route:
    """A route under a table's code. A `long` one may read the whole history, and so is rationed."""

    async def endpoint(request: Request) -> Response:
        site = site_of(request)
        access = await site.table_at(request)
        if long:
            site.limits.spend(LONG_READS, address_of(request))
        return await reader(request, site.worker.database, access.table_id)

    return Route(f"/api/tables/{{code}}/{path}", endpoint)


async def _standings(request: Request, database: Database, table_id: str) -> Response:
    return json_response(await standings(database, table_id))


async def _places(request: Request, database: Database, table_id: str) -> Response:
    async def read() -> PackedBody:
        return PackedBody.of(msgspec.json.encode(await night_places(database, table_id)))

    latest = (await read_rounds(database, table_id, None, 0)).last
    places = await site_of(request).recent.get(("places", table_id, latest), read)
    return places.response(request, "application/json", {"Cache-Control": "no-store"})


async def _ledger(request: Request, database: Database, table_id: str) -> Response:
    night = request.query_params.get("night")
    if night in (None, "latest"):
        periods = await standings(database, table_id, most=None)
        players = (periods.night if night else periods.all_time).players
    else:
        summary, _ = await find_result(database, night or "")
        if (summary.table_id, summary.kind) != (table_id, "night"):
            raise Refusal("no_such_result", "That is not a night at this table.")
        players = summary.ledger
        await mask_hidden_names(database, table_id, players)
    return _download(ledger_csv(players), "ledger.csv" if night is None else f"night-{night}.csv", "text/csv")


async def _chart(request: Request, database: Database, table_id: str) -> Response:
    # Everyone with the chart open asks just after the same round.
    latest = (await read_rounds(database, table_id, None, 0)).last
    draw = partial(night_chart, database, table_id)
    return json_response(await site_of(request).recent.get(("chart", table_id, latest), draw))


async def _rounds(request: Request, database: Database, table_id: str) -> Response:
    asked = request.query_params
    most = read_number(asked.get("limit", str(_ROUNDS_A_PAGE)), "bad_message", "limit", _MOST_ROUNDS_A_PAGE)
    start = None
    if "before" in asked:
        before = read_number(asked["before"], "bad_message", "before")
        start = max(1, before - most)
        most = before - start
    page = await read_rounds(database, table_id, start, most)
    rounds = [msgspec.Raw(stored) for stored in reversed(page.entries)]
    return json_response(RoundsPage(page.first, page.last, rounds))


async def _all_rounds(request: Request, database: Database, table_id: str) -> Response:
    # Not streamed: if Redis failed halfway, the file would look whole.
    lines = [stored + b"\n" async for page in each_page(database, table_id) for stored in page]
    return _download(b"".join(lines), "rounds.jsonl", "application/x-ndjson")


async def _round(request: Request, database: Database, table_id: str) -> Response:
    number = read_number(request.path_params["number"], "no_such_round", "A round's number")
    played = await read_round(database, table_id, number)
    return json_response(RetoldRound(**msgspec.structs.asdict(played), steps=list(retell(played))))


async def _shoe(request: Request, database: Database, table_id: str) -> Response:
    number = read_number(request.path_params["number"], "no_such_shoe", "A shoe's number")

    # A party's shoe is most of a megabyte, and every phone there fetches it at once.
    async def read() -> PackedBody:
        proof = msgspec.json.encode(await read_proof(database, table_id, number))
        return await asyncio.to_thread(PackedBody.of, proof)

    proof = await site_of(request).recent.get(("shoe", table_id, number), read)
    return proof.response(request, "application/json", _as_download(f"shoe-{number}.json"))


def read_number(text: str, code: str, what: str, highest: int = _HIGHEST_NUMBER) -> int:
    """A whole number from an address, or `Refusal`."""
    if not (text.isascii() and text.isdigit() and len(text) < 20 and 1 <= int(text) <= highest):
        raise Refusal(code, f"{what} must be a whole number from 1 to {highest:,}, not {quoted(text)}.")
    return int(text)


def _download(body: bytes, name: str, media_type: str) -> Response:
    return Response(body, headers=_as_download(name), media_type=media_type)


def _as_download(name: str) -> dict[str, str]:
    return {"Cache-Control": "no-store", "Content-Disposition": f'attachment; filename="{name}"'}


HISTORY_ROUTES = [
    table_route("standings", _standings),
    table_route("places", _places),
    table_route("ledger.csv", _ledger),
    table_route("chart", _chart, long=True),
    table_route("rounds", _rounds),
    table_route("rounds.jsonl", _all_rounds, long=True),
    table_route("rounds/{number}", _round),
    table_route("shoes/{number}", _shoe),
]
