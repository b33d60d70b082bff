"""Ending a player's tokens: all but one, or all of them with the account."""

from collections.abc import Sequence

import msgspec

from holecard.store import keys
from holecard.store.players.accounts import change_account
from holecard.store.redis.database import Database
from holecard.table.state.names import DELETED_NAME

_TOKENS_A_READ = 500


async def are_valid(database: Database, token_hashes: Sequence[str]) -> list[bool]:
    """Whether each of these tokens still signs someone in."""
    return list(map(bool, await database.call_all([("EXISTS", keys.TOKEN % each) for each in token_hashes])))


async def end_other_tokens(database: Database, player: str, kept_hash: str, now: int) -> bool:
    """Sign every other device out. `False` if the token to keep has itself been ended."""
    return await _end_tokens(database, player, now, kept=kept_hash)


async def empty_account(database: Database, player: str, now: int) -> None:
    """In one step: end every way in, take the name off the account, and note the deletion as unfinished."""
    await _end_tokens(database, player, now, deletion={"at": str(now), "name": DELETED_NAME})


async def _end_tokens(database: Database, player: str, now: int, **how: object) -> bool:
    plan = {"player": player, "found": await _unrecorded_tokens(database, player), **how}
    if ended := bool(await database.run("end_tokens", msgspec.json.encode(plan))):
        await change_account(database, player, "signed_out_at", now)
    return ended


async def _unrecorded_tokens(database: Database, player: str) -> list[str]:
    # An account of format 1 does not know its first token, so that has to be looked for among all.
    if await database.call("HEXISTS", keys.PLAYER % player, "first_token"):
        return []
    found, every = [], await database.ids(keys.TOKEN)
    for start in range(0, len(every), _TOKENS_A_READ):
        some = every[start : start + _TOKENS_A_READ]
        holders = await database.call("MGET", *(keys.TOKEN % each for each in some))
        found += [each for each, holder in zip(some, holders, strict=True) if holder == player.encode()]
    return found
