"""At a party the cards are listed as drawn: one card, the upcard, a second, the hole card, and the rest."""

from random import Random

import pytest

from holecard.blackjack import Game, Outcome, Phase, Player, Refusal, Rules
from holecard.blackjack.records import record_round, replay, round_result
from holecard.cards import Shoe
from holecard.cli.shared.game.narration import tell_round
from holecard.odds.question import question_for
from tests.support.random_evenings import random_rules
from tests.support.stacked_rounds import deal, nets, outcomes, play, ranks, stacked


def party(cards, seats, **rules):
    return deal(cards, seats, preset="party", **rules)


def beat(game, moves):
    """One move for each seat in order, with a dash for a seat that has no decision."""
    for seat, move in enumerate(moves.split()):
        if move != "-":
            game.play(seat, move)
    return [[ranks(hand) for hand in player.hands] for player in game.players.values()]


def test_every_betting_seat_of_a_hundred_holds_the_same_two_cards():
    game = party("T 9 6 8", 100)
    assert {ranks(player.hands[0]) for player in game.players.values()} == {"T 6"}
    assert (ranks(game.dealer.hand), len(game.dealer.shoe), len(game.turns())) == ("9 8", 308, 100)
    with pytest.raises(Refusal, match="0 to 999"):
        game.add_player(1000, Player(0))


def test_a_sealed_move_is_final_and_changes_nothing_until_the_last_has_come():
    game = party("5 9 6 8  T", 2)
    game.play(0, "double")
    assert (game.players[0], game.legal_moves(0), len(game.drawn)) == (game.players[1], [], 4)
    with pytest.raises(Refusal, match="not on turn"):
        game.play(0, "stand")
    assert beat(game, "- stand") == [["5 6 T"], ["5 6"]]
    assert nets(game) == [2000, -1000]


def test_the_first_card_of_a_beat_goes_to_all_who_need_one_and_the_second_to_all_who_need_another():
    game = party("A 9 A 8  5 K", 4)
    assert beat(game, "hit split double stand") == [["A A 5"], ["A 5", "A K"], ["A A 5"], ["A A"]]


def test_a_card_that_showed_in_one_beat_goes_to_nobody_in_the_next():
    game = party("8 9 8 8  2  K 3", 3)
    assert beat(game, "split split hit") == [["8 2", "8"], ["8 2", "8"], ["8 8 2"]]
    assert beat(game, "stand double stand") == [["8 2", "8 K"], ["8 2 K", "8 3"], ["8 8 2"]]


def test_the_dealer_plays_after_the_last_beat_and_only_if_some_hand_is_live():
    assert outcomes(play("T 6 6 T  2 K", "stand", "hit stand", preset="party")) == [Outcome.DEALER_BUST] * 2
    assert nets(play("T 6 6 T  K", "surrender", "hit", preset="party")) == [-500, -1000]


def test_insurance_is_sealed_until_everyone_has_answered():
    game = party("T A 9 K", 2)
    game.take_events()
    game.play(0, "insure")
    assert (game.players[0], game.legal_moves(0)) == (game.players[1], [])
    assert game.take_events() == [{"type": "sealed", "seat": 0}]
    game.play(1, "decline")
    assert nets(game) == [0, -1000]


def test_a_card_is_discarded_once_though_some_who_held_it_have_left():
    game = play("T 9 6 8  2", "hit stand", "hit stand", "stand", preset="party")
    game.remove_player(1)
    game.next_round()
    assert sorted(card.rank for card in game.dealer.shoe.discards) == sorted("T9682")


@pytest.mark.parametrize(("left", "seats", "shuffles"), [(30, 100, False), (29, 100, True), (18, 2, False)])
def test_for_the_shuffle_before_a_deal_the_table_counts_as_at_most_four_hands(left, seats, shuffles):
    game = Game(Rules(turn_order="party"), players={seat: Player(1000) for seat in range(seats)})
    game.dealer.shoe.discard([game.dealer.shoe.draw() for _ in range(52 - left)])
    for seat in range(seats):
        game.place_bet(seat, 1000)
    game.deal()
    assert ({"type": "shuffle"} in game.events) == shuffles


def test_running_out_of_cards_in_a_beat_voids_the_round_and_returns_every_stake():
    players = {seat: Player(5000) for seat in range(2)}
    shoe = Shoe(6, cards=list(stacked("8 9 8 8", 6))[:4])
    shoe.shuffle = lambda: None
    game = Game(Rules(decks=6, turn_order="party", side_bets=True), shoe=shoe, players=players)
    for seat in players:
        game.place_bet(seat, 1000, {"pairs": 500})
    game.deal()
    beat(game, "split double")
    assert (set(outcomes(game)), [player.stack for player in players.values()]) == (
        {Outcome.VOID},
        [5000] * 2,
    )
    assert players[0].side_hits == {}


def test_a_record_has_each_card_once_and_replays_in_any_order_within_a_beat():
    game = party("8 9 8 8  2  K 3", 3)
    for moves in ("split split hit", "stand double stand", "stand stand"):
        beat(game, moves)
    record = record_round(game)
    assert [card[0] for card in record.cards] == list("89882K3")
    record.moves = [record.moves[place] for place in (2, 0, 1, 5, 4, 3, 7, 6)]
    assert round_result(replay(record)) == round_result(game)
    record.moves[2], record.moves[3] = record.moves[3], record.moves[2]
    with pytest.raises(Refusal, match="Move 3, by seat 2"):
        replay(record)


def test_a_round_is_told_with_each_card_beside_the_move_that_took_it():
    game = party("A 9 A 8  5 K", 3)
    beat(game, "double split stand")
    told = [line.translate(dict.fromkeys(map(ord, "♠♥♦♣"))) for line in tell_round(game, {0: "Ann"})]
    assert told[4:7] == ["Ann doubles: 5.", "Seat 1 splits; hand 1 gets 5; hand 2 gets K.", "Seat 2 stands."]


def test_the_odds_count_a_shared_card_once_and_know_nothing_of_sealed_moves():
    crowded, alone = party("T 9 2 8  3", 50), party("T 9 2 8  3", 1)
    beat(crowded, "hit " * 50)
    beat(alone, "hit")
    asked = question_for(crowded, 49)
    assert asked.unseen == question_for(alone, 0).unseen and sum(asked.unseen) == 308
    beat(crowded, "stand " * 49)
    assert question_for(crowded, 49) == asked


@pytest.mark.parametrize("seed", range(8))
def test_a_seat_that_plays_alone_gets_exactly_what_it_would_at_an_ordinary_table(seed):
    def sitting(turn_order):
        random = Random(seed)
        rules = Rules(**random_rules(random).as_dict() | {"turn_order": turn_order, "boxes": 1})
        game = Game(rules, shoe=Shoe(rules.decks, random=Random(seed)), players={3: Player(10**7)})
        for _ in range(60):
            game.place_bet(3, 1000, {"pairs": 100, "poker": 300} if rules.side_bets else None)
            game.deal()
            while game.phase is not Phase.RESULT:
                moves = game.legal_moves(3)
                yield moves, question_for(game, 3).unseen if question_for(game, 3) else None
                game.play(3, "split" if "split" in moves else random.choice(moves))
            yield [event for event in game.take_events() if event["type"] not in ("sealed", "beat")]
            yield round_result(game), game.players[3].stack, list(game.dealer.shoe)
            game.next_round()

    assert list(sitting("party")) == list(sitting("seats"))
