"""Getting a player's bankroll onto another device: one-time links and recovery codes."""

import re
import secrets

from holecard.accounts.identity import hash_secret, new_token
from holecard.refusal import Refusal
from holecard.store.codes import as_code_letters, random_code
from holecard.store.players.accounts import Account, add_token, set_link, set_recovery_code
from holecard.store.redis.database import Database
from holecard.store.retention import KEEP

_RECOVERY_CODE = re.compile(r"\b\w{4}(?:[-\u2010-\u2015]\w{4}){4}\b")


async def new_link(database: Database, player: str, lasts_ms: int = KEEP.link_ms) -> str:
    """A secret that signs one more device in, once and soon. It replaces the last."""
    link = secrets.token_urlsafe(16)
    await set_link(database, player, hash_secret(link), lasts_ms)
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
    raise Refusal("unauthorized", "This link has been used, or has expired. Make a new one.", "link_used")


async def recover(database: Database, code: object) -> tuple[str, Account]:
    """A new token for the player with this recovery code, however it is typed or pasted."""
    token, typed = new_token(), as_code_letters(str(code))
    pasted_with_words = _RECOVERY_CODE.search(typed)
    letters = "".join(filter(str.isalnum, pasted_with_words[0] if pasted_with_words else typed))
    if account := await add_token(database, hash_secret(letters), hash_secret(token), by_link=False):
        return token, account
    raise Refusal(
        "unauthorized",
        "No player has this recovery code. It is five groups of four characters.",
        "unknown_recovery_code",
    )
