"""All that one hand can become by drawing, and what each such hand is worth.

It makes no difference to the chances whether the hole card leaves the shoe first or last, so here it leaves
last. After a peek, the deals in which it would make a blackjack count as 0, which scales every value at a
row by that row's `goes_on`. So moves compare as they are, and only the final figure is divided.
"""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from holecard.blackjack import Rules
from holecard.odds import draws
from holecard.odds.dealer import BLACKJACK, BUST, Counts, Floats, final_chances
from holecard.odds.question import ACE, ALL_POINTS, TEN

Mask = NDArray[np.bool_]

# A plan has one of these for each row. Of moves that are worth the same, it takes the first.
STAND, HIT, DOUBLE = range(3)
SAME_WORTH = 1e-12

_DEALER_TOTALS = np.arange(17, 22)


class HandTree:
    """A hand and its draws from `unseen`. Row 0 is the hand itself, and rows are those of `draws`.

    With `only`, standing is worked out for just those rows, which is enough to follow a plan.
    """

    def __init__(
        self, rules: Rules, unseen: Counts, up: int, hand: tuple[int, ...], only: Mask | None = None
    ) -> None:
        self._levels = [slice(*ends) for ends in pairwise(draws.FIRST_ROW[: 23 - sum(hand)])]
        self.rows = rows = self._levels[-1].stop
        # Every bust leads to the row past the last.
        self._next = np.minimum(draws.NEXT[:rows], rows)
        self.held = draws.POINTS[:rows] + sum(hand)
        soft = ((draws.COUNTS[:rows, 0] > 0) | (ACE in hand)) & (self.held <= 11)
        totals = self.held + 10 * soft
        self._may_hit = (totals < 21) | rules.hit_on_21

        left = unseen - draws.COUNTS[:rows]
        possible = (left >= 0).all(axis=1)
        size = np.maximum(left.sum(axis=1, keepdims=True), 1)
        self.chances: Floats = left * possible[:, None] / size

        # The cards that the peek has ruled out as the hole card.
        peeked = rules.hole_card and up in (ACE, TEN)
        ruled_out = np.array([peeked and points + up == ACE + TEN for points in ALL_POINTS], dtype=np.float64)
        self.goes_on: Floats = 1 - self.chances @ ruled_out
        goes_on_after = 1 - ((left @ ruled_out)[:, None] - ruled_out) / np.maximum(size - 1, 1)
        self._busts: Floats = (self.chances * goes_on_after * (self._next == rows)).sum(axis=1)

        wanted = possible if only is None else possible & only
        finals = np.zeros((rows, BUST + 1))
        if wanted.any():
            finals[wanted] = final_chances(up, left[wanted], rules)
        lead = totals[:, None] - _DEALER_TOTALS
        self._wins: Floats = finals[:, BUST] + (finals[:, :BLACKJACK] * (lead > 0)).sum(axis=1)
        losses = (finals[:, :BLACKJACK] * (lead < 0)).sum(axis=1) + (not peeked) * finals[:, BLACKJACK]
        self.stand: Floats = self._wins - losses
        self.double: Floats = 2 * (self._after_a_card(self.stand) - self._busts)

    def best_play(self, may_double: Mask | None = None) -> tuple[Floats, Counts]:
        """What a hit is worth at each row, with the best play after it, and the plan of that play."""
        hit, best, plan = np.zeros(self.rows), np.zeros(self.rows + 1), np.zeros(self.rows, dtype=np.int64)
        double = np.where(False if may_double is None else may_double, self.double, -np.inf)
        for level in reversed(self._levels):
            hit[level] = (self.chances[level] * best[self._next[level]]).sum(axis=1) - self._busts[level]
            hits = self._may_hit[level] & (hit[level] > self.stand[level] + SAME_WORTH)
            undoubled = np.where(hits, hit[level], self.stand[level])
            doubles = double[level] > undoubled + SAME_WORTH
            best[level] = np.where(doubles, double[level], undoubled)
            plan[level] = np.where(doubles, DOUBLE, hits)
        return hit, plan

    def worth(self, plan: Counts) -> Floats:
        """What following a plan is worth from each row."""
        return self._follow(plan, self.stand, self.double, -self._busts)

    def win_chance(self, plan: Counts) -> float:
        """The chance that the hand wins by a plan."""
        wins = self._follow(plan, self._wins, self._after_a_card(self._wins), np.zeros(self.rows))
        return float(wins[0] / self.goes_on[0])

    def reached(self, plan: Counts) -> tuple[Mask, int]:
        """The rows at which a plan can stand, and the most points that it can end with, bust or not."""
        deciding, doubled = np.zeros((2, self.rows + 1), dtype=np.bool_)
        deciding[0], can_draw = True, self.chances > 0
        for level in self._levels:
            for move, arrivals in ((HIT, deciding), (DOUBLE, doubled)):
                drawing = deciding[level] & (plan[level] == move)
                arrivals[self._next[level][drawing[:, None] & can_draw[level]]] = True
        drawing = deciding[:-1] & (plan != STAND)
        most = ((self.held[:, None] + ALL_POINTS) * can_draw)[drawing].max(initial=0)
        return (deciding[:-1] & ~drawing) | doubled[:-1], int(most)

    def _after_a_card(self, by_row: Floats) -> Floats:
        averaged: Floats = (self.chances * np.append(by_row, 0)[self._next]).sum(axis=1)
        return averaged

    def _follow(self, plan: Counts, standing: Floats, doubling: Floats, busting: Floats) -> Floats:
        found = np.append(np.where(plan == DOUBLE, doubling, standing), 0)
        for level in reversed(self._levels):
            hitting = (self.chances[level] * found[self._next[level]]).sum(axis=1) + busting[level]
            found[level] = np.where(plan[level] == HIT, hitting, found[level])
        return found[:-1]
