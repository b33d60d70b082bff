"""The cards that someone holds."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from holecard.cards.card import Card


@dataclass(slots=True)
class Hand:
    """Cards in the order received. A game subclasses it to add its own scoring."""

    cards: list[Card] = field(default_factory=list)

    def add(self, card: Card) -> None:
        """Receive a card."""
        self.cards.append(card)

    def remove(self, card: Card) -> None:
        """Give a card up, or raise `ValueError` if it is not held."""
        if card not in self.cards:
            raise ValueError(f"The hand does not hold {card}.")
        self.cards.remove(card)

    def clear(self) -> list[Card]:
        """Give up every card, and return them."""
        cards, self.cards = self.cards, []
        return cards

    def __len__(self) -> int:
        return len(self.cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __str__(self) -> str:
        return " ".join(map(str, self.cards))
