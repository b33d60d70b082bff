"""Why the solver's best move is best, for a beginner. A reason never chooses the move."""

from collections.abc import Iterator
from enum import StrEnum

import msgspec

from holecard.blackjack import Move
from holecard.odds.question import ACE, ALL_POINTS, TEN, Answer, Question, hand_of

# In first bets. It is well above the error of a split's value.
NEAR_TIE = 0.01
# From a full shoe the dealer busts at least 35% of the time with 2 to 6 showing, and otherwise at most 27%.
_OFTEN_BUSTS = 0.3
_WEAK_UPCARDS = range(2, 7)
_STRONG_TOTALS = range(19, 22)


class Reason(StrEnum):
    """What a hint says before its move."""

    EITHER = "either"
    CARDS_LEFT = "cards_left"
    LONG_RUN = "long_run"
    DEALER_WEAK = "dealer_weak"
    DEALER_STRONG = "dealer_strong"
    STRONG_HAND = "strong_hand"
    GOOD_ENOUGH = "good_enough"
    LIKELY_BUST = "likely_bust"
    UNLIKELY_BUST = "unlikely_bust"
    CANNOT_BUST = "cannot_bust"
    SOFT_HAND = "soft_hand"
    GOOD_START = "good_start"
    TWO_ACES = "two_aces"
    TWO_EIGHTS = "two_eights"
    TWO_HANDS = "two_hands"
    LIKELY_LOSS = "likely_loss"
    FEW_TENS = "few_tens"
    MANY_TENS = "many_tens"
    KEEP_BLACKJACK = "keep_blackjack"


class Advice(msgspec.Struct, frozen=True):
    """An answer with its reason. `also` is the runner-up, where that is within `NEAR_TIE` of the best."""

    answer: Answer
    reason: Reason
    also: Move | None = None


class Grading(msgspec.Struct, frozen=True):
    """How to judge each move of a decision. `level` are within `NEAR_TIE` of the best, the better first."""

    best: Move
    reason: Reason
    level: list[Move]
    charted: Move


def explain(question: Question, answer: Answer, charted: Move) -> Advice:
    """`charted` is the basic-strategy chart's move. Only another is called unusual."""
    others = {move: value for move, value in answer.values.items() if move is not answer.best}
    runner_up = max(others, key=others.__getitem__, default=None)
    if runner_up and answer.values[answer.best] - others[runner_up] < NEAR_TIE:
        return Advice(answer, Reason.EITHER, runner_up)
    if answer.best is not charted and not question.insuring:
        return Advice(answer, Reason.CARDS_LEFT)
    true_reasons = (reason for reason, is_true in _reasons_for(question, answer) if is_true)
    return Advice(answer, next(true_reasons, Reason.LONG_RUN))


def is_even_money(question: Question) -> bool:
    """Whether insuring comes to a sure win of one bet."""
    is_blackjack = hand_of(question.hand).is_blackjack
    return question.insuring and is_blackjack and question.rules.blackjack_pays == "3:2"


def _reasons_for(question: Question, answer: Answer) -> Iterator[tuple[Reason, bool]]:
    """Those that speak for the best move, the most telling first, and whether each is true here."""
    hand, held = hand_of(question.hand), question.hand
    shows_weak, often_busts = question.up in _WEAK_UPCARDS, answer.dealer["bust"] >= _OFTEN_BUSTS
    is_weak, is_strong = shows_weak and often_busts, not shows_weak and not often_busts
    totals = [(hand_of((*held, points)).total, chance) for points, chance in _next_card(question)]
    bust = sum(chance for total, chance in totals if total > 21)
    match answer.best:
        case Move.STAND:
            yield Reason.STRONG_HAND, hand.total in _STRONG_TOTALS
            yield Reason.DEALER_WEAK, is_weak
            yield Reason.LIKELY_BUST, bust > 1 / 2
            yield Reason.GOOD_ENOUGH, hand.total >= 17 and answer.values[Move.STAND] > 0
        case Move.HIT:
            yield Reason.SOFT_HAND, hand.is_soft
            yield Reason.CANNOT_BUST, hand.total <= 11
            yield Reason.DEALER_STRONG, is_strong
            yield Reason.UNLIKELY_BUST, bust < 1 / 2
        case Move.DOUBLE:
            strong = sum(chance for total, chance in totals if total in _STRONG_TOTALS)
            yield Reason.GOOD_START, hand.total in (10, 11) and strong > 1 / 3
            yield Reason.DEALER_WEAK, is_weak
        case Move.SPLIT:
            yield Reason.TWO_ACES, held[0] == ACE
            yield Reason.TWO_EIGHTS, held[0] == 8
            yield Reason.DEALER_WEAK, is_weak
            yield Reason.TWO_HANDS, True
        case Move.SURRENDER:
            # Playing on is worth less than half a bet lost, so it loses more often than not.
            yield Reason.LIKELY_LOSS, True
        case Move.INSURE:
            yield Reason.MANY_TENS, True
        case Move.DECLINE:
            yield Reason.KEEP_BLACKJACK, is_even_money(question)
            yield Reason.FEW_TENS, True


def _next_card(question: Question) -> Iterator[tuple[int, float]]:
    """The chance of each card. A peek that found no blackjack rules one kind out of the hole."""
    counts = dict(zip(ALL_POINTS, question.unseen, strict=True))
    has_peeked = question.rules.hole_card and question.up in (ACE, TEN) and not question.insuring
    in_hole = counts | {ACE + TEN - question.up: 0} if has_peeked else counts
    for points, count in counts.items():
        yield points, (count - in_hole[points] / sum(in_hole.values())) / (sum(question.unseen) - 1)
