"""The chances of the dealer's final totals, for many shoes at once.

Every order of one set of cards is equally likely, so the dealer's thousands of ways to draw are grouped by
their cards. A group's chance is a product of counts, which in logarithms is a matrix product. Far
fewer are needed if the low cards and the high ones are taken apart, and multiplied afterwards.
"""

from collections import Counter
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController  # type: ignore[import-untyped]

from holecard.blackjack import Dealer, Rules
from holecard.cards import Shoe
from holecard.odds.question import ALL_POINTS, hand_of

Floats = NDArray[np.float64]
Counts = NDArray[np.int64]

FINALS = ("17", "18", "19", "20", "21", "blackjack", "bust")
BLACKJACK, BUST = FINALS.index("blackjack"), FINALS.index("bust")

# Stands for a count of 0, whose logarithm would put NaN into the product.
_NONE_LEFT = 1e-25
# Keeps the product within the processor's cache.
_SHOES_AT_ONCE = 24
# Aces to threes with the size, and the other cards.
_PIECES = ((0, 1, 2, 10), range(3, 10))
_THREADS = ThreadpoolController()


class _Piece(NamedTuple):
    # Some of an ending's eleven numbers, whose values many endings share. For each such pattern, the
    # factors that it has; and for each ending, its pattern.
    has_factor: Floats
    pattern: Counts


class _Endings(NamedTuple):
    # For each ending: its ten counts and then its size, and its number of orders under its final total.
    drawn: Counts
    orders: Floats
    # For each factor: which of those eleven it is about, and how many went before.
    column: Counts
    taken: Counts
    pieces: list[_Piece]


def final_chances(up: int, shoes: Counts, rules: Rules) -> Floats:
    """For each shoe, the chances of `FINALS`, before any peek."""
    endings = _endings(up, rules.hit_soft_17)
    possible = (endings.drawn[:, :-1] <= shoes.max(axis=0)).all(axis=1)
    pieces = [(piece.has_factor, piece.pattern[possible]) for piece in endings.pieces]
    orders = endings.orders[possible]
    left = np.column_stack([shoes, shoes.sum(axis=1)])[:, endings.column] - endings.taken
    is_divisor = endings.column == len(ALL_POINTS)
    factors = np.log(np.maximum(left, np.where(is_divisor, 1, _NONE_LEFT))) * np.where(is_divisor, -1, 1)
    chances = np.empty((len(shoes), len(FINALS)))
    # On a busy machine, BLAS's threads wait for each other and make these small products fifty times slower.
    with _THREADS.limit(limits=1):
        for first in range(0, len(shoes), _SHOES_AT_ONCE):
            rows = slice(first, first + _SHOES_AT_ONCE)
            product, *others = [
                np.exp(has @ factors[rows].T).take(pattern, axis=0) for has, pattern in pieces
            ]
            for other in others:
                product *= other
            chances[rows] = product.T @ orders
    return chances


@cache
def _endings(up: int, hit_soft_17: bool) -> _Endings:
    ended = _ways_to_end(up, Rules(hit_soft_17=hit_soft_17))
    drawn = np.array([[*map(cards.count, ALL_POINTS), len(cards)] for cards in ended])
    orders = np.zeros((len(ended), len(FINALS)))
    for row, (cards, ways) in enumerate(ended.items()):
        hand = hand_of((up, *cards))
        final = BUST if hand.is_bust else BLACKJACK if hand.is_blackjack else FINALS.index(str(hand.total))
        orders[row, final] = ways
    factors = [(column, taken) for column, most in enumerate(drawn.max(axis=0)) for taken in range(most)]
    column, taken = np.array(factors).T
    pieces = []
    for own in _PIECES:
        patterns, pattern = np.unique(
            drawn * np.isin(range(drawn.shape[1]), own), axis=0, return_inverse=True
        )
        pieces.append(_Piece((patterns[:, column] > taken).astype(np.float64), pattern.ravel()))
    return _Endings(drawn, orders, column, taken, pieces)


def _ways_to_end(up: int, rules: Rules) -> Counter[tuple[int, ...]]:
    dealer = Dealer(Shoe(cards=[]))
    drawing: Counter[tuple[int, ...]] = Counter({(): 1})
    ended: Counter[tuple[int, ...]] = Counter()
    while drawing:
        longer: Counter[tuple[int, ...]] = Counter()
        for cards, ways in drawing.items():
            dealer.hand = hand_of((up, *cards))
            if not dealer.must_hit(rules):
                ended[cards] = ways
                continue
            for points in ALL_POINTS:
                longer[tuple(sorted((*cards, points)))] += ways
        drawing = longer
    return ended
