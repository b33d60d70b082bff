"""The routes about the caller: who they are, on which devices, and at which tables."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from functools import partial
from typing import Any

from msgspec.structs import asdict
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from holecard.accounts import identity, sign_in
from holecard.api.limits.rate_limits import (
    ACCOUNT_CHANGES,
    CLAIM_CHECKS,
    DELETIONS,
    INVITED_PLAYERS,
    NEW_PLAYERS,
    NEW_PLAYERS_AN_INVITE,
    SIGN_INS,
    address_of,
)
from holecard.api.requests import server_password
from holecard.api.requests.bodies import read_body
from holecard.api.requests.cookies import keep_token
from holecard.api.responses.error_responses import json_response
from holecard.api.responses.response_bodies import (
    Deleted,
    OneTimeLink,
    OwnAccount,
    OwnTable,
    OwnTables,
    Preset,
    RecoveryCode,
    SignedIn,
    Welcome,
)
from holecard.api.responses.shared_json import shared_json
from holecard.api.site import bearer_token, no_such_caller, site_of
from holecard.blackjack import PRESETS
from holecard.club.claims import use_claim
from holecard.club.next_night import Diary
from holecard.ledger.statement import statement
from holecard.live.background import in_background
from holecard.live.clock import now_ms
from holecard.live.ownership.order import Order
from holecard.live.worker import Worker
from holecard.protocol.talk import REACTIONS
from holecard.refusal import Refusal
from holecard.store.players.accounts import (
    Account,
    has_recovery_code,
    note_recovery_offered,
    rename_account,
    set_avatar,
    set_streaming,
    tables_known_at,
    was_offered_recovery,
)
from holecard.store.players.tokens import end_other_tokens
from holecard.store.tables.lookup import list_tables, own_tables
from holecard.table.commands import Rename
from holecard.table.movers import BOT_PREFIX
from holecard.table.state.avatar import COLOURS, EMOJI, check_avatar
from holecard.table.state.names import check_keeps_code_secret, check_player_name

_DELETION_SECONDS = 10
_PRESETS = [Preset(name, rules) for name, rules in PRESETS.items()]


async def _new_player(request: Request) -> Response:
    site, fields = site_of(request), await read_body(request)
    by_password = await server_password.admit_newcomer(request, fields)
    name = check_player_name(fields.get("name", ""))
    await _count_new_player(
        request, fields.get("invite"), needs_invite=bool(site.password) and not by_password
    )
    token, account = await identity.register(site.database, name)
    if by_password:
        await server_password.note_password(request, account)
    return await _signed_in(request, token, account)


async def _count_new_player(request: Request, invite: object, *, needs_invite: bool) -> None:
    """Against the table's room or, without an invite that has any left, against the address."""
    site, address = site_of(request), address_of(request)
    with nullcontext() if needs_invite else suppress(Refusal):
        access = await site.look_up(request, str(invite)) if invite else None
        if access and not (access.watch_only or access.retired or access.closed):
            site.limits.check(INVITED_PLAYERS, address)
            site.limits.spend(NEW_PLAYERS_AN_INVITE, f"{access.table_id} {access.invite}")
            return site.limits.spend(INVITED_PLAYERS, address)
    site.limits.spend(NEW_PLAYERS, address)


async def _sign_in(request: Request) -> Response:
    site, fields = site_of(request), await read_body(request)
    if fields.keys().isdisjoint(("link", "recovery_code", "claim")):
        raise Refusal("bad_message", "Give a `link`, a `recovery_code` or a `claim`.")
    # Wrong ones are counted apart, so that they shut nobody out. The secrets are too long to guess.
    site.limits.check(SIGN_INS, address := address_of(request))
    try:
        if "link" in fields:
            token, account = await sign_in.follow_link(site.database, fields["link"])
        elif "claim" in fields:
            token, account = await use_claim(site.database, fields["claim"], now_ms())
        else:
            token, account = await sign_in.recover(site.database, fields["recovery_code"])
    except Refusal as refusal:
        if refusal.code == "claim_waiting":
            site.limits.spend(CLAIM_CHECKS, identity.hash_secret(str(fields["claim"])))
        else:
            site.limits.spend(SIGN_INS, f"wrong at {address}")
        raise
    site.limits.spend(SIGN_INS, address)
    return await _signed_in(request, token, account)


async def _me(request: Request) -> Response:
    return json_response(OwnAccount(await site_of(request).require_caller(request)))


def _account_change(
    name: str, change: Callable[[Worker, Account, dict[str, Any]], Awaitable[object]]
) -> Route:
    """The route of one of the `ACCOUNT_CHANGES`, which is given the caller and the request's fields."""

    async def endpoint(request: Request) -> Response:
        site, fields = site_of(request), await read_body(request)
        account = await site.require_caller(request)
        site.limits.spend(ACCOUNT_CHANGES, account.id)
        return json_response(await change(site.worker, account, fields))

    return Route(f"/api/me/{name}", endpoint, methods=["POST"])


