"""Which worker runs which table. A lease gives progress; the commit's `seq` check gives safety."""

import msgspec

from holecard.store import keys
from holecard.store.codes import Codes
from holecard.store.formats.table_encoding import Fields, state_fields
from holecard.store.formats.versions import DamagedTable, NewerTable
from holecard.store.redis.connections import pairs
from holecard.store.redis.database import Database
from holecard.table.dealing.clock_changes import LONGEST_WAIT_MS

LEASE_MS = 1_500
_MOST_PER_SWEEP = 500


class Superseded(Exception):
    """The lease has lapsed, or the table has moved on without this owner."""


class TableGone(Exception):
    """The table has expired."""


class Claimed(msgspec.Struct):
    """The table is ours, as of its last commit. `trusted` shoes were drawn in the present `epoch`."""

    seq: int
    fields: Fields
    codes: Codes
    epoch: int
    trusted: bool


class Taken(msgspec.Struct):
    """Another live worker runs the table."""

    lease: str


def worker_of(lease: str) -> str:
    """The worker that holds a lease, whose name is the worker's, a dot and a number."""
    return lease.partition(".")[0]


async def take_lease(database: Database, lease: str) -> None:
    """Start a lease under a name never used before."""
    await database.run("lease", "take", lease, LEASE_MS)


async def renew_lease(database: Database, lease: str) -> bool:
    """Extend a lease. `False` means that it has lapsed for good."""
    return bool(await database.run("lease", "renew", lease, LEASE_MS))


async def check_writable(database: Database) -> None:
    """Raise `StoreUnavailable` if Redis would refuse a write, without making one."""
    await renew_lease(database, "nobody")


async def end_lease(database: Database, lease: str) -> None:
    """Hand all of a lease's tables to whoever sweeps next."""
    await database.call("DEL", keys.LEASE % lease)


async def claim(database: Database, table_id: str, lease: str) -> Claimed | Taken:
    """Own a table if no live worker does. Raises `Superseded`, `TableGone` or `StoreFault`."""
    match await database.run("claim", table_id, lease, keys.FORMAT):
        case [b"claimed", seq, fields, bytes(code), bytes(watch_code), epoch, trusted] if seq.isdigit():
            codes = Codes(code.decode(), watch_code.decode())
            return Claimed(int(seq), state_fields(pairs(fields)), codes, int(epoch), bool(trusted))
        case [b"claimed", *_]:
            raise DamagedTable("the table lacks its seq or a code")
        case [b"newer", version]:
            raise NewerTable(version)
        case [b"taken", owner]:
            return Taken(owner.decode())
        case [b"missing"]:
            raise TableGone
        case _:
            raise Superseded


async def release(database: Database, table_id: str, lease: str, *, not_before: int | None = None) -> None:
    """Stop owning a table and, with `not_before`, put its next deadline off."""
    await database.run("release", table_id, lease, *([] if not_before is None else [not_before]))


async def sweep(database: Database, lease: str, now: int) -> tuple[set[str], int]:
    """The tables that are due or orphaned, and the longest silence of another live lease, in ms."""
    silence_ms, found = await database.run(
        "sweep", lease, now, _MOST_PER_SWEEP, now + LONGEST_WAIT_MS, LEASE_MS
    )
    return {table_id.decode() for table_id in found}, silence_ms
