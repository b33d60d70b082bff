"""Players' accounts as stored. After the opening balance, only a table's commit moves their money."""

import secrets

import msgspec

from holecard.store import keys
from holecard.store.errors import StoreFault
from holecard.store.redis.database import Database
from holecard.store.retention import KEEP


class Account(msgspec.Struct, frozen=True):
    """A player as they see themselves. `version` rises with every change."""

    id: str
    name: str
    bankroll: int
    refills: int = 0
    version: int = 0


class StoredMovement(msgspec.Struct):
    """A buy-in, a cash-out or a refill, with the private id of its table."""

    at: int
    kind: str
    amount: int
    table: str


async def create_account(database: Database, account: Account, token_hash: str) -> None:
    """Store a new player, with their opening bankroll counted as granted."""
    fields = ("name", account.name, "bankroll", account.bankroll, "granted", account.bankroll)
    totals = ("net", 0, "refills", 0, "version", 0)
    await database.call_all(
        [("HSET", keys.PLAYER % account.id, *fields, *totals), ("SET", keys.TOKEN % token_hash, account.id)],
        atomic=True,
    )


async def read_account(database: Database, player: str) -> Account | None:
    """A player by id. Raises `StoreFault` if their account is damaged."""
    name, *numbers = await database.call(
        "HMGET", keys.PLAYER % player, "name", "bankroll", "refills", "version"
    )
    try:
        return None if name is None else Account(player, name.decode(), *map(int, numbers))
    except (TypeError, ValueError):
        raise StoreFault(f"{keys.PLAYER % player} lacks its name, bankroll, refills or version") from None


async def find_account(database: Database, token_hash: str) -> Account | None:
    """The player whose token has this hash."""
    player = await database.call("GET", keys.TOKEN % token_hash)
    return None if player is None else await read_account(database, player.decode())


async def rename_account(database: Database, player: str, name: str) -> Account:
    """Store a new name, and tell the player's sockets."""
    return msgspec.json.decode(await database.run("rename", player, name), type=Account)


async def names_of(database: Database, players: list[str]) -> dict[str, str]:
    """The present names of those of these players who exist."""
    names = await database.call_each([("HGET", keys.PLAYER % player, "name") for player in players])
    return {player: name.decode() for player, name in zip(players, names, strict=True) if name}


async def has_recovery_code(database: Database, player: str) -> bool:
    """Whether a new code would cancel an old one."""
    return bool(await database.call("HEXISTS", keys.PLAYER % player, "recovery"))


async def store_id(database: Database) -> str:
    """A short name that is this store's alone, made when first asked for."""
    if (stored := await database.call("GET", keys.STORE_ID)) is None:
        await database.call("SET", keys.STORE_ID, secrets.token_hex(4), "NX")
        stored = await database.call("GET", keys.STORE_ID)
    return str(stored.decode())


async def tables_known_at(database: Database, player: str) -> list[str]:
    """The ids of the tables where a player has a seat, or had one lately."""
    seated, recent = await database.call_all(
        [("HKEYS", keys.HOLDINGS % player), ("ZRANGE", keys.RECENT_TABLES % player, 0, -1)]
    )
    return [table_id.decode() for table_id in {*seated, *recent}]


async def read_movements(database: Database, player: str) -> tuple[int, list[StoredMovement]]:
    """A player's bankroll, and the movements that led to it, newest first."""
    bankroll, movements = await database.call_all(
        [("HGET", keys.PLAYER % player, "bankroll"), ("LRANGE", keys.MOVEMENTS % player, 0, -1)], atomic=True
    )
    return int(bankroll), [msgspec.json.decode(each, type=StoredMovement) for each in movements]


async def set_link(database: Database, player: str, link_hash: str) -> None:
    """Replace a player's one-time link."""
    await database.run("set_sign_in_secret", player, "link", keys.LINK % link_hash, KEEP.link_ms)


async def set_recovery_code(database: Database, player: str, code_hash: str) -> None:
    """Replace a player's recovery code."""
    await database.run("set_sign_in_secret", player, "recovery", keys.RECOVERY % code_hash)


async def add_token(
    database: Database, secret_hash: str, token_hash: str, *, by_link: bool
) -> Account | None:
    """Give a token to whoever has this recovery code, or this link, which is then used up."""
    secret_key = (keys.LINK if by_link else keys.RECOVERY) % secret_hash
    player = await database.run("sign_in", secret_key, int(by_link), token_hash)
    return None if player is None else await read_account(database, player.decode())
