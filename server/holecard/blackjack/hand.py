"""A hand of cards, scored as blackjack scores it."""

from collections.abc import Iterable
from dataclasses import dataclass

from holecard.blackjack.outcome import Outcome
from holecard.cards import RANKS, Card, Hand

POINTS = {rank: min(place, 10) for place, rank in enumerate(RANKS, start=1)}


def score(cards: Iterable[Card]) -> tuple[int, bool]:
    """The best total, and whether it is soft: whether an ace in it still counts 11."""
    total, has_ace = 0, False
    for card in cards:
        points = POINTS[card.rank]
        total += points
        if points == 1:
            has_ace = True
    # Two aces at 11 would bust any hand, so at most one is raised.
    soft = has_ace and total <= 11
    return total + 10 * soft, soft


@dataclass(slots=True)
class BlackjackHand(Hand):
    """Cards with the bet that rides on them. `outcome` and `net` are set when the round is settled."""

    bet: int = 0
    from_split: bool = False
    surrendered: bool = False
    finished: bool = False
    outcome: Outcome | None = None
    net: int | None = None

    @property
    def total(self) -> int:
        """The highest total that does not bust, if there is one."""
        return score(self.cards)[0]

    @property
    def is_soft(self) -> bool:
        """Whether an ace counts 11."""
        return score(self.cards)[1]

    @property
    def is_bust(self) -> bool:
        """Whether it is over 21."""
        return self.total > 21

    @property
    def is_blackjack(self) -> bool:
        """Whether it is 21 on the first two cards of an unsplit hand."""
        return len(self.cards) == 2 and not self.from_split and self.total == 21

    @property
    def is_pair(self) -> bool:
        """Whether it is two cards of equal points."""
        return len(self.cards) == 2 and POINTS[self.cards[0].rank] == POINTS[self.cards[1].rank]

    @property
    def is_split_ace(self) -> bool:
        """Whether it began as one of a pair of aces."""
        return self.from_split and self.cards[0].rank == "A"

    @property
    def is_live(self) -> bool:
        """Whether the dealer has to draw to decide it."""
        return not (self.surrendered or self.is_bust or self.is_blackjack)


def judge(hand: BlackjackHand, dealer: BlackjackHand) -> Outcome:
    """The outcome of a finished hand against the dealer's finished hand."""
    if hand.surrendered:
        return Outcome.SURRENDER
    if hand.is_bust:
        return Outcome.BUST
    if hand.is_blackjack != dealer.is_blackjack:
        return Outcome.BLACKJACK if hand.is_blackjack else Outcome.DEALER_BLACKJACK
    if hand.total == dealer.total:
        return Outcome.PUSH
    if hand.total == 21:
        return Outcome.TWENTY_ONE
    if dealer.is_bust:
        return Outcome.DEALER_BUST
    return Outcome.WIN if hand.total > dealer.total else Outcome.LOSE