async def _rename(worker: Worker, account: Account, fields: dict[str, Any]) -> OwnAccount:
    name = check_player_name(fields.get("name", ""))
    for table in await list_tables(worker.database, account.id):
        check_keeps_code_secret(name, table.code)
    return await _shown_at_tables(worker, await rename_account(worker.database, account.id, name))


async def _pick_avatar(worker: Worker, account: Account, fields: dict[str, Any]) -> OwnAccount:
    avatar = check_avatar(fields.get("colour"), fields.get("emoji"))
    return await _shown_at_tables(worker, await set_avatar(worker.database, account.id, avatar))


async def _choose_streaming(worker: Worker, account: Account, fields: dict[str, Any]) -> OwnAccount:
    if not isinstance(streaming := fields.get("streaming"), bool):
        raise Refusal("bad_message", "`streaming` must be true or false.")
    return OwnAccount(await set_streaming(worker.database, account.id, streaming))


async def _shown_at_tables(worker: Worker, account: Account) -> OwnAccount:
    # A table that cannot be reached now takes the change with the player's next command.
    orders = [
        Order(table_id, account.id, account.name, Rename(secrets.token_hex(16)), account.avatar)
        for table_id in await tables_known_at(worker.database, account.id)
    ]
    await asyncio.gather(*map(worker.router.ask, orders))
    return OwnAccount(account)


async def _new_link(worker: Worker, account: Account, fields: dict[str, Any]) -> OneTimeLink:
    return OneTimeLink(await sign_in.new_link(worker.database, account.id))


async def _new_recovery_code(worker: Worker, account: Account, fields: dict[str, Any]) -> RecoveryCode:
    return RecoveryCode(await sign_in.new_recovery_code(worker.database, account.id))


async def _note_recovery_offer(worker: Worker, account: Account, fields: dict[str, Any]) -> OwnAccount:
    await note_recovery_offered(worker.database, account.id)
    return OwnAccount(account)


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
    if not await end_other_tokens(site.database, account.id, identity.hash_secret(token), now_ms()):
        raise no_such_caller()
    return json_response(OwnAccount(account))


async def _delete(request: Request) -> Response:
    await read_body(request)
    site = site_of(request)
    account = await site.require_caller(request)
    site.limits.spend(DELETIONS, address_of(request))
    await site.worker.deletions.begin(account.id)
    # Apart from the request, since its caller has no token left to ask again with.
    rest = in_background(site.worker.deletions.finish(account.id))
    await asyncio.wait([rest], timeout=_DELETION_SECONDS)
    response = json_response(Deleted(finished=rest.done() and not rest.exception() and not rest.result()))
    if bearer_token(request) is None:
        await keep_token(request, response, "")
    return response


async def _my_tables(request: Request) -> Response:
    site = site_of(request)
    account = await site.require_caller(request)

    async def read() -> OwnTables:
        own, now = await own_tables(site.database, account.id), now_ms()
        diaries = await asyncio.gather(*(Diary.at(site.database, table_id, now) for table_id in own))
        return OwnTables(
            [
                OwnTable(**asdict(table), next_night=diary.next_night)
                for table, diary in zip(own.values(), diaries, strict=True)
            ]
        )

    return json_response(await site.reads.get(("my tables", account.id), read))


async def _my_movements(request: Request) -> Response:
    site = site_of(request)
    player = (await site.require_caller(request)).id
    return await shared_json(request, ("statement", player), partial(statement, site.database, player))


async def _welcome(request: Request) -> Response:
    site = site_of(request)
    account, token = await site.identify(request)
    welcome = Welcome(
        player=account,
        presets=_PRESETS,
        reactions=REACTIONS,
        public_url=site.settings.public_url,
        lan_url=site.settings.lan_url,
        bot_prefix=BOT_PREFIX,
        has_recovery_code=account is not None and await has_recovery_code(site.database, account.id),
        avatar_colours=COLOURS,
        avatar_emoji=EMOJI,
        needs_password=await server_password.needs_password(request, account),
        recovery_offered=account is not None and await was_offered_recovery(site.database, account.id),
    )
    response = json_response(welcome)
    # The year starts again at each visit, so that a regular never loses their bankroll to it.
    if account and bearer_token(request) is None:
        await keep_token(request, response, token)
    return response


async def _signed_in(request: Request, token: str, account: Account) -> Response:
    response = json_response(SignedIn(token, account))
    await keep_token(request, response, token)
    return response


PLAYER_ROUTES = [
    Route("/api/players", _new_player, methods=["POST"]),
    Route("/api/sign-in", _sign_in, methods=["POST"]),
    Route("/api/me", _me),
    _account_change("name", _rename),
    _account_change("avatar", _pick_avatar),
    _account_change("streaming", _choose_streaming),
    _account_change("link", _new_link),
    _account_change("recovery-code", _new_recovery_code),
    _account_change("recovery-offered", _note_recovery_offer),
    Route("/api/me/password", _give_password, methods=["POST"]),
    Route("/api/me/sign-out-others", _sign_out_others, methods=["POST"]),
    Route("/api/me/delete", _delete, methods=["POST"]),
    Route("/api/me/tables", _my_tables),
    Route("/api/me/movements", _my_movements),
    Route("/api/welcome", _welcome),
]
