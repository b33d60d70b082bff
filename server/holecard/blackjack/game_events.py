"""The events of a round, as viewers get them. They are plain dicts at run time."""

from typing import Annotated, Any, Literal, NotRequired, TypedDict

from msgspec import Meta

from holecard.blackjack.moves import Move

# `sent_as` gives the exact type of a value that the server holds more loosely. The page's types follow it.
MoveName = Annotated[str, Meta(extra={"sent_as": Move})]
# Any event of a game or a table, once it has been told.
Event = dict[str, Any]


class BetEvent(TypedDict):
    """A seat's bet is now `amount`, with the `side` bets if it has any, on `box` if there are several."""

    type: Literal["bet"]
    seat: int
    amount: int
    side: NotRequired[dict[str, int]]
    box: NotRequired[int]


class SealedEvent(TypedDict):
    """A seat has chosen a move or a bet, which stays hidden until all have."""

    type: Literal["sealed"]
    seat: int


class BeatEvent(TypedDict):
    """A party's beat ends, counted from 1 in its round. Its moves follow, and then its cards."""

    type: Literal["beat"]
    beat: int


class SideWinEvent(TypedDict):
    """A seat's side bet has hit. `amount` is what it will win when the round is paid."""

    type: Literal["side_win"]
    seat: int
    bet: str
    hit: str
    amount: int


class CardEvent(TypedDict):
    """A card for a seat's hand, which then has this `total`."""

    type: Literal["card"]
    seat: int
    hand: int
    card: str
    total: int


class DealerCardEvent(TypedDict):
    """`card` is `None` for the hole card, and `total` until the dealer plays."""

    type: Literal["dealer_card"]
    card: str | None
    total: int | None


class RevealEvent(TypedDict):
    """The hole card is turned."""

    type: Literal["reveal"]
    card: str
    total: int


class MoveEvent(TypedDict):
    """A decision on a seat's hand."""

    type: Literal["move"]
    seat: int
    hand: int
    move: MoveName


class SettleEvent(TypedDict):
    """What a seat's round came to."""

    type: Literal["settle"]
    seat: int
    net: int


class DealerActionEvent(TypedDict):
    """The dealer shuffles, or looks at the hole card."""

    type: Literal["shuffle", "shuffle_discards", "peek"]


GameEvent = (
    BetEvent
    | SealedEvent
    | BeatEvent
    | SideWinEvent
    | CardEvent
    | DealerCardEvent
    | RevealEvent
    | MoveEvent
    | SettleEvent
    | DealerActionEvent
)
