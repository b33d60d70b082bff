"""Players' accounts as stored. After the opening balance, only a table's commit moves their money."""

import secrets
from collections.abc import Iterable

import msgspec

from holecard.refusal import Refusal
from holecard.store import keys
from holecard.store.batches import in_batches
from holecard.store.commits.plan import Write
from holecard.store.errors import StoreFault, skipping_damage
from holecard.store.redis.database import Database
from holecard.table.state.avatar import Avatar

_PLAYERS_A_READ = 200


class Account(msgspec.Struct, frozen=True):
    """A player as they see themselves. `version` rises with every change."""

    id: str
    name: str
    bankroll: int
    refills: int = 0
    version: int = 0
    avatar: Avatar | None = None
    # Whether their pages keep invites off the screen.
    streaming: bool = False


_decode_avatar = msgspec.json.Decoder(Avatar).decode


class StoredMovement(msgspec.Struct):
    """A buy-in, a cash-out or a refill, with the private id of its table."""

    at: int
    kind: str
    amount: int
    table: str


def account_writes(account: Account, token_hash: str) -> list[Write]:
    """What stores a new player, with their opening bankroll counted as granted. Make them at one moment."""
    fields = ("name", account.name, "bankroll", account.bankroll, "granted", account.bankroll)
    totals = ("net", 0, "refills", 0, "version", 0, "first_token", token_hash)
    avatar = ("avatar", msgspec.json.encode(account.avatar).decode()) if account.avatar else ()
    return [
        ("HSET", keys.PLAYER % account.id, *fields, *totals, *avatar),
        ("SET", keys.TOKEN % token_hash, account.id),
    ]


async def read_account(database: Database, player: str) -> Account | None:
    """A player by id. Raises `StoreFault` if their account is damaged."""
    name, avatar, streaming, *numbers = await database.call(
        "HMGET", keys.PLAYER % player, "name", "avatar", "streaming", "bankroll", "refills", "version"
    )
    if name is None:
        return None
    try:
        bankroll, refills, version = map(int, numbers)
        avatar = avatar and _decode_avatar(avatar)
        return Account(player, name.decode(), bankroll, refills, version, avatar, streaming == b"1")
    except (TypeError, ValueError):
        raise StoreFault(f"{keys.PLAYER % player} lacks its name, bankroll, refills or version") from None


async def rename_account(database: Database, player: str, name: str) -> Account:
    """Store a new name, and tell the player's sockets."""
    return await change_account(database, player, "name", name)


async def set_avatar(database: Database, player: str, avatar: Avatar) -> Account:
    """Store a new avatar, and tell the player's sockets."""
    return await change_account(database, player, "avatar", msgspec.json.encode(avatar))


async def set_streaming(database: Database, player: str, streaming: bool) -> Account:
    """Store the choice to stream, and tell the player's sockets."""
    return await change_account(database, player, "streaming", int(streaming))


async def change_account(database: Database, player: str, field: str, value: bytes | str | int) -> Account:
    """Store one field, and tell the player's sockets."""
    if (told := await database.run("change_account", player, field, value)) is None:
        raise player_deleted()
    return msgspec.json.decode(told, type=Account)


def player_deleted() -> Refusal:
    """The refusal of whatever a player was still asking for when they were deleted."""
    return Refusal("unauthorized", "This player has been deleted.", "player_deleted")


async def is_deleted(database: Database, player: str) -> bool:
    """Whether all that is left of an account is its totals, which keep the books balanced."""
    return bool(await database.call("EXISTS", keys.DELETED % player))


async def is_seated(database: Database, player: str) -> bool:
    """Whether a player has a seat at any table."""
    return bool(await database.call("EXISTS", keys.HOLDINGS % player))


async def avatars_of(database: Database, players: Iterable[str]) -> dict[str, Avatar]:
    """The avatars of those of these players who have picked one."""
    avatars = {}
    for player, avatar in (await _field_of_each(database, list(dict.fromkeys(players)), "avatar")).items():
        with skipping_damage(f"The avatar in {keys.PLAYER % player}", database.on_damage):
            avatars[player] = _decode_avatar(avatar)
    return avatars


async def names_of(database: Database, players: list[str]) -> dict[str, str]:
    """The present names of those of these players who exist."""
    stored = await _field_of_each(database, players, "name")
    return {player: name.decode(errors="replace") for player, name in stored.items()}


async def _field_of_each(database: Database, players: list[str], field: str) -> dict[str, bytes]:
    found: dict[str, bytes] = {}
    async for batch in in_batches(players, _PLAYERS_A_READ):
        values = await database.run("field_of_players", field, *batch)
        found |= {player: value for player, value in zip(batch, values, strict=True) if value}
    return found


async def has_recovery_code(database: Database, player: str) -> bool:
    """Whether a new code would cancel an old one."""
    return bool(await database.call("HEXISTS", keys.PLAYER % player, "recovery"))


async def was_offered_recovery(database: Database, player: str) -> bool:
    """Whether a page has suggested a recovery code to a player, which it does only once."""
    return bool(await database.call("HEXISTS", keys.PLAYER % player, "recovery_offered"))


async def note_recovery_offered(database: Database, player: str) -> None:
    """Store that, for every device of theirs."""
    await database.call("HSET", keys.PLAYER % player, "recovery_offered", 1)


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
    readable = []
    for each in movements:
        with skipping_damage(f"An entry of {keys.MOVEMENTS % player}", database.on_damage):
            readable.append(msgspec.json.decode(each, type=StoredMovement))
    return int(bankroll), readable
