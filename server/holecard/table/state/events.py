"""The events that a table adds to its game's. `Step.tell` takes each one's kind and details apart."""

from typing import Literal, TypedDict

from holecard.table.state.contest import ContestStatus

SeatKind = Literal["sit", "timeout", "sealed"]
ChipsKind = Literal["buy_in", "leave", "forfeit"]
PlayerKind = Literal["host", "removed", "idle", "deleted"]
BareKind = Literal["shuffle", "rules", "timers", "resume", "night_ended", "season", "closed"]


class SeatDetails(TypedDict):
    """Which seat."""

    seat: int


class ChipsDetails(SeatDetails):
    """Which seat, and how many chips."""

    amount: int


class PlayerDetails(TypedDict):
    """Who."""

    player: str


class NameDetails(PlayerDetails):
    """Who, and what they are called. They may have no seat to give their name."""

    name: str


class RefillDetails(NameDetails):
    """Who, and how much."""

    amount: int


class RoundDetails(TypedDict):
    """Which round."""

    round: int


class ShoeDetails(TypedDict):
    """Which shoe."""

    shoe: int


class ContestDetails(TypedDict):
    """The contest's status from now on, or `None` for cash play."""

    status: ContestStatus | None


class ContestEvent(ContestDetails):
    """A contest has opened, started, finished or closed."""

    type: Literal["contest"]


class SeatEvent(SeatDetails):
    """Someone sat down, ran out of time, or sealed a bet."""

    type: SeatKind


class ChipsEvent(ChipsDetails):
    """Chips came to a seat, left with its player, or were forfeited."""

    type: ChipsKind


class PlayerEvent(PlayerDetails):
    """Someone became the host, was removed, lost their seat for idling, or was deleted."""

    type: PlayerKind


class NameEvent(NameDetails):
    """Someone has a new name, or theirs is no longer hidden."""

    type: Literal["name"]


class RefillEvent(RefillDetails):
    """A bankroll was refilled."""

    type: Literal["refill"]


class RoundEvent(RoundDetails):
    """The betting has opened."""

    type: Literal["round"]


class RetireEvent(ShoeDetails):
    """A shoe deals no more, and can be checked."""

    type: Literal["retire"]


class BareEvent(TypedDict):
    """A new shoe, rules, timers or season; a restart after an outage; or the night's or the table's end."""

    type: BareKind


TableEvent = (
    SeatEvent
    | ChipsEvent
    | PlayerEvent
    | NameEvent
    | RefillEvent
    | RoundEvent
    | RetireEvent
    | ContestEvent
    | BareEvent
)
