"""A basic-strategy chart, and reading it."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from holecard.blackjack import BlackjackHand, Move, Rules
from holecard.blackjack.hand import POINTS, score
from holecard.cards import Card

# A cell for each upcard, ace to ten. A cell lists moves, of which the first that is allowed is the one.
Row = list[list[Move]]
# `hard`, `soft` or `pairs`, and a total or a pair's points.
RowName = tuple[str, int]

_USUAL = Rules()
_WITHOUT_BEARING = (
    "shuffle_below",
    "insurance",
    "turn_order",
    "boxes",
    "side_bets",
    "min_bet",
    "max_bet",
    "min_buy_in",
    "max_buy_in",
)


class Chart(msgspec.Struct, frozen=True):
    """Rows by hard total, by soft total and by a pair's points, and the house edge under the best play."""

    hard: dict[int, Row]
    soft: dict[int, Row]
    pairs: dict[int, Row]
    house_edge: float

    def move_for(self, hand: BlackjackHand, upcard: Card, allowed: Sequence[Move]) -> Move:
        """The chart's choice among the allowed moves. It never insures."""
        if Move.DECLINE in allowed:
            return Move.DECLINE
        kind, number = row_for(hand, splitting=bool(self.pairs))
        return first_allowed(getattr(self, kind)[number][POINTS[upcard.rank] - 1], allowed)


def row_for(hand: BlackjackHand, *, splitting: bool) -> RowName:
    """Where a hand is looked up. Pairs have rows of their own only at a table with `splitting`."""
    if splitting and hand.is_pair:
        return "pairs", POINTS[hand.cards[0].rank]
    total, soft = score(hand.cards)
    return "soft" if soft else "hard", total


def first_allowed(cell: Sequence[Move], allowed: Sequence[Move]) -> Move:
    """What a cell says to do."""
    return next((move for move in cell if move in allowed), Move.STAND)


def charted_rules(rules: Rules) -> Rules:
    """The rules with those that have no bearing on a chart made alike, as a key to keep it under."""
    return replace(rules, **{name: getattr(_USUAL, name) for name in _WITHOUT_BEARING})
