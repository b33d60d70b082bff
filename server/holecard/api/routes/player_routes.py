"""The routes about the caller: who they are, on which devices, and at which tables."""

import asyncio
import secrets
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from holecard.accounts import identity, sign_in
from holecard.api.limits.rate_limits import ACCOUNT_CHANGES, NEW_PLAYERS, SIGN_INS, address_of
from holecard.api.requests import server_password
from holecard.api.requests.bodies import read_body
from holecard.api.requests.cookies import keep_token
from holecard.api.responses.error_responses import json_response
from holecard.api.responses.response_bodies import (
    OneTimeLink,
    OwnAccount,
    OwnTables,
    Preset,
    RecoveryCode,
    SignedIn,
    Welcome,
)
from holecard.api.responses.shared_json import shared_json
from holecard.api.routes.deletion_routes import delete_caller
from holecard.api.site import bearer_token, no_such_caller, site_of
from holecard.blackjack import PRESETS
from holecard.ledger.statement import statement
from holecard.live.clock import now_ms
from holecard.live.ownership.order import Order
from holecard.live.worker import Worker
from holecard.protocol.talk import REACTIONS
from holecard.refusal import Refusal
from holecard.store.players.accounts import (
    Account,
    has_recovery_code,
    is_streaming,
    rename_account,
    set_avatar,
    set_streaming,
    tables_known_at,
)
from holecard.store.players.tokens import end_other_tokens
from holecard.store.tables.lookup import list_tables
from holecard.table.commands import Rename
from holecard.table.state.avatar import COLOURS, EMOJI, check_avatar
from holecard.table.state.names import check_keeps_code_secret, check_player_name
from holecard.table.state.seat import BOT_PREFIX

_PRESETS = [Preset(name, rules) for name, rules in PRESETS.items()]


async def _new_player(request: Request) -> Response:
    site, fields = site_of(request), await read_body(request)
    by_password = await server_password.admit_newcomer(request, fields)
    name = check_player_name(fields.get("name", ""))
    site.limits.spend(NEW_PLAYERS, address_of(request))
    token, account = await identity.register(site.worker.database, name)
    if by_password:
        await server_password.note_password(request, account)
    return await _signed_in(request, token, account)


async def _sign_in(request: Request) -> Response:
    site, fields = site_of(request), await read_body(request)
    if "link" not in fields and "recovery_code" not in fields:
        raise Refusal("bad_message", "Give a `link` or a `recovery_code`.")
    # Wrong ones are counted apart, so that they shut nobody out. Both secrets are too long to guess.
    site.limits.check(SIGN_INS, address := address_of(request))
    try:
        if "link" in fields:
            token, account = await sign_in.follow_link(site.worker.database, fields["link"])
        else:
            token, account = await sign_in.recover(site.worker.database, fields["recovery_code"])
    except Refusal:
        site.limits.spend(SIGN_INS, f"wrong at {address}")
        raise
    site.limits.spend(SIGN_INS, address)
    return await _signed_in(request, token, account)


async def _me(request: Request) -> Response:
    return json_response(OwnAccount(await site_of(request).require_caller(request)))


async def _rename(request: Request) -> Response:
    worker = site_of(request).worker
    name = check_player_name((await read_body(request)).get("name", ""))
    player = (await _changing_account(request)).id
    for table in await list_tables(worker.database, player):
        check_keeps_code_secret(name, table.code)
    return await _shown_at_tables(worker, await rename_account(worker.database, player, name))


async def _pick_avatar(request: Request) -> Response:
    worker, fields = site_of(request).worker, await read_body(request)
    avatar = check_avatar(fields.get("colour"), fields.get("emoji"))
    player = (await _changing_account(request)).id
    return await _shown_at_tables(worker, await set_avatar(worker.database, player, avatar))


async def _choose_streaming(request: Request) -> Response:
    if not isinstance(streaming := (await read_body(request)).get("streaming"), bool):
        raise Refusal("bad_message", "`streaming` must be true or false.")
    account = await _changing_account(request)
    await set_streaming(site_of(request).worker.database, account.id, streaming)
    return json_response(OwnAccount(account))


