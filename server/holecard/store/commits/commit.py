"""The commit: the one way in which a stored table, or anyone's money, changes."""

from itertools import chain

import msgspec

from holecard.store import keys
from holecard.store.commits.ownership import Superseded
from holecard.store.commits.plan import CommandSending, Plan
from holecard.store.formats.table_encoding import Fields
from holecard.store.redis.database import Database

# The name under which a transfer is blocked when its source's funds do not cover it.
OVERDRAFT = "overdraft"


class Repeated(Exception):
    """This command, or one of these, was stored before, as of `seq`."""

    def __init__(self, seq: int) -> None:
        super().__init__(seq)
        self.seq = seq


class RefusedBefore(Exception):
    """This copy of a command, or a later one, was answered with `error`, which promised no change."""

    def __init__(self, error: bytes) -> None:
        super().__init__()
        self.error = error


class Blocked(Exception):
    """The `guard` of this name stopped a transfer, having `found` a sum on the wrong side of its `bound`."""

    def __init__(self, guard: str, found: int, bound: int) -> None:
        super().__init__(guard, found, bound)
        self.guard, self.found, self.bound = guard, found, bound


def command_key(table_id: str, player: str, command_id: str) -> str:
    """Where a command is remembered. The player's own text comes last, so it cannot pose as another key."""
    return keys.COMMAND % (table_id, player, command_id)


def refusal_key(table_id: str, player: str, command_id: str) -> str:
    """Where a command's refusal is remembered."""
    return keys.REFUSAL % (table_id, player, command_id)


async def commit(database: Database, plan: Plan, fields: Fields, diff: bytes) -> None:
    """Store a step whole, with the `fields` of the table that it has changed, and publish its diff.

    After `Blocked`, `Repeated`, `RefusedBefore`, `Superseded` or `StoreFault`, nothing has changed.
    """
    _raise_unless_done(await database.run("commit", msgspec.json.encode(plan), diff, *chain(*fields.items())))


async def confirm_refusal(
    database: Database,
    table_id: str,
    lease: str,
    seq: int,
    key: str,
    copy: CommandSending | None = None,
    error: bytes = b"",
) -> None:
    """Raise `Repeated` or `Superseded` if refusing the command at `key` would be wrong.

    Otherwise `error` is kept as the answer to `copy`, and to any earlier one that is still on its way.
    """
    kept = (copy.refusal_key, copy.number, error) if copy else ()
    _raise_unless_done(await database.run("refuse", table_id, lease, seq, key, *kept))


def _raise_unless_done(verdict: list[bytes | int]) -> None:
    match verdict:
        case [b"repeated", int(seq)]:
            raise Repeated(seq)
        case [b"refused", bytes(error)]:
            raise RefusedBefore(error)
        case [b"superseded"]:
            raise Superseded
        case [b"blocked", bytes(guard), int(found), int(bound)]:
            raise Blocked(guard.decode(), found, bound)
