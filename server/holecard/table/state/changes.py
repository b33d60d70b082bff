"""What one step of a table did, for the store to commit along with the table."""

from typing import Literal

import msgspec

from holecard.blackjack.game_events import Event
from holecard.blackjack.money import DOLLAR
from holecard.table.state.played_round import PlayedRound
from holecard.table.state.shoe_seed import RetiredShoe

STARTING_BANKROLL = 10_000 * DOLLAR
REFILL = STARTING_BANKROLL

ResultKind = Literal["contest", "night"]


class Movement(msgspec.Struct, frozen=True):
    """Money that changes sides.

    `buy_in`: bankroll to stack. `cash_out`: stack to bankroll. `round`: house to stack, or back if
    negative. `refill`: new money to the bankroll, if the player has less than `only_below` in all.
    """

    kind: Literal["buy_in", "cash_out", "round", "refill"]
    player: str
    amount: int
    only_below: int = 0
    blackjack: bool = False


class Holding(msgspec.Struct, frozen=True):
    """All the `chips` that a player has at one table, and how many of them are `staked`."""

    chips: int
    staked: int


class Touched(msgspec.Struct):
    """The parts of a table that a step may have changed, beside its few settings and counters."""

    seats: set[int] = set()
    # The entrants, and all else that viewers see of a contest.
    places: bool = False
    shoe: bool = False
    seeds: bool = False
    avatars: bool = False
    # How many moves the round had before.
    earlier_moves: int = 0


class Changes(msgspec.Struct):
    """A step's events for the viewers and movements for the bank, each in order."""

    events: list[Event] = []
    movements: list[Movement] = []
    # What the ledger should call these players from now on.
    names: dict[str, str] = {}
    new_invite: bool = False
    # For the history.
    played: PlayedRound | None = None
    retired: RetiredShoe | None = None
    # What has just ended, with a result to keep under the table's `result`.
    ended: ResultKind | None = None
    # Those who gave the table their own name. The store refuses the step if one has been deleted.
    introduced: list[str] = []
    # Amounts by player that do not move yet. The store refuses the step if a bankroll is short of one.
    must_afford: dict[str, int] = {}
    # Only these parts are built, compared and stored again. With `None`, all are.
    touched: Touched | None = None
