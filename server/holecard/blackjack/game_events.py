"""The events of a round, as viewers get them. They are plain dicts at run time."""

from typing import Annotated, Literal, TypedDict

from msgspec import Meta

from holecard.blackjack.moves import Move

# `sent_as` gives the exact type of a value that the server holds more loosely. The page's types follow it.
MoveName = Annotated[str, Meta(extra={"sent_as": Move})]


class BetEvent(TypedDict):
    """A seat's bet is now `amount`."""

    type: Literal["bet"]
    seat: int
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


GameEvent = BetEvent | CardEvent | DealerCardEvent | RevealEvent | MoveEvent | SettleEvent | DealerActionEvent
