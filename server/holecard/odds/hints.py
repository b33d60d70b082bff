"""Solving a decision for a hint, which also takes the move that the chart gives."""

from functools import lru_cache

from holecard.blackjack import Move
from holecard.odds.advice import NEAR_TIE, Advice, Grading, explain
from holecard.odds.analysis import chart_cell
from holecard.odds.chart import charted_rules, first_allowed, row_for
from holecard.odds.question import Question, hand_of
from holecard.odds.solver import solve

_cached_cell = lru_cache(maxsize=8192)(chart_cell)


def advise(question: Question) -> Advice:
    """Raises `Refusal` as `solve` does."""
    return explain(question, solve(question), _charted_move(question))


def grade(question: Question) -> Grading:
    """The hint, and the other moves that a learner must not be told are wrong."""
    advice = advise(question)
    best, values = advice.answer.best, advice.answer.values
    ranked = sorted(values, key=values.__getitem__, reverse=True)
    level = [move for move in ranked if move is not best and values[best] - values[move] < NEAR_TIE]
    return Grading(best, advice.reason, level, _charted_move(question))


def _charted_move(question: Question) -> Move:
    if question.insuring:
        return Move.DECLINE
    row = row_for(hand_of(question.hand), splitting=question.rules.max_hands > 1)
    return first_allowed(_cached_cell(charted_rules(question.rules), row, question.up), question.moves)
