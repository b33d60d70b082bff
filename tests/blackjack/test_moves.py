from itertools import product

import pytest

from holecard.blackjack import Outcome, Phase, Refusal
from holecard.cards import RANKS
from tests.support.stacked_rounds import deal, nets, outcomes, play, ranks


def offered(game, seat=0):
    return " ".join(game.legal_moves(seat))


def after(game, moves):
    for move in moves.split():
        game.play(0, move)
    return game


def test_a_first_decision_offers_everything_and_a_later_one_hit_or_stand():
    game = deal("4 9 4 8  2")
    assert offered(game) == "hit stand double split surrender"
    assert offered(after(game, "hit")) == "hit stand"


def test_plain_rules_offer_only_hit_and_stand_even_under_an_ace():
    assert offered(deal("4 A 4 8", preset="plain")) == "hit stand"


def test_a_player_may_hit_on_21_unless_the_rules_stand_it():
    assert outcomes(play("5 9 6 9  T 2", "hit hit")) == [Outcome.BUST]
    assert outcomes(play("5 9 6 9  T", "hit", hit_on_21=False)) == [Outcome.TWENTY_ONE]
    assert outcomes(play("T 9 T 9  A A", "split", hit_on_21=False)) == [Outcome.TWENTY_ONE] * 2


def test_a_double_takes_one_card_and_may_go_over_the_largest_bet():
    assert nets(play("2 6 3 T  2  T", "double", bet=100_000, stack=200_000)) == [200_000]


@pytest.mark.parametrize(
    ("rule", "totals"), [("any", range(4, 21)), ("9-11", (9, 10, 11)), ("10-11", (10, 11)), ("none", ())]
)
def test_doubling_goes_by_the_best_total(rule, totals):
    for first, second in product(RANKS, repeat=2):
        game = deal(f"{first} 7 {second} 7", double=rule)
        assert ("double" in offered(game)) == (game.player.hands[0].total in totals), (first, second)


@pytest.mark.parametrize("move", ["double", "split"])
def test_another_bet_needs_the_chips_for_it_to_the_cent(move):
    assert move in offered(deal("5 6 5 T", stack=2000))
    game = deal("5 6 5 T", stack=1999)
    with pytest.raises(Refusal, match="another bet's worth"):
        game.play(0, move)
    assert (game.player.stack, len(game.drawn)) == (999, 4)


def test_chips_spent_on_insurance_or_a_split_cannot_also_double():
    assert offered(after(deal("5 A 5 6", stack=2000), "insure")) == "hit stand surrender"
    assert offered(after(deal("5 6 5 T  5", stack=2000), "split")) == "hit stand"


def test_any_two_cards_of_equal_points_split():
    for first, second in product(RANKS, repeat=2):
        equal = first == second or {first, second} <= set("TJQK")
        assert ("split" in offered(deal(f"{first} 7 {second} 7"))) == equal, (first, second)


def test_a_new_hand_goes_right_after_the_old_one_and_waits_for_its_second_card():
    game = after(deal("8S 6 8H T  8D 2 3 4 5"), "split split")
    assert [str(hand) for hand in game.player.hands] == ["8S 2S", "8D", "8H"]
    after(game, "hit stand")
    assert [ranks(hand) for hand in game.player.hands] == ["8 2 3", "8 4", "8"]


@pytest.mark.parametrize("most", [1, 2, 3, 4])
def test_a_seat_splits_up_to_max_hands(most):
    game = deal("T 6 T 9  T T K", max_hands=most)
    while "split" in offered(game):
        game.play(0, "split")
    assert len(game.player.hands) == most


def test_a_split_hand_never_surrenders_and_doubles_only_by_the_rule():
    assert offered(after(deal("8 6 8 T  3"), "split")) == "hit stand double"
    assert offered(after(deal("8 6 8 T  3", double_after_split=False), "split")) == "hit stand"


@pytest.mark.parametrize(
    ("cards", "moves"), [("A 9 A T  K K", "split"), ("K 9 K T  A A", "split stand stand")]
)
def test_ace_and_ten_after_a_split_is_no_blackjack(cards, moves):
    game = play(cards, moves)
    assert (outcomes(game), nets(game)) == ([Outcome.TWENTY_ONE] * 2, [2000])


@pytest.mark.parametrize(
    ("rules", "second_card", "moves"),
    [
        ({}, "5", ""),
        ({}, "A", ""),
        ({"resplit_aces": True}, "5", ""),
        ({"resplit_aces": True}, "A", "stand split"),
        ({"resplit_aces": True, "max_hands": 2}, "A", ""),
        ({"resplit_aces": True, "stack": 2000}, "A", ""),
        ({"hit_split_aces": True}, "A", "hit stand double"),
        ({"hit_split_aces": True, "resplit_aces": True}, "A", "hit stand double split"),
    ],
)
def test_split_aces_get_one_card_and_no_turn_unless_a_rule_gives_one(rules, second_card, moves):
    assert offered(after(deal(f"A 9 A T  {second_card} 4", **rules), "split")) == moves


def test_under_an_ace_every_seat_is_asked_at_once_blackjacks_too():
    game = deal("A 9 A  K 9 5", seats=2)
    assert [offered(game, seat) for seat in (0, 1)] == ["insure decline"] * 2
    game.play(1, "insure")
    assert (game.phase, offered(game, 1)) == (Phase.INSURANCE, "")


def test_only_those_who_can_afford_half_their_bet_are_asked():
    assert deal("9 A 9 5", stack=1500).phase is Phase.INSURANCE
    assert deal("9 A 9 5", stack=1499).phase is Phase.PLAYING


def test_surrender_is_late():
    assert nets(play("T A 6 K", "decline")) == [-1000]
    assert nets(play("T A 6 5", "insure surrender")) == [-1000]


def test_seats_play_in_order():
    game = deal("T T 6  7 7 T", seats=2)
    with pytest.raises(Refusal, match="not on turn"):
        game.play(1, "stand")
    assert offered(after(game, "stand"), 1).startswith("hit stand")


def test_together_cards_go_out_as_moves_arrive_and_the_dealer_waits_for_all():
    game = deal("2 3 T  2 3 T  5 6", seats=2, turn_order="together")
    for seat, move in [(1, "hit"), (0, "hit"), (1, "stand")]:
        game.play(seat, move)
    assert [ranks(player.hands[0]) for player in game.players.values()] == ["2 2 6", "3 3 5"]
    assert (game.phase, after(game, "stand").phase) == (Phase.PLAYING, Phase.RESULT)


def test_a_refusal_names_the_cause_and_the_moves_that_are_allowed():
    with pytest.raises(Refusal, match=r"equal points split\. Choose hit, stand, double or surrender"):
        deal("4 9 5 8").play(0, "split")
    with pytest.raises(Refusal, match="Did you mean stand"):
        deal("4 9 5 8").play(0, "stnad")
