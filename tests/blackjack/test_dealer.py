from random import Random

import pytest

from holecard.blackjack import Game, Outcome, Phase, Player, Rules
from holecard.blackjack.records import record_round, replay, round_result
from holecard.cards import Shoe
from tests.support.stacked_rounds import nets, outcomes, stacked


def dealt_from(top, left, seats=1, **rules):
    """A deal from a part-used deck that has `left` cards in it."""
    cards = list(stacked(top))
    shoe = Shoe(cards=cards[:left], random=Random(0))
    shoe.discard(cards[left:])
    game = Game(Rules(**rules), shoe=shoe, players={seat: Player(100_000) for seat in range(seats)})
    for seat in range(seats):
        game.place_bet(seat, 1000)
    game.deal()
    return game


@pytest.mark.parametrize(
    ("left", "below", "next_round_has"), [(16, 12, 12), (15, 12, 52), (30, 27, 52), (52, 416, 52)]
)
def test_the_shoe_is_shuffled_after_a_round_that_leaves_too_few(left, below, next_round_has):
    game = dealt_from("T T T T", left, shuffle_below=below)
    game.stand()
    game.next_round()
    assert len(game.dealer.shoe) == next_round_has


@pytest.mark.parametrize("seats", range(1, 8))
def test_a_deal_needs_six_cards_a_hand_the_dealers_included(seats):
    enough, dealt = 6 * (seats + 1), 2 * (seats + 1)
    assert len(dealt_from("", enough, seats).dealer.shoe) == enough - dealt
    assert 52 - len((short := dealt_from("", enough - 1, seats)).dealer.shoe) == len(short.drawn)


def test_a_shoe_that_runs_out_goes_on_with_the_discards_and_is_all_shuffled_afterwards():
    game = dealt_from("2 2 2 2  A A A A 3 3 3  3", left=12)
    for move in ["hit"] * 7 + ["stand"]:
        game.play(0, move)
    assert game.phase is Phase.RESULT
    assert len(set(game.drawn)) == len(game.drawn) > 12
    assert [event["type"] for event in game.events].count("shuffle_discards") == 1
    assert len(game.dealer.shoe) > game.rules.shuffle_below
    game.next_round()
    assert len(game.dealer.shoe) == 52


def test_with_no_discards_left_the_round_is_void_and_every_stake_goes_back():
    top = "2 3 4 5 6 8 9 A  2 3 4 5 6 8 7 7  2 2 3 3 4 4 5 5"
    game = dealt_from(top, left=52, seats=7, turn_order="together")
    for seat in range(7):
        game.play(seat, "insure")
    game.play(6, "surrender")
    for seat in range(4):
        game.play(seat, "split")
        game.play(seat, "split")
    while game.phase is Phase.PLAYING:
        seat = next(seat for seat in range(7) if game.legal_moves(seat))
        game.play(seat, "split" if "split" in game.legal_moves(seat) else "hit")

    assert set(outcomes(game)) == {Outcome.VOID}
    assert nets(game) == [0] * 7
    assert [player.stack for player in game.players.values()] == [100_000] * 7
    assert round_result(replay(record_round(game))) == round_result(game)
    game.next_round()
    assert len(set(game.dealer.shoe)) == 52
