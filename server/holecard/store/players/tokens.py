"""Ending a player's tokens: all but one, or all of them with the account."""

from collections.abc import Sequence

from holecard.store import keys
from holecard.store.errors import StoreUnavailable
from holecard.store.players.accounts import change_account
from holecard.store.redis.database import Database
from holecard.table.state.names import DELETED_NAME


async def are_valid(database: Database, token_hashes: Sequence[str]) -> list[bool]:
    """Whether each of these tokens still signs someone in."""
    return list(map(bool, await database.call_all([("EXISTS", keys.TOKEN % each) for each in token_hashes])))


async def end_other_tokens(database: Database, player: str, kept_hash: str, now: int) -> bool:
    """Sign every other device out. `False` if the token to keep has itself been ended."""
    return await _end_tokens(database, player, now, kept_hash)


async def empty_account(database: Database, player: str, now: int) -> None:
    """In one step: end every way in, take the name off the account, and note the deletion as unfinished."""
    await _end_tokens(database, player, now, "", now, DELETED_NAME)


async def _end_tokens(
    database: Database, player: str, now: int, kept_hash: str, *deletion: str | int
) -> bool:
    knows_first = await database.call("HEXISTS", keys.PLAYER % player, "first_token")
    if not knows_first and await database.call("GET", keys.FORMAT_KEY) != b"%d" % keys.FORMAT:
        raise StoreUnavailable("The upgrade has yet to note this player's first token, which would live on.")
    if ended := bool(await database.run("end_tokens", player, kept_hash, *deletion)):
        await change_account(database, player, "signed_out_at", now)
    return ended
