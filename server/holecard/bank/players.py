"""Who someone is. A token is all that proves it, so only its hash is stored."""

import hashlib
import secrets

from holecard.store.database import Database
from holecard.store.players import Account, create_account, find_account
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


def _hash(token: str) -> str:
    # 256 random bits need no salt or stretching.
    return hashlib.sha256(token.encode()).hexdigest()
