"""How a hand ends, and what that pays."""

from enum import StrEnum
from typing import Protocol

from holecard.blackjack.rules import BLACKJACK_PAYOUTS, Rules


class Outcome(StrEnum):
    """How a hand ended. Where several fit, the first listed counts."""

    VOID = "void"
    SURRENDER = "surrender"
    BUST = "bust"
    BLACKJACK = "blackjack"
    DEALER_BLACKJACK = "dealer_blackjack"
    PUSH = "push"
    TWENTY_ONE = "twenty_one"
    DEALER_BUST = "dealer_bust"
    WIN = "win"
    LOSE = "lose"


class _Scored(Protocol):
    """What judging needs of a hand. A `BlackjackHand` holds its outcome, so it cannot be named here."""

    surrendered: bool

    @property
    def total(self) -> int: ...
    @property
    def is_bust(self) -> bool: ...
    @property
    def is_blackjack(self) -> bool: ...


def judge(hand: _Scored, dealer: _Scored) -> Outcome:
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


def winnings(outcome: Outcome, bet: int, rules: Rules) -> int:
    """What a bet gains or loses. Bets are whole dollars, so every division is exact."""
    match outcome:
        case Outcome.VOID | Outcome.PUSH:
            return 0
        case Outcome.SURRENDER:
            return -(bet // 2)
        case Outcome.BLACKJACK:
            paid, staked = BLACKJACK_PAYOUTS[rules.blackjack_pays]
            return bet * paid // staked
        case Outcome.TWENTY_ONE | Outcome.DEALER_BUST | Outcome.WIN:
            return bet
        case Outcome.BUST | Outcome.DEALER_BLACKJACK | Outcome.LOSE:
            return -bet
