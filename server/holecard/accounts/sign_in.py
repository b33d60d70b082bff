"""Getting a player's bankroll onto another device: one-time links and recovery codes."""

import secrets

from holecard.accounts.identity import hash_secret, new_token
from holecard.refusal import Refusal
from holecard.store.codes import random_code
from holecard.store.players import Account, add_token, set_link, set_recovery_code
from holecard.store.redis.database import Database


async def new_link(database: Database, player: str) -> str:
    """A secret that signs one more device in, once and soon. It replaces the last."""
    link = secrets.token_urlsafe(16)
    await set_link(database, player, hash_secret(link))
    return link


async def new_recovery_code(database: Database, player: str) -> str:
    """A code to write down, which signs any device in. It replaces the last."""
    groups = [random_code(4) for _ in range(5)]
    await set_recovery_code(database, player, hash_secret("".join(groups)))
    return "-".join(groups)


async def follow_link(database: Database, link: object) -> tuple[str, Account]:
    """A new token for the player who made this link."""
    token = new_token()
    if account := await add_token(database, hash_secret(str(link)), hash_secret(token), by_link=True):
        return token, account
    raise Refusal("unauthorized", "This link has been used, or is over ten minutes old. Make a new one.")


async def recover(database: Database, code: object) -> tuple[str, Account]:
    """A new token for the player with this recovery code, in any letter case and spacing."""
    token, letters = new_token(), "".join(filter(str.isalnum, str(code))).upper()
    if account := await add_token(database, hash_secret(letters), hash_secret(token), by_link=False):
        return token, account
    raise Refusal("unauthorized", "No player has this recovery code. It is five groups of four characters.")
