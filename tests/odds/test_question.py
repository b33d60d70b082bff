"""What the solver is asked at a table, and what it makes of a finished round."""

from copy import deepcopy
from random import Random

import pytest
from msgspec.structs import replace

from holecard.blackjack import PRESETS, Refusal, Rules
from holecard.cards import Shoe
from holecard.odds.analysis import chart_cell
from holecard.odds.chart import charted_rules
from holecard.odds.question import points_of, question_for
from holecard.odds.solver import solve
from tests.support.enumeration import chart_for, decisions
from tests.support.stacked_rounds import deal

pytestmark = pytest.mark.slow

GAMES = [*PRESETS.values(), Rules(resplit_aces=True, turn_order="together"), Rules(hit_split_aces=True)]


@pytest.mark.parametrize("rules", GAMES)
def test_the_question_has_the_engines_moves_and_the_cards_really_left(rules):
    asked = 0
    for game, seat in decisions(rules, seed=1, rounds=150):
        if question := question_for(game, seat):
            hidden = points_of([*game.dealer.shoe, *game.dealer.hand.cards[1:]])
            assert question.unseen == tuple(map(hidden.count, range(1, 11)))
            assert question.moves == game.legal_moves(seat)
            asked += 1
    assert asked > 400


# One deck's chart is quicker to work out, and decks change no move's legality.
@pytest.mark.parametrize("rules", [replace(rules, decks=1, shuffle_below=12, boxes=1) for rules in GAMES])
def test_the_chart_has_a_legal_move_for_every_decision(rules):
    chart = chart_for(charted_rules(rules))
    for game, seat in decisions(rules, seed=2, rounds=300):
        hand, moves = game.players[seat].hands[game.turns()[seat]], game.legal_moves(seat)
        assert chart.move_for(hand, game.dealer.upcard, moves) in moves


@pytest.mark.parametrize("preset", ["classic", "plain"])
def test_a_cell_worked_out_alone_is_the_charts_own(preset):
    rules, chart = PRESETS[preset], chart_for(charted_rules(PRESETS[preset]))
    for kind in ("hard", "soft", "pairs"):
        for number, row in getattr(chart, kind).items():
            for up in (1, 6, 10):
                assert chart_cell(rules, (kind, number), up) == row[up - 1], (kind, number, up)


def test_another_hole_card_and_another_order_give_the_same_answer():
    random, swapped = Random(3), 0
    for game, seat in decisions(Rules(decks=2, shuffle_below=50), seed=3, rounds=15):
        twin, dealer = deepcopy(game), game.dealer
        hidden = [*dealer.shoe, dealer.hand.cards[1]]
        random.shuffle(hidden)
        twin.dealer.hand.cards[1] = twin.drawn[7] = hidden.pop()
        twin.dealer.shoe = Shoe(2, cards=hidden)
        twin.dealer.shoe.discard(dealer.shoe.discards)
        swapped += twin.dealer.hand.total != dealer.hand.total
        assert solve(question_for(twin, seat)) == solve(question_for(game, seat))
    assert swapped > 30


def test_a_card_that_everyone_has_seen_does_change_the_answer():
    beside_fives, beside_tens = deal("T 5 T 6 5 9", 2), deal("T T T 6 T 9", 2)
    assert (
        solve(question_for(beside_fives, 0)).values["hit"] < solve(question_for(beside_tens, 0)).values["hit"]
    )


def test_there_is_no_question_after_a_reshuffle_in_mid_round():
    game = deal("2 T 3 9")
    rest = list(game.dealer.shoe)
    game.dealer.shoe = Shoe(cards=[])
    game.dealer.shoe.discard(rest)
    game.play(0, "hit")
    assert game.legal_moves(0) and question_for(game, 0) is None


def test_cards_that_the_other_hands_may_need_are_not_counted_on():
    def with_cards_left(seats, cards):
        game = deal(cards, seats)
        rest = sorted(game.dealer.shoe, key=lambda card: card.rank != "9")
        game.dealer.shoe = Shoe(cards=rest[:4])
        game.dealer.shoe.discard(rest[4:])
        return question_for(game, 0)

    assert solve(with_cards_left(1, "T 7 6 T")).best
    with pytest.raises(Refusal, match="might not finish"):
        solve(with_cards_left(3, "T 2 2 7 6 3 3 T"))
