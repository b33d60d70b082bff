"""How a hand ends, and what that pays."""

from enum import StrEnum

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
