"""A hint in English. The page has the same sentences in its language files."""

from holecard.blackjack import Move
from holecard.blackjack.money import signed_dollars
from holecard.cards import Card
from holecard.odds.advice import Advice, Reason, is_even_money
from holecard.odds.question import Question, hand_of

REASON_WORDS = {
    Reason.EITHER: "Either is fine: {move} or {other}",
    Reason.CARDS_LEFT: "The cards left call for an unusual move: {move}",
    Reason.LONG_RUN: "Best in the long run: {move}",
    Reason.DEALER_WEAK: "The dealer’s {up} is weak: {move}",
    Reason.DEALER_STRONG: "The dealer’s {up} is strong: {move}",
    Reason.STRONG_HAND: "{total} is a strong hand: {move}",
    Reason.GOOD_ENOUGH: "{total} is good enough here: {move}",
    Reason.LIKELY_BUST: "A card would probably take you over 21: {move}",
    Reason.UNLIKELY_BUST: "Most cards will not take you over 21: {move}",
    Reason.CANNOT_BUST: "No card can take you over 21: {move}",
    Reason.SOFT_HAND: "Your ace can count 1, so a card is safe: {move}",
    Reason.GOOD_START: "One card often makes {total} a strong hand: {move}",
    Reason.TWO_ACES: "Each ace is a good start: {move}",
    Reason.TWO_EIGHTS: "16 is poor, and two 8s do better: {move}",
    Reason.TWO_HANDS: "Two hands do better than one here: {move}",
    Reason.LIKELY_LOSS: "You would probably lose, so save half: {move}",
    Reason.FEW_TENS: "Insurance loses in the long run: {move}",
    Reason.MANY_TENS: "Unusually many 10-point cards are left: {move}",
    Reason.KEEP_BLACKJACK: "Your blackjack wins more on average: {move}",
}
_RANKS = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}


def hint_in_words(question: Question, advice: Advice, upcard: Card) -> str:
    """Such as `20 is a strong hand: stand`."""
    return REASON_WORDS[advice.reason].format(
        move=_named(advice.answer.best, question),
        other=advice.also and _named(advice.also, question),
        up=_RANKS.get(upcard.rank, upcard.rank),
        total=hand_of(question.hand).total,
    )


def figures_in_words(question: Question, advice: Advice, bet: int) -> str:
    """What each move wins or loses on this bet, the best first."""
    values, best = advice.answer.values, advice.answer.best
    if is_even_money(question):
        # The solver prices the side bet alone. A sure win of one bet is held against the blackjack's worth.
        values = {Move.INSURE: 1, Move.DECLINE: 1 - values[Move.INSURE]}
    in_order = sorted(values, key=lambda move: (move is not best, -values[move]))
    figures = (f"{_named(move, question)} {signed_dollars(round(values[move] * bet))}" for move in in_order)
    return f"On average: {', '.join(figures)}"


def _named(move: Move, question: Question) -> str:
    if move is Move.INSURE and is_even_money(question):
        return "take even money"
    return "say no" if move is Move.DECLINE else move.value
