"""A face-down pile to draw from."""

from collections import deque
from collections.abc import Iterable, Iterator
from random import SystemRandom
from typing import Any, Protocol

from holecard.cards.card import RANKS, SUITS, Card

STANDARD_CARDS = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
_PLACES = {card.code: place for place, card in enumerate(STANDARD_CARDS)}


class Shuffler(Protocol):
    """A `random.Random`, or a `KeyedShuffler`."""

    def shuffle(self, items: list[Any], /) -> None:
        """Reorder a list in place, every order as likely as the next."""


class OutOfCards(LookupError):
    """There is no card left to draw."""


class Deck:
    """Cards in order, top first: the standard 52, unshuffled, unless others are given.

    Shuffles draw on the operating system's cryptographic source unless handed a `random`.
    """

    def __init__(self, cards: Iterable[Card] = STANDARD_CARDS, *, random: Shuffler | None = None) -> None:
        self._cards = deque(cards)
        self.random: Shuffler = random or SystemRandom()

    def shuffle(self) -> None:
        """Put the cards in an order picked evenly from all possible ones."""
        # From the standard order, so that the result depends on nothing but the cards and the randomness.
        cards = sorted(self._cards, key=lambda card: _PLACES[card.code])
        self.random.shuffle(cards)
        self._cards = deque(cards)

    def draw(self) -> Card:
        """Take the top card, or raise `OutOfCards`."""
        if not self._cards:
            raise OutOfCards("There is no card left to draw.")
        return self._cards.popleft()

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)
