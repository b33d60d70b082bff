"""What splitting is worth, if every hand splits again where it may and then follows one plan.

A hand that goes by its own cards alone is worth the same whenever it is played, so the other hands matter
only through their second cards: whether each was another of the pair. "It was not" is "it was anything" less
"it was", which leaves a sum over shoes that lack a few more of the pair's cards.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from holecard.blackjack import Move
from holecard.odds.dealer import Counts
from holecard.odds.draws import ROW_OF
from holecard.odds.question import ALL_POINTS, Question
from holecard.odds.tree import HIT, STAND, HandTree

_TWO_CARD_ROWS = [ROW_OF[points,] for points in ALL_POINTS]


class Split(NamedTuple):
    """The value of all the hands, the chance that one of them wins, and the most points that they draw.

    `value_once` is the value if no hand splits again.
    """

    value: float
    win: float
    most_drawn: int
    value_once: float


def split(question: Question) -> Split:
    """Split the question's pair."""
    rules, up, pair = question.rules, question.up, question.hand[0]
    unseen = np.array(question.unseen)
    tree = HandTree(rules, unseen, up, (pair,))
    plan = _plan(question, tree)
    stands_at, most_points = tree.reached(plan)
    most_hands = _most_hands(question)

    value, value_once, all_pair_cards = 0.0, 0.0, 1.0
    goes_on, win = tree.goes_on[0], tree.win_chance(plan)
    for lacking, (unpaired, paired) in enumerate(_weights(most_hands)):
        if lacking:
            all_pair_cards *= unseen[pair - 1] / max(unseen.sum(), 1)
            if not all_pair_cards:
                break
            unseen[pair - 1] -= 1
            tree = HandTree(rules, unseen, up, (pair,), only=stands_at)
        by_second_card = tree.chances[0] * tree.worth(plan)[_TWO_CARD_ROWS]
        if not lacking:
            value_once = 2 * by_second_card.sum()
        of_pair = by_second_card[pair - 1]
        value += all_pair_cards * (unpaired * (by_second_card.sum() - of_pair) + paired * of_pair)
    return Split(
        float(value / goes_on), win, most_hands * most_points - 2 * pair, float(value_once / goes_on)
    )


def _after_splitting(question: Question, second_card: int, times: int = 1) -> list[Move]:
    hands, spare_bets = question.hands + times, question.spare_bets - times
    return replace(question, hand=(question.hand[0], second_card), hands=hands, spare_bets=spare_bets).moves


def _plan(question: Question, tree: HandTree) -> Counts:
    moves = [_after_splitting(question, points) for points in ALL_POINTS]
    may_double = np.zeros(tree.rows, dtype=np.bool_)
    may_double[_TWO_CARD_ROWS] = [Move.DOUBLE in each for each in moves]
    _, plan = tree.best_play(may_double)
    plan[[row for row, each in zip(_TWO_CARD_ROWS, moves, strict=True) if Move.HIT not in each]] = STAND
    plan[0] = HIT
    return plan


def _most_hands(question: Question) -> int:
    pair, times = question.hand[0], 1
    while times <= question.unseen[pair - 1] and Move.SPLIT in _after_splitting(question, pair, times):
        times += 1
    return times + 1


@cache
def _weights(most_hands: int) -> list[tuple[int, int]]:
    """By how many more of the pair's cards the shoe lacks: how often a hand counts, unpaired and paired."""
    unpaired: Counter[int] = Counter()
    paired: Counter[int] = Counter()
    for pairs, others, unchecked in _second_cards(most_hands):
        for more in range(others + 1):
            sign = (-1) ** more
            paired[pairs + more] += sign * unchecked * comb(others, more)
            unpaired[pairs + more] += sign * unchecked * comb(others, more)
            if others:
                unpaired[pairs + more] += sign * others * comb(others - 1, more)
    deepest = max(lacking for lacking in unpaired if unpaired[lacking] or paired[lacking])
    return [(unpaired[lacking], paired[lacking]) for lacking in range(deepest + 1)]


def _second_cards(most_hands: int, pairs: int = 0, others: int = 0) -> Iterator[tuple[int, int, int]]:
    """Each way to go: second cards that split again, those that could not, and those dealt at the limit."""
    hands = 2 + pairs
    if hands in (most_hands, others):
        yield pairs, others, hands - others
    else:
        yield from _second_cards(most_hands, pairs + 1, others)
        yield from _second_cards(most_hands, pairs, others + 1)
