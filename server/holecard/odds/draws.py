"""Every set of cards that a hand can draw without busting, as rows in order of their points."""

import numpy as np

from holecard.odds.question import ALL_POINTS

MOST_POINTS = 21


def _all_sets() -> list[tuple[int, ...]]:
    sets: list[tuple[int, ...]] = [()]
    for points in ALL_POINTS:
        sets = [
            cards + (points,) * copies
            for cards in sets
            for copies in range((MOST_POINTS - sum(cards)) // points + 1)
        ]
    return sorted(sets, key=sum)


_SETS = _all_sets()
ROW_OF = {cards: row for row, cards in enumerate(_SETS)}

COUNTS = np.array([[*map(cards.count, ALL_POINTS)] for cards in _SETS])
POINTS = COUNTS @ np.array(ALL_POINTS)
# The row after one more card of each kind, or one past the last.
NEXT = np.array(
    [[ROW_OF.get(tuple(sorted((*cards, points))), len(_SETS)) for points in ALL_POINTS] for cards in _SETS]
)
# The rows of so many points are `FIRST_ROW[points]` up to `FIRST_ROW[points + 1]`.
FIRST_ROW: list[int] = np.searchsorted(POINTS, range(MOST_POINTS + 2)).tolist()
