"""Several decks dealt as one, with a tray for the discards."""

from collections.abc import Iterable

from holecard.cards.card import Card
from holecard.cards.deck import STANDARD_CARDS, Deck, Shuffler


class Shoe(Deck):
    """`decks` decks shuffled together or, given `cards`, just those in that order."""

    def __init__(
        self, decks: int = 1, *, cards: Iterable[Card] | None = None, random: Shuffler | None = None
    ) -> None:
        if decks < 1:
            raise ValueError(f"A shoe holds 1 deck or more, not {decks}.")
        super().__init__(STANDARD_CARDS * decks if cards is None else cards, random=random)
        self.decks = decks
        self.discards: list[Card] = []
        self.ran_out = False
        if cards is None:
            self.shuffle()

    def discard(self, cards: Iterable[Card]) -> None:
        """Take played cards back. They stay out of play until the next shuffle."""
        self.discards.extend(cards)

    def shuffle(self) -> None:
        """Shuffle the discards in with the cards that are left."""
        self._cards.extend(self.discards)
        self.discards.clear()
        self.ran_out = False
        super().shuffle()

    def draw(self) -> Card:
        """Take the top card. An empty shoe goes on with its discards, shuffled, and sets `ran_out`."""
        if not self._cards:
            self.shuffle()
            self.ran_out = True
        return super().draw()
