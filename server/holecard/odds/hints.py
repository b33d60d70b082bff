"""Solving a decision for a hint, which also takes the move that a full shoe would call for."""

from functools import lru_cache

from msgspec.structs import replace

from holecard.blackjack import Move
from holecard.odds.advice import Advice, explain
from holecard.odds.chart import charted_rules
from holecard.odds.question import Question, unseen_after
from holecard.odds.solver import solve


def advise(question: Question) -> Advice:
    """Raises `Refusal` as `solve` does."""
    answer = solve(question)
    full = unseen_after(question.rules.decks, (*question.hand, question.up))
    if question.unseen == full:
        return explain(question, answer, answer.best)
    usual = _best_move(replace(question, rules=charted_rules(question.rules), unseen=full, reserved=0))
    return explain(question, answer, usual)


@lru_cache(maxsize=8192)
def _best_move(question: Question) -> Move:
    return solve(question).best
