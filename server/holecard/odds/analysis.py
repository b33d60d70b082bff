"""A whole game from a full shoe: its house edge and its basic strategy."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from holecard.blackjack import Move, Rules
from holecard.blackjack.rules import BLACKJACK_PAYOUTS
from holecard.odds.chart import Chart, Row, RowName, row_for
from holecard.odds.draws import ROW_OF
from holecard.odds.question import ACE, ALL_POINTS, TEN, Question, hand_of, unseen_after
from holecard.odds.solver import best_of, values_at
from holecard.odds.splits import split
from holecard.odds.tree import HandTree


class _Deal(NamedTuple):
    row: RowName
    # Given the upcard: the chance of these two cards, and then of the round going on past the peek.
    chance: float
    goes_on: float
    # After the peek, and before it with the best of them.
    values: dict[Move, float]
    worth: float


def analyse(rules: Rules) -> Chart:
    """The edge is a share of the first bet, for one player who goes by their cards and never insures."""
    full = unseen_after(rules.decks, ())
    by_upcard = [list(_deals(rules, up)) for up in ALL_POINTS]
    worth = sum(
        count / sum(full) * deal.chance * deal.worth
        for count, deals in zip(full, by_upcard, strict=True)
        for deal in deals
    )
    rows: dict[str, dict[int, Row]] = {kind: defaultdict(list) for kind in ("hard", "soft", "pairs")}
    for deals in by_upcard:
        for (kind, number), cell in sorted(_column(deals).items()):
            rows[kind][number].append(cell)
    return Chart(dict(rows["hard"]), dict(rows["soft"]), dict(rows["pairs"]), house_edge=-worth)


def chart_cell(rules: Rules, row: RowName, up: int) -> list[Move]:
    """One cell of the chart that `analyse` gives, without working out the rest."""
    return _column(list(_deals(rules, up, only=row)))[row]


def _deals(rules: Rules, up: int, only: RowName | None = None) -> Iterator[_Deal]:
    tree = HandTree(rules, np.array(unseen_after(rules.decks, [up])), up, ())
    hit, _ = tree.best_play()
    for points in combinations_with_replacement(ALL_POINTS, 2):
        first, second = points
        hand, row, unseen = hand_of(points), ROW_OF[points], unseen_after(rules.decks, (up, *points))
        name = row_for(hand, splitting=rules.max_hands > 1)
        if only not in (None, name):
            continue
        chance = tree.chances[0, first - 1] * tree.chances[ROW_OF[first,], second - 1] * len(set(points))
        goes_on = float(tree.goes_on[row])
        question = Question(rules=rules, unseen=unseen, up=up, hand=points)
        moves, values = question.moves, values_at(tree, hit, row)
        if Move.SPLIT in moves:
            values[Move.SPLIT] = split(question).value
        values = {move: values[move] for move in moves}
        if hand.is_blackjack:
            paid, staked = BLACKJACK_PAYOUTS[rules.blackjack_pays]
            pushes = unseen[ACE + TEN - up - 1] / sum(unseen) if up in (ACE, TEN) else 0
            worth = (1 - pushes) * paid / staked
        else:
            worth = goes_on * max(values.values()) - (1 - goes_on)
        yield _Deal(name, float(chance), goes_on, values, worth)


def _column(deals: list[_Deal]) -> dict[RowName, list[Move]]:
    """A total's cell goes by the two-card hands that make it, each weighed by its chance."""
    totals: dict[RowName, dict[Move, float]] = defaultdict(lambda: defaultdict(float))
    for deal in deals:
        if Move.SPLIT in deal.values:
            totals[deal.row] = deal.values
            continue
        for move, value in deal.values.items():
            totals[deal.row][move] += deal.chance * deal.goes_on * value
    # No two cards but a pair or a blackjack make these.
    strong = {key: [Move.STAND] for key in (("hard", 20), ("hard", 21), ("soft", 21))}
    return strong | {key: _cell(values) for key, values in totals.items()}


def _cell(values: dict[Move, float]) -> list[Move]:
    best = best_of(values)
    if best in (Move.HIT, Move.STAND):
        return [best]
    return [best, *_cell({move: value for move, value in values.items() if move is not best})]
