"""Someone's chips and hands at a table."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from holecard.blackjack.hand import BlackjackHand, judge
from holecard.blackjack.money import check_whole_dollars, dollars
from holecard.blackjack.outcome import Outcome, winnings
from holecard.blackjack.rules import Rules
from holecard.blackjack.side_bets import PAYS, check_side_bets, hit_of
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
    # The side bets by name and, from the deal, the kind of hit that each winning one made.
    side: dict[str, int] = field(default_factory=dict)
    side_hits: dict[str, str] = field(default_factory=dict)
    # The part of the insurance that the stack could not pay, and that the blackjack is sure to cover.
    insurance_owed: int = 0
    # The box that they last picked, at a party with several.
    box: int | None = None

    @property
    def staked(self) -> int:
        """The chips at risk: bets, side bets and insurance that are not settled yet."""
        if self.net is not None:
            return 0
        bets = sum([hand.bet for hand in self.hands]) or self.bet
        return bets + self.insurance - self.insurance_owed + sum(self.side.values())

    @property
    def open_hand(self) -> int | None:
        """The place of the first hand that is not finished."""
        for place, hand in enumerate(self.hands):
            if not hand.finished:
                return place
        return None

    def check_bet(self, amount: int, rules: Rules, side: Mapping[str, int] | None = None) -> None:
        """Refuse a first bet and side bets that are outside the limits or more than the player has."""
        check_whole_dollars("bad_amount", "A bet", amount, rules.min_bet, rules.max_bet, "bet")
        if side:
            if not rules.side_bets:
                raise Refusal("side_bets_off", "This table has no side bets.")
            check_side_bets(side, amount)
            amount += sum(side.values())
        chips = self.stack + self.staked
        if amount > chips:
            message = f"A bet of {dollars(amount)} is more than your {dollars(chips)} in chips."
            raise Refusal("not_enough_chips", message, amount=amount, chips=chips)

    def set_bet(self, amount: int, side: Mapping[str, int] | None = None) -> None:
        """Replace the first bet and the side bets."""
        self.stack += self.bet + sum(self.side.values())
        self.bet, self.side = amount, {name: side[name] for name in PAYS if name in side} if side else {}
        self.stack -= self.bet + sum(self.side.values())

    def judge_side_bets(self, upcard: Card) -> None:
        """Note which side bets hit, while the first two cards are still together."""
        first, second = self.hands[0]
        self.side_hits = {name: hit for name in self.side if (hit := hit_of(name, first, second, upcard))}

    def side_net(self, name: str) -> int:
        """What a side bet that has been judged wins or loses."""
        return self.side[name] * (PAYS[name][self.side_hits[name]] if name in self.side_hits else -1)

    def may_insure(self, rules: Rules) -> bool:
        """Whether they have the chips for it. Even money needs none, since it wins one bet either way."""
        return self.stack >= self.bet // 2 or (self.hands[0].is_blackjack and rules.blackjack_pays == "3:2")

    def insure(self) -> None:
        """Stake half the bet on a dealer blackjack."""
        self.insurance = self.bet // 2
        self.insurance_owed = max(0, self.insurance - self.stack)
        self.stack -= self.insurance - self.insurance_owed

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
        """Judge every hand and the insurance, and take back all stakes with what they won or lost."""
        if void:
            net, self.side_hits = 0, {}
        else:
            net = self.insurance * (2 if dealer.is_blackjack else -1) + sum(map(self.side_net, self.side))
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
        self.side, self.side_hits, self.insurance_owed = {}, {}, 0
        return cards
