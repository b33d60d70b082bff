"""Three hands at a party. Cards are listed as drawn: one to each box with a bet, the upcard, and so on."""

import hashlib

import msgspec
import pytest

from holecard.blackjack import Game, Phase, Player, Refusal, Rules
from holecard.blackjack.records import read_record, record_round, replay, round_result
from holecard.cards import KeyedShuffler, Shoe
from holecard.cli.shared.game.narration import tell_round
from holecard.odds.question import question_for
from tests.support.stacked_rounds import nets, ranks, stacked


def dealt(cards, *picks, side=None, shoe=None, **rules):
    chosen = Rules.from_dict({"preset": "game_night"} | rules)
    players = {seat: Player(100_000) for seat in range(len(picks))}
    game = Game(chosen, shoe=shoe or stacked(cards, chosen.decks), players=players)
    for seat, box in enumerate(picks):
        game.place_bet(seat, 1000, side, box)
    game.deal()
    return game


def hands(game):
    return [" | ".join(map(ranks, player.hands)) for player in game.players.values()]


def test_the_deal_goes_to_each_box_that_has_a_bet_in_order():
    game = dealt("2 3  9  4 5  8", 2, 0, 2)
    assert (hands(game), ranks(game.dealer.hand)) == (["3 5", "2 4", "3 5"], "9 8")


def test_a_seat_has_its_number_modulo_the_boxes_until_it_picks_and_then_keeps_its_pick():
    game = dealt("T T T  A  9 9 9  K", None, None, None, None, 0, insurance=False)
    game.next_round()
    game.place_bet(4, 1000)
    assert [game.box_of(seat) for seat in game.players] == [0, 1, 2, 0, 0]
    assert game.events[-1] == {"type": "bet", "seat": 4, "amount": 1000, "box": 0}


@pytest.mark.parametrize(("boxes", "box"), [(3, 3), (3, -1), (2, 2), (1, 1)])
def test_a_box_that_the_table_lacks_is_refused(boxes, box):
    with pytest.raises(Refusal, match=f"at this table, not {box}"):
        dealt("", box, boxes=boxes)


def test_in_a_beat_the_boxes_draw_in_order_each_for_its_own_seats():
    game = dealt("A 5  9  A 6  8   2 3  4", 1, 0, 0, 1)
    for seat, move in enumerate(["hit", "split", "hit", "stand"]):
        game.play(seat, move)
    assert hands(game) == ["5 6 4", "A 2 | A 3", "A A 2", "5 6"]


def test_a_box_with_a_blackjack_takes_no_turn_and_side_bets_are_judged_on_the_seats_own_box():
    game = dealt("AS 8H  9C  KS 8H  9D", 0, 1, side={"pairs": 100}, side_bets=True)
    assert list(game.turns()) == [1]
    game.play(1, "stand")
    assert nets(game) == [1500 - 100, -1000 + 2500]


@pytest.mark.parametrize(("left", "shuffles"), [(42, False), (41, True)])
def test_for_the_shuffle_each_box_counts_as_at_most_four_hands(left, shuffles):
    shoe = stacked("", 6)
    shoe.discard([shoe.draw() for _ in range(len(shoe) - left)])
    game = dealt("", *[0] * 9, 2, 2, shoe=shoe)
    assert ({"type": "shuffle"} in game.events) == shuffles


def test_a_record_has_each_seats_box_and_replays_only_with_it():
    game = dealt("T 9  9  T 8  9", 2, 1)
    for seat in game.players:
        game.play(seat, "stand")
    record = msgspec.to_builtins(record_round(game))
    assert (record["rules"]["boxes"], [seat["box"] for seat in record["seats"]]) == (3, [2, 1])
    again = replay(read_record(record))
    assert round_result(again) == round_result(game)
    assert next(tell_round(again, {0: "Ann"})).startswith("Ann bets $10 on box 2 and is dealt 9")
    record["seats"][0]["box"] = 0
    assert nets(replay(read_record(record))) == nets(game)[::-1] == [1000, -1000]
    record["seats"][0]["box"] = 3
    with pytest.raises(Refusal, match="Seat 0: box must be 0, 1 or 2"):
        replay(read_record(record))


def test_the_odds_count_each_boxs_cards_once_and_allow_for_each_other_boxs_draws():
    asked = question_for(dealt("T 2 3  9  6 4 5  8", 0, 1, 1, 2, 2), 0)
    assert (sum(asked.unseen), asked.hand, asked.reserved) == (312 - 7, (10, 6), (26 - 6) + (26 - 8))


def party_digest():
    """Of the records of 200 rounds at a party of six, who all choose differently."""
    players = {seat: Player(10**7) for seat in range(6)}
    shoe = Shoe(6, random=KeyedShuffler(bytes(32)))
    rules = Rules.from_dict({"preset": "party", "shuffle_below": 12})
    game, digest = Game(rules, shoe=shoe, players=players), hashlib.sha256()
    for number in range(200):
        for seat in range(1 + number % 6):
            game.place_bet(seat, 1000)
        game.deal()
        while game.phase is not Phase.RESULT:
            for seat in game.turns():
                moves = game.legal_moves(seat)
                game.play(seat, moves[(number + seat + len(game.drawn)) % len(moves)])
        digest.update(msgspec.json.encode([record_round(game), round_result(game)]))
        game.next_round()
    return digest.hexdigest()


def test_a_party_with_one_hand_deals_and_records_exactly_as_a479ef9_did():
    assert party_digest() == "c20f4118cf1c1c3158cbf4e5a5817c8efdebafd92c8e7bf86fd5a78cd4415718"
