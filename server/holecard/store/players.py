"""Players' accounts as stored. After the opening balance, only a table's commit moves their money."""

import msgspec

from holecard.store import keys
from holecard.store.database import Database


class Account(msgspec.Struct, frozen=True):
    """A player as they see themselves. `version` rises with every change."""

    id: str
    name: str
    bankroll: int
    refills: int = 0
    version: int = 0


async def create_account(database: Database, account: Account, token_hash: str) -> None:
    """Store a new player, with their opening bankroll counted as granted."""
    fields = ("name", account.name, "bankroll", account.bankroll, "granted", account.bankroll)
    totals = ("net", 0, "refills", 0, "version", 0)
    await database.call_all(
        [("HSET", keys.PLAYER % account.id, *fields, *totals), ("SET", keys.TOKEN % token_hash, account.id)],
        atomic=True,
    )


async def read_account(database: Database, player: str) -> Account | None:
    """A player by id."""
    name, *numbers = await database.call(
        "HMGET", keys.PLAYER % player, "name", "bankroll", "refills", "version"
    )
    return None if name is None else Account(player, name.decode(), *map(int, numbers))


async def find_account(database: Database, token_hash: str) -> Account | None:
    """The player whose token has this hash."""
    player = await database.call("GET", keys.TOKEN % token_hash)
    return None if player is None else await read_account(database, player.decode())
