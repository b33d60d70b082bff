"""The check that all money adds up: for each player, for each table, and between the two."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from holecard.blackjack.money import dollars
from holecard.store import keys
from holecard.store.errors import StoreFault
from holecard.store.history.running_totals import (
    PlayerBooks,
    TableBooks,
    on_table,
    read_player_books,
    read_table_books,
)
from holecard.store.redis.database import Database
from holecard.table import Holding
from holecard.table.formats import format_of
from holecard.table.movers import mover_of
from holecard.table.state.changes import REFILL, STARTING_BANKROLL

_NOTHING = Holding(chips=0, staked=0)


@dataclass
class Audit:
    """What was checked, where the money is, and each thing that does not add up."""

    players: int = 0
    tables: int = 0
    granted: int = 0
    in_bankrolls: int = 0
    on_tables: int = 0
    won_by_house: int = 0
    faults: list[str] = field(default_factory=list)


async def audit(database: Database) -> Audit:
    """Check every player and table. It only reads, and is right while tables play."""
    found = Audit()
    for player in await database.ids(keys.PLAYER):
        try:
            books = await read_player_books(database, player)
        except (StoreFault, ValueError, TypeError) as error:
            found.players += 1
            found.faults.append(f"Player {player} cannot be read: {error}.")
            continue
        found.players += not books.deleted
        found.granted += books.granted
        found.in_bankrolls += books.bankroll
        found.on_tables += sum(holding.chips for holding in books.holdings.values())
        found.won_by_house -= books.net
        found.faults += [f"Player {player} {fault}." for fault in _player_faults(books)]
    for table_id in await database.ids(keys.TABLE):
        try:
            table_books = await read_table_books(database, table_id)
        except (StoreFault, ValueError, TypeError) as error:
            found.faults.append(f"Table {table_id} cannot be read: {error}.")
            continue
        if table_books:
            found.tables += 1
            found.faults += [f"Table {table_id}: {fault}." for fault in _table_faults(table_books)]
    return found


def _player_faults(books: PlayerBooks) -> Iterator[str]:
    has = books.bankroll + sum(holding.chips for holding in books.holdings.values())
    if has != books.granted + books.net:
        yield f"has {dollars(has)}, but grants and winnings come to {dollars(books.granted + books.net)}"
    if books.granted != STARTING_BANKROLL + books.refills * REFILL:
        yield f"was granted {dollars(books.granted)}, which is not a bankroll and {books.refills} refills"
    if books.bankroll < 0:
        yield f"has a bankroll of {dollars(books.bankroll)}"
    for table_id in books.missing_tables:
        yield f"has chips at table {table_id}, which has no record of them"


def _table_faults(books: TableBooks) -> Iterator[str]:
    seated = books.table.holdings()
    for player in sorted(seated.keys() | books.ledger.keys()):
        totals, holding = books.ledger.get(player, Counter()), seated.get(player, _NOTHING)
        due = on_table(totals)
        if holding.chips != due:
            yield f"player {player} has {dollars(holding.chips)} in chips, but the ledger says {dollars(due)}"
        if mover_of(player).has_account and holding != (own := books.holdings.get(player, _NOTHING)):
            yield f"player {player} has {_in_words(holding)}, but their account says {_in_words(own)}"
    if books.house != (lost := -sum(totals["round"] for totals in books.ledger.values())):
        yield f"the house has won {dollars(books.house)}, but the players have lost {dollars(lost)}"
    yield from format_of(books.table).faults()
    for player in books.missing_players:
        if mover_of(player).has_account:
            yield f"player {player} has no account"


def _in_words(holding: Holding) -> str:
    return f"{dollars(holding.chips)} with {dollars(holding.staked)} staked"
