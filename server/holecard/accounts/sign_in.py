"""Getting a player's bankroll onto another device: one-time links and recovery codes."""

import re
import secrets

from holecard.accounts.identity import hash_secret, new_token
from holecard.refusal import Refusal
from holecard.store import keys
from holecard.store.codes import as_code_letters, random_code
from holecard.store.players.accounts import Account, player_deleted, read_account
from holecard.store.redis.database import Database
from holecard.store.retention import KEEP

_RECOVERY_CODE = re.compile(r"\b\w{4}(?:[-\u2010-\u2015]\w{4}){4}\b")


async def new_link(database: Database, player: str, lasts_ms: int = KEEP.link_ms) -> str:
    """A secret that signs one more device in, once and soon. It replaces the last."""
    link = secrets.token_urlsafe(16)
    await _replace_secret(database, player, "link", keys.LINK % hash_secret(link), lasts_ms)
    return link


async def new_recovery_code(database: Database, player: str) -> str:
    """A code to write down, which signs any device in. It replaces the last."""
    groups = [random_code(4) for _ in range(5)]
    await _replace_secret(database, player, "recovery", keys.RECOVERY % hash_secret("".join(groups)))
    return "-".join(groups)


async def follow_link(database: Database, link: object) -> tuple[str, Account]:
    """A new token for the player who made this link."""
    if signed_in := await _sign_in(database, keys.LINK % hash_secret(str(link)), once=True):
        return signed_in
    raise Refusal("unauthorized", "This link has been used, or has expired. Make a new one.", "link_used")


async def recover(database: Database, code: object) -> tuple[str, Account]:
    """A new token for the player with this recovery code, however it is typed or pasted."""
    typed = as_code_letters(str(code))
    pasted_with_words = _RECOVERY_CODE.search(typed)
    letters = "".join(filter(str.isalnum, pasted_with_words[0] if pasted_with_words else typed))
    if signed_in := await _sign_in(database, keys.RECOVERY % hash_secret(letters), once=False):
        return signed_in
    message = "No player has this recovery code. It is five groups of four characters."
    raise Refusal("unauthorized", message, "unknown_recovery_code")


async def _replace_secret(database: Database, player: str, field: str, key: str, *lasts_ms: int) -> None:
    if not await database.run("set_sign_in_secret", player, field, key, *lasts_ms):
        raise player_deleted()


async def _sign_in(database: Database, key: str, *, once: bool) -> tuple[str, Account] | None:
    player = await database.run("sign_in", key, int(once), hash_secret(token := new_token()))
    account = await read_account(database, player.decode()) if player else None
    return (token, account) if account else None
