"""What a commit keeps beside a table's state: its deadline, history, invite, listing and expiry."""

import hashlib
from collections.abc import Iterable

import msgspec

from holecard.store import keys
from holecard.store.codes import Codes
from holecard.store.commits.plan import Plan, Statistic, Write
from holecard.store.retention import KEEP
from holecard.table import Changes, Table

_KEYS_OF_A_TABLE = (keys.TABLE, keys.LEDGER, keys.NIGHT, keys.ROUNDS, keys.SHOES, keys.RESULTS, keys.SEASONS)
_KEYS_OF_A_CLUB = (keys.CLUB, keys.REGULARS, keys.CAREERS, keys.MERGES, keys.COMING)


class Listing(msgspec.Struct, frozen=True):
    """What lists of tables show of one, which they read without decoding it."""

    name: str
    seats: int
    seated: int
    people: int
    locked: bool
    listed: bool
    owned_by: str

    @classmethod
    def of(cls, table: Table) -> "Listing":
        """As the table stands."""
        seated, people = len(table.seats), len(table.tally.people)
        return cls(table.name, table.capacity, seated, people, table.locked, table.listed, table.owner)

    def as_stored(self) -> dict[str, str | int]:
        """The fields of the table's hash."""
        return msgspec.structs.asdict(self) | {"locked": int(self.locked), "listed": int(self.listed)}


def plan_deadline(plan: Plan, table_id: str, due_at: int | None) -> None:
    """Note when the table is next due, so that any worker can wake it."""
    plan.writes.append(
        ("ZREM", keys.DEADLINES, table_id) if due_at is None else ("ZADD", keys.DEADLINES, due_at, table_id)
    )


def plan_history(plan: Plan, table_id: str, changes: Changes) -> None:
    """Append a finished round and a retired shoe, and count them."""
    for entry, key, count in (
        (changes.played, keys.ROUNDS, "rounds"),
        (changes.retired, keys.SHOES, "shoes"),
    ):
        if entry:
            plan.statistics.append(Statistic(plan.key, count, 1))
            plan.writes += [
                ("RPUSH", key % table_id, msgspec.json.encode(entry).decode()),
                ("LTRIM", key % table_id, -KEEP.rounds, -1),
            ]


def plan_new_invite(plan: Plan, table_id: str, table: Table, old: str, new: str, now: int) -> None:
    """Retire one code for another. If that is taken, the command comes again with a third."""
    plan.vacant = keys.CODE % new
    plan.writes += [
        ("PSETEX", keys.CODE % old, KEEP.retired_invite_ms, f"retired:{table_id}:{table.invite - 1}"),
        ("SET", keys.CODE % new, f"play:{table_id}:{table.invite}"),
        ("HSET", plan.key, "code", new),
        ("HSET", plan.key, "invited_at", now),
    ]
    for player in table.members:
        plan.writes += visit(player, table_id, now)


def plan_listing(plan: Plan, table_id: str, before: Listing, after: Listing, now: int) -> None:
    """Keep the lists of tables up to date."""
    if after != before:
        plan.writes += [("HSET", plan.key, *each) for each in after.as_stored().items()]
    if after.listed:
        plan.writes += _keep_latest(keys.LISTED, table_id, now, KEEP.listed_tables)
    elif before.listed:
        plan.writes.append(("ZREM", keys.LISTED, table_id))


def plan_expiry(plan: Plan, table_id: str, codes: Codes, *, expires: bool) -> None:
    """Have a table expire, or keep it for good. Plan it last, so that it covers new keys."""
    for key in expiring_keys(table_id, codes):
        plan.writes.append(("PEXPIRE", key, KEEP.empty_table_ms) if expires else ("PERSIST", key))


def expiring_keys(table_id: str, codes: Codes) -> list[str]:
    """What goes when a table expires."""
    return [*keys_of_table(table_id), keys.CODE % codes.code, keys.CODE % codes.watch_code]


def keys_of_table(table_id: str) -> list[str]:
    """The same, without its codes."""
    own = [key % table_id for key in (*_KEYS_OF_A_TABLE, *_KEYS_OF_A_CLUB)]
    return [*own, keys.SEASON_PAGES % season_pages_id(table_id)]


def season_pages_id(table_id: str) -> str:
    """What the ids of a table's season pages begin with. It gives nothing of the table's own id away."""
    return hashlib.sha256(f"seasons of {table_id}".encode()).hexdigest()[:16]


def plan_closing(plan: Plan, table_id: str, codes: Codes) -> None:
    """Drop all that a table keeps but its results. Its state, which the commit still stores, soon expires."""
    dropped = [*keys_of_table(table_id), keys.CHAT % table_id, keys.CLAIMS % table_id]
    plan.writes += [("DEL", key) for key in dropped if key != plan.key]
    plan.writes += [("HSET", plan.key, "house", 0), ("PEXPIRE", plan.key, KEEP.closed_table_ms)]
    # In the same commit, so that no crash can leave the table in Redis's files.
    plan.writes.append(("HSET", keys.PURGE, table_id, "table"))
    for code in (codes.code, codes.watch_code):
        plan.writes.append(("PSETEX", keys.CODE % code, KEEP.closed_codes_ms, f"closed:{table_id}"))


def visit(player: str, table_id: str, now: int) -> Iterable[Write]:
    """Put a table first among a player's recent ones."""
    return _keep_latest(keys.RECENT_TABLES % player, table_id, now, KEEP.recent_tables)


def _keep_latest(key: str, member: str, now: int, most: int) -> Iterable[Write]:
    return ("ZADD", key, now, member), ("ZREMRANGEBYRANK", key, 0, -most - 1)
