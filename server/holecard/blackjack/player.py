"""Someone's chips and hands at a table."""

from dataclasses import dataclass, field

from holecard.blackjack.hand import BlackjackHand
from holecard.blackjack.money import check_whole_dollars, dollars
from holecard.blackjack.outcome import Outcome, judge, winnings
from holecard.blackjack.rules import Rules
from holecard.cards import Card
from holecard.refusal import Refusal


@dataclass(slots=True)
class Player:
    """A stack of chips and what it has staked. It moves the chips; `Game` says when it may.

    `stack` leaves out what is staked, `bet` is the round's first bet, and `net` is set once settled.
    """

    stack: int
    bet: int = 0
    hands: list[BlackjackHand] = field(default_factory=list)
    insurance: int = 0
    asked_to_insure: bool = False
    net: int | None = None

    @property
    def staked(self) -> int:
        """The chips at risk: bets and insurance that are not settled yet."""
        if self.net is not None:
            return 0
        staked = self.insurance
        for hand in self.hands:
            staked += hand.bet
        return staked or self.bet

    @property
    def open_hand(self) -> int | None:
        """The place of the first hand that is not finished."""
        for place, hand in enumerate(self.hands):
            if not hand.finished:
                return place
        return None

    def check_bet(self, amount: int, rules: Rules) -> None:
        """Refuse a first bet that is outside the limits or more than the player has."""
        check_whole_dollars("bad_amount", "A bet", amount, rules.min_bet, rules.max_bet, "bet")
        chips = self.stack + self.staked
        if amount > chips:
            message = f"A bet of {dollars(amount)} is more than your {dollars(chips)} in chips."
            raise Refusal("not_enough_chips", message, amount=amount, chips=chips)

    def set_bet(self, amount: int) -> None:
        """Replace the first bet."""
        self.stack += self.bet - amount
        self.bet = amount

    def insure(self) -> None:
        """Stake half the bet on a dealer blackjack."""
        self.insurance = self.bet // 2
        self.stack -= self.insurance

    def double(self, place: int) -> None:
        """Stake another bet on a hand."""
        self.stack -= self.bet
        self.hands[place].bet += self.bet

    def split(self, place: int) -> None:
        """Move a pair's second card to a new hand, right after it, with a bet of its own."""
        pair = self.hands[place]
        pair.from_split = True
        self.stack -= self.bet
        self.hands.insert(place + 1, BlackjackHand([pair.cards.pop()], bet=self.bet, from_split=True))

    def settle(self, dealer: BlackjackHand, rules: Rules, *, void: bool = False) -> None:
        """Judge every hand and the insurance, and take back the stakes with what they won or lost."""
        net = 0 if void else self.insurance * (2 if dealer.is_blackjack else -1)
        for hand in self.hands:
            hand.finished = True
            hand.outcome = Outcome.VOID if void else judge(hand, dealer)
            hand.net = winnings(hand.outcome, hand.bet, rules)
            net += hand.net
        self.stack += self.staked + net
        self.net = net

    def clear(self) -> list[Card]:
        """Forget a settled round, and give up its cards."""
        cards = [card for hand in self.hands for card in hand]
        self.hands, self.bet, self.insurance, self.net = [], 0, 0, None
        return cards
