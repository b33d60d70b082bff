"""Who someone is. A token is all that proves it, so only its hash is stored."""

import hashlib
import secrets

from holecard.store import keys
from holecard.store.players.accounts import Account, account_writes, read_account
from holecard.store.redis.database import Database
from holecard.table.state.changes import STARTING_BANKROLL
from holecard.table.state.names import check_name


async def register(database: Database, name: object) -> tuple[str, Account]:
    """A new player with the starting bankroll, and their token. A bad name raises `Refusal`."""
    token, account = new_token(), new_account(name)
    await database.call_all(account_writes(account, hash_secret(token)), atomic=True)
    return token, account


def new_account(name: object) -> Account:
    """The same player, not yet stored."""
    return Account(secrets.token_hex(8), check_name(name), STARTING_BANKROLL)


async def identify(database: Database, token: str | None) -> Account | None:
    """The player who holds this token, if any does."""
    player = await database.call("GET", keys.TOKEN % hash_secret(token)) if token else None
    return await read_account(database, player.decode()) if player else None


def new_token() -> str:
    """256 random bits."""
    return secrets.token_urlsafe(32)


def hash_secret(secret: str) -> str:
    """As a secret is stored. Each has 99 random bits or more, which need no salt or stretching."""
    return hashlib.sha256(secret.encode()).hexdigest()