async def _shown_at_tables(worker: Worker, account: Account) -> Response:
    # A table that cannot be reached now takes the change with the player's next command.
    orders = [
        Order(table_id, account.id, account.name, Rename(secrets.token_hex(16)), account.avatar)
        for table_id in await tables_known_at(worker.database, account.id)
    ]
    await asyncio.gather(*map(worker.router.ask, orders))
    return json_response(OwnAccount(account))


async def _new_link(request: Request) -> Response:
    await read_body(request)
    account = await _changing_account(request)
    return json_response(OneTimeLink(await sign_in.new_link(site_of(request).worker.database, account.id)))


async def _new_recovery_code(request: Request) -> Response:
    await read_body(request)
    account = await _changing_account(request)
    code = await sign_in.new_recovery_code(site_of(request).worker.database, account.id)
    return json_response(RecoveryCode(code))


async def _give_password(request: Request) -> Response:
    guess = (await read_body(request)).get("password")
    account = await site_of(request).require_caller(request)
    await server_password.require_password(request, account, guess)
    return json_response(OwnAccount(account))


async def _sign_out_others(request: Request) -> Response:
    await read_body(request)
    site = site_of(request)
    account, token = await site.identify(request)
    if account is None:
        raise no_such_caller()
    # Not one of the `ACCOUNT_CHANGES`, which whoever holds the other device could use up.
    site.limits.spend(SIGN_INS, address_of(request))
    if not await end_other_tokens(site.worker.database, account.id, identity.hash_secret(token), now_ms()):
        raise no_such_caller()
    return json_response(OwnAccount(account))


async def _my_tables(request: Request) -> Response:
    site = site_of(request)
    account = await site.require_caller(request)
    read = partial(list_tables, site.worker.database, account.id)
    return json_response(OwnTables(await site.reports.fresh(("my tables", account.id), read)))


async def _my_movements(request: Request) -> Response:
    site = site_of(request)
    player = (await site.require_caller(request)).id
    return await shared_json(request, ("statement", player), partial(statement, site.worker.database, player))


async def _welcome(request: Request) -> Response:
    site = site_of(request)
    account, token = await site.identify(request)
    public_url, lan_url = site.settings.public_url, site.settings.lan_url
    has_code = account is not None and await has_recovery_code(site.worker.database, account.id)
    streaming = account is not None and await is_streaming(site.worker.database, account.id)
    must_ask = await server_password.needs_password(request, account)
    response = json_response(
        Welcome(
            account,
            _PRESETS,
            REACTIONS,
            public_url,
            lan_url,
            BOT_PREFIX,
            has_code,
            COLOURS,
            EMOJI,
            must_ask,
            streaming,
        )
    )
    # The year starts again at each visit, so that a regular never loses their bankroll to it.
    if account and bearer_token(request) is None:
        await keep_token(request, response, token, is_page=True)
    return response


async def _changing_account(request: Request) -> Account:
    account = await site_of(request).require_caller(request)
    site_of(request).limits.spend(ACCOUNT_CHANGES, account.id)
    return account


async def _signed_in(request: Request, token: str, account: Account) -> Response:
    response = json_response(SignedIn(token, account))
    await keep_token(request, response, token)
    return response


PLAYER_ROUTES = [
    Route("/api/players", _new_player, methods=["POST"]),
    Route("/api/sign-in", _sign_in, methods=["POST"]),
    Route("/api/me", _me),
    Route("/api/me/name", _rename, methods=["POST"]),
    Route("/api/me/avatar", _pick_avatar, methods=["POST"]),
    Route("/api/me/streaming", _choose_streaming, methods=["POST"]),
    Route("/api/me/link", _new_link, methods=["POST"]),
    Route("/api/me/recovery-code", _new_recovery_code, methods=["POST"]),
    Route("/api/me/password", _give_password, methods=["POST"]),
    Route("/api/me/sign-out-others", _sign_out_others, methods=["POST"]),
    Route("/api/me/delete", delete_caller, methods=["POST"]),
    Route("/api/me/tables", _my_tables),
    Route("/api/me/movements", _my_movements),
    Route("/api/welcome", _welcome),
]
