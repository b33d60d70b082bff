"""One playing card."""

from __future__ import annotations

from typing import Final

RANKS = tuple("A23456789TJQK")
SUITS = tuple("SHDC")

_SYMBOLS = dict(zip(SUITS, "♠♥♦♣", strict=True))
# Phones type a suit with an invisible emoji or text selector after it.
_TYPED_SUITS = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", "\ufe0e\ufe0f")


class Card:
    """A rank and a suit. Its worth is up to the game; its `code` is both, as in `TD`."""

    __slots__ = ("code", "rank", "suit")

    def __init__(self, rank: str, suit: str) -> None:
        if rank not in RANKS or suit not in SUITS:
            raise ValueError(
                f"No card has rank {rank!r} and suit {suit!r}: "
                f"ranks are {' '.join(RANKS)} and suits are {' '.join(SUITS)}."
            )
        self.rank: Final = rank
        self.suit: Final = suit
        self.code: Final = rank + suit

    @classmethod
    def parse(cls, text: str) -> Card:
        """Read a card as people type it: `TH`, `10h` or `t♥`."""
        code = "".join(text.split()).translate(_TYPED_SUITS).upper().replace("10", "T")
        if len(code) != 2 or code[0] not in RANKS or code[1] not in SUITS:
            raise ValueError(
                f"{text[:20]!r} is not a card: give a rank (A, 2 to 10, T, J, Q, K) "
                "and a suit (S, H, D, C or its symbol), such as AS or 10h."
            )
        return cls(code[0], code[1])

    @property
    def is_red(self) -> bool:
        """Whether it is a heart or a diamond."""
        return self.suit in "HD"

    @property
    def label(self) -> str:
        """The card as printed on its corner: `10♦`."""
        return self.rank.replace("T", "10") + _SYMBOLS[self.suit]

    def __str__(self) -> str:
        return self.code

    def __repr__(self) -> str:
        return f"Card({self.rank!r}, {self.suit!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Card) and self.code == other.code

    def __hash__(self) -> int:
        return hash(self.code)
