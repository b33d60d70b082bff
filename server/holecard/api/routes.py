"""The JSON routes."""

import asyncio
from typing import Any
from urllib.parse import urlsplit

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from holecard.api.errors import json_response
from holecard.api.limits import NEW_PLAYERS, NEW_TABLES, address_of
from holecard.api.site import COOKIE, site_of, token_of
from holecard.bank.players import register
from holecard.blackjack import PRESETS, Refusal, Rules
from holecard.blackjack.refusal import refuse_unknown
from holecard.blackjack.wording import PRESET_WORDS, describe_rules
from holecard.live.clock import now_ms
from holecard.protocol.incoming import LONGEST_MESSAGE, read_object
from holecard.store.database import StoreUnavailable
from holecard.store.players import Account
from holecard.store.tables import create_table, list_tables, read_table
from holecard.table import Table, Timers, public_view
from holecard.table.names import LONGEST_NAME, check_name

_BODY_SECONDS = 20
_YEAR_SECONDS = 365 * 24 * 60 * 60


async def _new_player(request: Request) -> Response:
    site = site_of(request)
    name = check_name((await _read_body(request)).get("name", ""))
    site.limits.spend(NEW_PLAYERS, address_of(request))
    token, account = await register(site.worker.database, name)
    return _with_cookie(request, json_response({"token": token, "player": account}), token)


async def _me(request: Request) -> Response:
    return json_response({"player": await _require_player(request)})


async def _my_tables(request: Request) -> Response:
    account = await _require_player(request)
    return json_response({"tables": await list_tables(site_of(request).worker.database, account.id)})


async def _welcome(request: Request) -> Response:
    """What a page needs before it knows whether anyone is signed in."""
    site = site_of(request)
    presets = [
        {"name": name, "summary": PRESET_WORDS[name], "rules_in_words": describe_rules(rules)}
        for name, rules in PRESETS.items()
    ]
    account = await site.caller(request)
    response = json_response({"player": account, "presets": presets, "public_url": site.settings.public_url})
    # The year starts again at each visit, so that a regular never loses their bankroll to it.
    if account and token_of(request) == (cookie := request.cookies.get(COOKIE, "")):
        _with_cookie(request, response, cookie)
    return response


async def _new_table(request: Request) -> Response:
    site = site_of(request)
    fields = await _read_body(request)
    host = await _require_player(request)
    refuse_unknown("bad_message", "field", fields, ("name", "rules", "timers"))
    given = {field: value for field, value in fields.items() if value is not None}
    usual_name = f"{host.name}’s table"
    name = check_name(
        given.get("name", usual_name if len(usual_name) <= LONGEST_NAME else host.name), "A table name"
    )
    rules, timers = Rules.from_dict(given.get("rules", {})), Timers.from_dict(given.get("timers", {}))
    site.limits.spend(NEW_TABLES, address_of(request))
    return json_response(
        await create_table(site.worker.database, Table.open(name, host.id, rules, timers), now_ms())
    )


async def _table(request: Request) -> Response:
    site = site_of(request)
    access = await site.table_at(request)
    stored = await read_table(site.worker.database, access.table_id)
    return json_response(
        {
            "seq": stored.seq,
            "state": public_view(stored.table),
            "watch_only": access.watch_only,
            "watch_code": stored.codes.watch_code,
        }
    )


async def _alive(request: Request) -> Response:
    return json_response({"status": "ok"})


async def _ready(request: Request) -> Response:
    worker = site_of(request).worker
    if not worker.lease.available:
        raise StoreUnavailable
    await worker.database.call("PING")
    return json_response({"status": "ok"})


async def _metrics(request: Request) -> Response:
    return Response(await site_of(request).worker.census.exposition(), media_type="text/plain; version=0.0.4")


async def _not_upgraded(request: Request) -> Response:
    raise Refusal(
        "upgrade_required", "This is a websocket. A proxy in front must pass the Upgrade header on."
    )


async def _read_body(request: Request) -> dict[str, Any]:
    site_of(request).check_origin(request)
    body = b""
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > LONGEST_MESSAGE:
                    raise Refusal("too_large", f"A request body may be up to {LONGEST_MESSAGE:,} bytes.")
    except TimeoutError:
        raise Refusal("too_slow", f"A request body must arrive within {_BODY_SECONDS} seconds.") from None
    return read_object(body) if body else {}


async def _require_player(request: Request) -> Account:
    account = await site_of(request).caller(request)
    if account is None:
        raise Refusal("unauthorized", "No player has this cookie or token. POST /api/players makes one.")
    return account


def _with_cookie(request: Request, response: Response, token: str) -> Response:
    # A Secure cookie would be dropped on a wifi address, where pages come over plain http.
    secure = request.scope["scheme"] == "https" or request.headers.get("origin", "").startswith("https://")
    public = urlsplit(site_of(request).settings.public_url or "")
    is_public = request.headers.get("host", "").lower() == public.netloc.lower()
    response.set_cookie(
        COOKIE,
        token,
        max_age=_YEAR_SECONDS,
        path=public.path if is_public and public.path else "/",
        secure=secure or (is_public and public.scheme == "https"),
        httponly=True,
        samesite="lax",
    )
    return response


ROUTES = [
    Route("/api/players", _new_player, methods=["POST"]),
    Route("/api/me", _me),
    Route("/api/me/tables", _my_tables),
    Route("/api/welcome", _welcome),
    Route("/api/tables", _new_table, methods=["POST"]),
    Route("/api/tables/{code}", _table),
    Route("/healthz", _alive),
    Route("/readyz", _ready),
    Route("/metrics", _metrics),
    Route("/ws/{code}", _not_upgraded),
]
