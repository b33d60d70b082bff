"""Who gets in at a server with a password. Without one, everybody does."""

from typing import Any

from starlette.requests import Request

from holecard.api.limits.forwarding import claimed_visitor
from holecard.api.limits.rate_limits import WRONG_PASSWORDS, WRONG_PASSWORDS_A_VISITOR, address_of
from holecard.api.site import site_of
from holecard.refusal import Refusal
from holecard.store.players.accounts import Account

_NOT_GIVEN = (None, "")


async def needs_password(request: Request, caller: Account | None) -> bool:
    """Whether the caller has yet to give the password, without which they neither make nor list tables."""
    password = site_of(request).password
    return password is not None and (caller is None or not await password.was_given_by(caller.id))


async def is_stranger(request: Request) -> bool:
    """Whether the caller has come in by neither the password nor an invite."""
    site = site_of(request)
    return site.password is not None and await site.caller(request) is None


async def admit_newcomer(request: Request, fields: dict[str, Any]) -> bool:
    """Refuse someone with neither the password nor an invite. Says whether it was the password."""
    if site_of(request).password is None:
        return False
    guess, invite = fields.get("password"), fields.get("invite")
    refusals = []
    if guess not in _NOT_GIVEN:
        try:
            _check_password(request, guess)
            return True
        except Refusal as refusal:
            refusals.append(refusal)
    # An invite is limited apart, so that someone guessing the password does not shut guests out.
    if invite not in _NOT_GIVEN:
        try:
            await _check_invite(request, str(invite))
            return False
        except Refusal as refusal:
            refusals.append(refusal)
    raise refusals[0] if refusals else password_required()


async def require_password(request: Request, caller: Account, guess: object) -> None:
    """Refuse a player who has not given the password, unless they give it now."""
    if await needs_password(request, caller):
        _check_password(request, guess)
        await note_password(request, caller)


async def note_password(request: Request, player: Account) -> None:
    """Remember that a player has given the password."""
    if password := site_of(request).password:
        await password.note_given_by(player.id)


def password_required() -> Refusal:
    """The refusal of someone who has offered no password."""
    return Refusal("password_required", "This server needs its `password`. Ask whoever runs it.")


def _check_password(request: Request, guess: object) -> None:
    site, address = site_of(request), address_of(request)
    if guess in _NOT_GIVEN:
        raise password_required()
    counted = {WRONG_PASSWORDS: address}
    if visitor := claimed_visitor(request):
        counted[WRONG_PASSWORDS_A_VISITOR] = f"{address} {visitor}"
    # Also for the right one, or the refusals would sort the guesses.
    for rate, who in counted.items():
        site.limits.check(rate, who)
    if site.password and not site.password.matches(guess):
        for rate, who in counted.items():
            site.limits.spend(rate, who)
        raise Refusal("password_required", "That is not this server's password.", "wrong_password")


async def _check_invite(request: Request, invite: str) -> None:
    access = await site_of(request).look_up(request, invite)
    if access is None or access.closed:
        message = "No table has that `invite`. Check it, or give the server's `password`."
        raise Refusal("password_required", message, "wrong_invite")
    if access.retired:
        message = "The host has replaced this invite. Ask for the new one."
        raise Refusal("password_required", message, "invite_replaced")
    if access.watch_only:
        # It is shown on streams, where anyone can read it.
        message = "That code only watches. To play, give the table's invite or the server's `password`."
        raise Refusal("password_required", message, "invite_only_watches")
