"""Who sits where, and what they are being asked."""

import msgspec

from holecard.table.movers import PERSON, Mover, mover_of
from holecard.table.state.avatar import Avatar


class Turn(msgspec.Struct, omit_defaults=True):
    """One decision that a seat has to make by `deadline`."""

    id: int
    deadline: int
    # While it is hurried for being away: the deadline that it gets back by returning.
    deadline_if_back: int | None = None


class SealedBet(msgspec.Struct, frozen=True, omit_defaults=True):
    """A bet, and its `box` of several, that nobody else may know until the deal."""

    amount: int
    side: dict[str, int]
    box: int | None = None


class Seat(msgspec.Struct, omit_defaults=True):
    """Whoever has a seat. Their chips and cards are the game's `Player` of the same number."""

    player: str
    name: str
    active_at: int
    bot: bool = False
    away: bool = False
    # Away by choice, which finishing the hand in play does not undo.
    sitting_out: bool = False
    leaving: bool = False
    # Bought while a hand was in play, so they cannot pay for its double or split.
    pending_chips: int = 0
    turn: Turn | None = None
    # The last round in which it came late to the betting, and so was waited for or, at a party, excused.
    waited_for_in: int = 0
    sealed_bet: SealedBet | None = None
    # Whether their chips are money. They are not in a contest, nor after one until they buy in again.
    bought_in: bool = True
    avatar: Avatar | None = None
    # When their page last said `here`, which shows that they could be the host but not that they play.
    seen_at: int = 0
    # An index into the contest's teams.
    team: int | None = None

    @property
    def mover(self) -> Mover:
        """Where its bets and moves come from."""
        return mover_of(self.player) if self.bot else PERSON


class Waiting(msgspec.Struct):
    """Someone in the queue and, once a seat is free for them, how long it is held."""

    player: str
    name: str
    held_until: int | None = None
    buy_in: int | None = None
