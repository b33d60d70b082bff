"""How good the decisions of a finished round were, for the cards that were unseen at the time."""

from collections.abc import Collection, Iterator
from functools import cache

from holecard.blackjack import Move
from holecard.blackjack.records import RoundRecord, play_through
from holecard.cards import Card
from holecard.odds.question import PLENTY, Question, Verdict, question_for
from holecard.odds.solver import solve
from holecard.refusal import Refusal


def judge_round(record: RoundRecord, gone: list[str], skipped: Collection[int] = ()) -> Iterator[Verdict]:
    """`gone` is the shoe's earlier cards. Moves without odds are left out, as are those at `skipped`."""
    earlier = [Card.parse(code) for code in gone]
    # At a party, many face the same question.
    solve_once = cache(solve)
    questions: dict[object, Question | None] = {}
    for place, (step, game) in enumerate(zip(record.moves, play_through(record), strict=False)):
        if place in skipped:
            continue
        player, carried_out = game.players[step.seat], len(game.moves) - len(game.sealed)
        hands = tuple((tuple(card.code for card in hand), hand.finished) for hand in player.hands)
        spot = carried_out, game.box_of(step.seat), hands, min(PLENTY, player.stack // player.bet)
        if spot not in questions:
            questions[spot] = question_for(game, step.seat, earlier)
        if (question := questions[spot]) is None:
            continue
        try:
            answer = solve_once(question)
        except Refusal:
            continue
        move = Move(step.move)
        cards = [card.code for card in player.hands[player.open_hand or 0]]
        cost = round((answer.values[answer.best] - answer.values[move]) * player.bet)
        yield Verdict(step.seat, cards, game.dealer.upcard.code, move, answer.best, cost)
