"""The house's side of the table."""

from dataclasses import dataclass, field

from holecard.blackjack.hand import POINTS, BlackjackHand
from holecard.blackjack.rules import Rules
from holecard.cards import Card, Shoe

CARDS_PER_HAND = 6


@dataclass
class Dealer:
    """Keeps the shoe and a hand that it plays by fixed rules. Show `shown_cards`, never `hand`."""

    shoe: Shoe
    hand: BlackjackHand = field(default_factory=BlackjackHand)
    hole_card_down: bool = False

    @property
    def upcard(self) -> Card:
        """The first card, which everyone sees. There is none before the deal."""
        return self.hand.cards[0]

    @property
    def shown_cards(self) -> list[Card | None]:
        """The hand as the players see it, with `None` for a hole card."""
        return [self.upcard, None] if self.hole_card_down else list(self.hand)

    @property
    def peeks(self) -> bool:
        """Whether a hole card lies under an ace or a ten."""
        return self.hole_card_down and POINTS[self.upcard.rank] in (1, 10)

    def must_hit(self, rules: Rules) -> bool:
        """Whether the hand is below 17, or a soft 17 where the rules hit that."""
        total = self.hand.total
        return total < 17 or (total == 17 and self.hand.is_soft and rules.hit_soft_17)

    def is_short_for(self, hands: int) -> bool:
        """Whether the shoe has too few cards to deal so many hands and its own."""
        return len(self.shoe) < CARDS_PER_HAND * (hands + 1)

    def is_due_to_shuffle(self, rules: Rules) -> bool:
        """Whether the round emptied the shoe or left it low."""
        return self.shoe.ran_out or len(self.shoe) < rules.shuffle_below
