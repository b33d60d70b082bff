"""The events that a table adds to its game's. They are plain dicts at run time."""

from typing import Literal, TypedDict

from holecard.table.state.audience import Votes
from holecard.table.state.contest import ContestStatus


class SeatEvent(TypedDict):
    """Someone sat down, or ran out of time."""

    type: Literal["sit", "timeout"]
    seat: int


class ChipsEvent(TypedDict):
    """Chips came to a seat, left with its player, or were forfeited or given in a contest."""

    type: Literal["buy_in", "leave", "forfeit", "top_up"]
    seat: int
    amount: int


class PlayerEvent(TypedDict):
    """Someone became the host, was removed, lost their seat for idling, or was deleted."""

    type: Literal["host", "removed", "idle", "deleted"]
    player: str


class NameEvent(TypedDict):
    """Someone has a new name, or theirs is no longer hidden."""

    type: Literal["name"]
    player: str
    name: str


class RefillEvent(TypedDict):
    """A bankroll was refilled. Its player may have no seat to give their name."""

    type: Literal["refill"]
    player: str
    name: str
    amount: int


class RoundEvent(TypedDict):
    """The betting has opened."""

    type: Literal["round"]
    round: int


class RetireEvent(TypedDict):
    """A shoe deals no more, and can be checked."""

    type: Literal["retire"]
    shoe: int


class ContestEvent(TypedDict):
    """A contest has opened, started or finished or, with no `status`, has closed."""

    type: Literal["contest"]
    status: ContestStatus | None


class LimitsEvent(TypedDict):
    """One of a contest's levels has begun."""

    type: Literal["limits"]
    min_bet: int
    max_bet: int


class VotesEvent(Votes):
    """The audience has acted, and what it did is not sealed."""

    type: Literal["votes"]


class BareEvent(TypedDict):
    """A new shoe, rules, timers or season; a restart after an outage; or the night's or the table's end."""

    type: Literal["shuffle", "rules", "timers", "resume", "night_ended", "season", "closed"]


TableEvent = (
    SeatEvent
    | ChipsEvent
    | PlayerEvent
    | NameEvent
    | RefillEvent
    | RoundEvent
    | RetireEvent
    | ContestEvent
    | LimitsEvent
    | VotesEvent
    | BareEvent
)
