"""The commit: the one way in which a stored table, or anyone's money, changes."""

import msgspec

from holecard.blackjack.money import dollars
from holecard.refusal import Refusal
from holecard.store import keys
from holecard.store.ownership import Superseded
from holecard.store.redis.database import Database
from holecard.table import Changes, Holding, Movement
from holecard.table.seat import is_bot


class Plan(msgspec.Struct, kw_only=True, omit_defaults=True):
    """What `commit.lua` checks and writes, besides the table and its diff."""

    table: str
    lease: str
    seq: int
    now: int
    name: str
    seated: int
    listed: bool
    movements: list[Movement]
    holdings: dict[str, str | None]
    names: dict[str, str]
    due_at: int | None = None
    command_key: str | None = None
    # The new code, the number of the invite that it is, and the players who keep it.
    new_invite: tuple[str, int, list[str]] | None = None


class Repeated(Exception):
    """This command was stored before, as of `seq`."""

    def __init__(self, seq: int) -> None:
        super().__init__(seq)
        self.seq = seq


def command_key(table_id: str, player: str, command_id: str) -> str:
    """Where a command is remembered. The player's own text comes last, so it cannot pose as another key."""
    return keys.COMMAND % (table_id, player, command_id)


def changed_holdings(before: dict[str, Holding], after: dict[str, Holding]) -> dict[str, str | None]:
    """Each person's holding that differs, as stored, and `None` for whoever has left."""
    changed: dict[str, str | None] = {player: None for player in before if player not in after}
    for player, holding in after.items():
        if holding != before.get(player) and not is_bot(player):
            changed[player] = f"{holding.chips} {holding.staked}"
    return changed


def read_holding(stored: bytes) -> Holding:
    """A holding as `changed_holdings` wrote it."""
    chips, staked = stored.split()
    return Holding(int(chips), int(staked))


async def commit(database: Database, plan: Plan, state: bytes, diff: bytes, changes: Changes) -> None:
    """Store and publish a step. After `Refusal`, `Repeated` or `Superseded`, nothing has changed."""
    history: list[bytes] = []
    if changes.played or changes.retired:
        history = [
            msgspec.json.encode(entry) if entry else b"" for entry in (changes.played, changes.retired)
        ]
    _raise_unless_done(await database.run("commit", msgspec.json.encode(plan), state, diff, *history))


async def confirm_refusal(database: Database, table_id: str, lease: str, seq: int, key: str) -> None:
    """Raise `Repeated` or `Superseded` if refusing the command at `key` would be wrong."""
    _raise_unless_done(await database.run("recall", table_id, lease, seq, key))


def _raise_unless_done(verdict: list[bytes | int]) -> None:
    match verdict:
        case [b"repeated", int(seq)]:
            raise Repeated(seq)
        case [b"superseded"]:
            raise Superseded
        case [b"not_enough_money", int(bankroll), int(amount)]:
            message = f"{dollars(amount)} is more than your bankroll of {dollars(bankroll)}."
            raise Refusal("not_enough_money", message)
        case [b"bet_open", int(staked)]:
            message = f"A refill waits until your {dollars(staked)} bet at another table is settled."
            raise Refusal("refill_refused", message)
        case [b"not_broke", int(worth), int(buy_in)]:
            raise Refusal(
                "refill_refused",
                f"A refill is for less than a {dollars(buy_in)} buy-in. "
                f"Your bankroll and your stacks at all tables come to {dollars(worth)}.",
            )
