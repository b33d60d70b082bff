"""The answer to one question."""

import numpy as np

from holecard.blackjack import Move, Rules
from holecard.odds.dealer import BLACKJACK, FINALS, final_chances
from holecard.odds.question import ACE, ALL_POINTS, TEN, Answer, Question, hand_of
from holecard.odds.splits import split
from holecard.odds.tree import DOUBLE, HIT, SAME_WORTH, STAND, HandTree
from holecard.refusal import Refusal

SURRENDER_VALUE = -0.5
_IN_A_PLAN = {Move.STAND: STAND, Move.HIT: HIT, Move.DOUBLE: DOUBLE}
# Of moves that are worth the same, the best is the first.
_PLAINEST_FIRST = (Move.STAND, Move.HIT, Move.DOUBLE, Move.SPLIT, Move.SURRENDER, Move.DECLINE, Move.INSURE)


def dealer_chances(rules: Rules, unseen: tuple[int, ...], up: int, *, peeked: bool) -> dict[str, float]:
    """The chance of each final total, `blackjack` and `bust`; with `peeked`, given no blackjack."""
    chances = final_chances(up, np.array([unseen]), rules)[0]
    if peeked:
        chances[BLACKJACK] = 0
        chances /= chances.sum()
    return dict(zip(FINALS, chances.round(15).tolist(), strict=True))


def insurance_value(unseen: tuple[int, ...]) -> float:
    """What half a bet on the dealer's blackjack is worth, at 2:1."""
    return (3 * unseen[TEN - 1] / sum(unseen) - 1) / 2


def solve(question: Question) -> Answer:
    """Raises `Refusal` if the hand has no move, or if the unseen cards might not finish the round."""
    rules, unseen, up = question.rules, question.unseen, question.up
    moves = sorted(question.moves, key=_PLAINEST_FIRST.index)
    if not moves:
        hand = hand_of(question.hand)
        what = "A blackjack" if hand.is_blackjack else "A bust" if hand.is_bust else "Under these rules, 21"
        raise Refusal("no_decision", f"{what} takes no turn, so there is no move to value.")
    _check_cards_last(question, 21 - sum(question.hand))
    peeked = rules.hole_card and up in (ACE, TEN) and not question.insuring
    if peeked and unseen[ACE + TEN - up - 1] == sum(unseen):
        raise Refusal("no_decision", "Every unseen card gives the dealer a blackjack.")
    dealer = dealer_chances(rules, unseen, up, peeked=peeked)
    if question.insuring:
        values = {Move.DECLINE: 0.0, Move.INSURE: insurance_value(unseen)}
        return Answer(values, best_of(values), None, dealer)

    tree = HandTree(rules, np.array(unseen), up, question.hand)
    hit, plan = tree.best_play()
    worth = values_at(tree, hit, 0)
    if Move.SPLIT in moves:
        worth[Move.SPLIT], win, most_drawn, split_once = split(question)
        _check_cards_last(question, most_drawn)
        # Tens can be worth splitting once and not again, and the value of always splitting would hide that.
        if split_once > max(worth[move] for move in moves):
            worth[Move.SPLIT] = split_once
    values = {move: worth[move] for move in moves}
    playing_on = best_of({move: value for move, value in values.items() if move is not Move.SURRENDER})
    if playing_on is not Move.SPLIT:
        plan[0] = _IN_A_PLAN[playing_on]
        win = tree.win_chance(plan)
    return Answer(values, best_of(values), win, dealer)


def values_at(tree: HandTree, hit: np.ndarray, row: int) -> dict[Move, float]:
    """What each move but a split would be worth at a row, legal or not."""
    scaled = {Move.STAND: tree.stand, Move.HIT: hit, Move.DOUBLE: tree.double}
    values = {move: float(by_row[row] / tree.goes_on[row]) for move, by_row in scaled.items()}
    return values | {Move.SURRENDER: SURRENDER_VALUE}


def best_of(values: dict[Move, float]) -> Move:
    """The move that is worth most."""
    enough = max(values.values()) - SAME_WORTH
    return next(move for move in _PLAINEST_FIRST if move in values and values[move] >= enough)


def _check_cards_last(question: Question, drawn: int) -> None:
    # The dealer still wants a card with 16 in all. And a last hit must find a card besides the hole card.
    needed = drawn + question.reserved + max(16 - question.up, TEN)
    if np.dot(question.unseen, ALL_POINTS) <= needed:
        count = sum(question.unseen)
        raise Refusal("too_few_cards", f"The unseen cards, {count} in all, might not finish the round.")
