"""Who someone is. A token is all that proves it, so only its hash is stored."""

import hashlib
import secrets

from holecard.refusal import Refusal
from holecard.store.codes import random_code
from holecard.store.players import (
    Account,
    add_token,
    create_account,
    find_account,
    set_link,
    set_recovery_code,
)
from holecard.store.redis.database import Database
from holecard.table.changes import STARTING_BANKROLL
from holecard.table.names import check_name


async def register(database: Database, name: object) -> tuple[str, Account]:
    """A new player with the starting bankroll, and their token. A bad name raises `Refusal`."""
    account = Account(secrets.token_hex(8), check_name(name), STARTING_BANKROLL)
    token = secrets.token_urlsafe(32)
    await create_account(database, account, _hash(token))
    return token, account


async def identify(database: Database, token: str | None) -> Account | None:
    """The player who holds this token, if any does."""
    return await find_account(database, _hash(token)) if token else None


async def new_link(database: Database, player: str) -> str:
    """A secret that signs one more device in, once and soon. It replaces the last."""
    link = secrets.token_urlsafe(16)
    await set_link(database, player, _hash(link))
    return link


async def new_recovery_code(database: Database, player: str) -> str:
    """A code to write down, which signs any device in. It replaces the last."""
    groups = [random_code(4) for _ in range(5)]
    await set_recovery_code(database, player, _hash("".join(groups)))
    return "-".join(groups)


async def follow_link(database: Database, link: object) -> tuple[str, Account]:
    """A new token for the player who made this link."""
    token = secrets.token_urlsafe(32)
    if account := await add_token(database, _hash(str(link)), _hash(token), by_link=True):
        return token, account
    raise Refusal("unauthorized", "This link has been used, or is over ten minutes old. Make a new one.")


async def recover(database: Database, code: object) -> tuple[str, Account]:
    """A new token for the player with this recovery code, in any letter case and spacing."""
    token, letters = secrets.token_urlsafe(32), "".join(filter(str.isalnum, str(code))).upper()
    if account := await add_token(database, _hash(letters), _hash(token), by_link=False):
        return token, account
    raise Refusal("unauthorized", "No player has this recovery code. It is five groups of four characters.")


def _hash(secret: str) -> str:
    # Every secret here has 99 random bits or more, which need no salt or stretching.
    return hashlib.sha256(secret.encode()).hexdigest()
