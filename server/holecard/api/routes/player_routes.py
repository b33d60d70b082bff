"""The routes about the caller: who they are, on which devices, and at which tables."""

import asyncio
import secrets

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from holecard.accounts import identity, sign_in
from holecard.api.requests.bodies import read_body
from holecard.api.requests.cookies import keep_token
from holecard.api.requests.error_responses import json_response
from holecard.api.requests.rate_limits import ACCOUNT_CHANGES, NEW_PLAYERS, WRONG_CODES, address_of
from holecard.api.requests.site import site_of
from holecard.api.routes.response_bodies import (
    OneTimeLink,
    OwnAccount,
    OwnTables,
    Preset,
    RecoveryCode,
    SignedIn,
    Welcome,
)
from holecard.blackjack import PRESETS
from holecard.blackjack.wording import PRESET_WORDS, describe_rules
from holecard.ledger.statement import statement
from holecard.live.ownership.order import Order
from holecard.protocol.talk import REACTIONS
from holecard.refusal import Refusal
from holecard.store.players import Account, has_recovery_code, rename_account, tables_known_at
from holecard.store.tables import list_tables
from holecard.table.commands import Here
from holecard.table.names import check_keeps_code_secret, check_name
from holecard.table.seat import BOT_PREFIX

_PRESETS = [
    Preset(name, PRESET_WORDS[name], rules, list(describe_rules(rules))) for name, rules in PRESETS.items()
]


async def _new_player(request: Request) -> Response:
    site = site_of(request)
    name = check_name((await read_body(request)).get("name", ""))
    site.limits.spend(NEW_PLAYERS, address_of(request))
    token, account = await identity.register(site.worker.database, name)
    return await _signed_in(request, token, account)


async def _sign_in(request: Request) -> Response:
    site, fields = site_of(request), await read_body(request)
    # Counted whether right or wrong, since each right one stores a token.
    site.limits.spend(WRONG_CODES, address_of(request))
    if "link" in fields:
        token, account = await sign_in.follow_link(site.worker.database, fields["link"])
    elif "recovery_code" in fields:
        token, account = await sign_in.recover(site.worker.database, fields["recovery_code"])
    else:
        raise Refusal("bad_message", "Give a `link` or a `recovery_code`.")
    return await _signed_in(request, token, account)


async def _me(request: Request) -> Response:
    return json_response(OwnAccount(await site_of(request).require_caller(request)))


async def _rename(request: Request) -> Response:
    worker = site_of(request).worker
    name = check_name((await read_body(request)).get("name", ""))
    player = (await _changing_account(request)).id
    for table in await list_tables(worker.database, player):
        check_keeps_code_secret(name, table.code)
    account = await rename_account(worker.database, player, name)
    # A table that cannot be reached now takes the new name with the player's next command.
    await asyncio.gather(
        *(
            worker.router.ask(Order(table_id, player, name, Here(secrets.token_hex(16))))
            for table_id in await tables_known_at(worker.database, player)
        )
    )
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


async def _my_tables(request: Request) -> Response:
    site = site_of(request)
    account = await site.require_caller(request)
    return json_response(OwnTables(await list_tables(site.worker.database, account.id)))


async def _my_movements(request: Request) -> Response:
    site = site_of(request)
    return json_response(await statement(site.worker.database, (await site.require_caller(request)).id))


async def _welcome(request: Request) -> Response:
    site = site_of(request)
    account, cookie = await site.identify(request)
    public_url, lan_url = site.settings.public_url, site.settings.lan_url
    has_code = account is not None and await has_recovery_code(site.worker.database, account.id)
    response = json_response(Welcome(account, _PRESETS, REACTIONS, public_url, lan_url, BOT_PREFIX, has_code))
    # The year starts again at each visit, so that a regular never loses their bankroll to it.
    if cookie:
        await keep_token(request, response, cookie, is_page=True)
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
    Route("/api/me/link", _new_link, methods=["POST"]),
    Route("/api/me/recovery-code", _new_recovery_code, methods=["POST"]),
    Route("/api/me/tables", _my_tables),
    Route("/api/me/movements", _my_movements),
    Route("/api/welcome", _welcome),
]
