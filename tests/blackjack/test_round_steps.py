import pytest

from holecard.blackjack import Outcome, Phase
from holecard.blackjack.records import record_round, replay
from tests.support.stacked_rounds import deal, nets, outcomes, play, ranks


def test_cards_go_round_the_seats_then_to_the_dealer_twice_and_none_is_burned():
    game = deal("2 3 4 5  6 7 8 9", seats=3)
    assert [ranks(player.hands[0]) for player in game.players.values()] == ["2 6", "3 7", "4 8"]
    assert ranks(game.dealer.hand) == "5 9"
    assert len(game.dealer.shoe) == 44


@pytest.mark.parametrize(
    ("cards", "moves", "outcome", "net"),
    [
        ("T T 6 9", "surrender", Outcome.SURRENDER, -500),
        ("T 6 6 T  K", "hit", Outcome.BUST, -1000),
        ("A 9 K 7", "", Outcome.BLACKJACK, 1500),
        ("T K T A", "", Outcome.DEALER_BLACKJACK, -1000),
        ("T T 8 8", "stand", Outcome.PUSH, 0),
        ("A K Q A", "", Outcome.PUSH, 0),
        ("7 6 7 5  7  T", "hit stand", Outcome.PUSH, 0),
        ("7 T 7 T  7", "hit stand", Outcome.TWENTY_ONE, 1000),
        ("7 T 7 6  7  T", "hit stand", Outcome.TWENTY_ONE, 1000),
        ("2 T 2 6  T", "stand", Outcome.DEALER_BUST, 1000),
        ("T T 9 8", "stand", Outcome.WIN, 1000),
        ("T T 8 9", "stand", Outcome.LOSE, -1000),
    ],
)
def test_a_hand_gets_the_first_outcome_that_fits(cards, moves, outcome, net):
    game = play(cards, moves)
    assert (outcomes(game), nets(game), game.player.stack) == ([outcome], [net], 100_000 + net)


# Every remainder that a payout's division could leave, and the largest bets.
BETS = [*range(10, 40), 999, 1000]


@pytest.mark.parametrize(("pays", "per_dollar"), [("3:2", 150), ("6:5", 120)])
def test_a_blackjack_pays_to_the_cent_on_any_bet(pays, per_dollar):
    for dollars in BETS:
        assert nets(play("A 9 K 7", "", bet=dollars * 100, blackjack_pays=pays)) == [dollars * per_dollar]


def test_surrender_and_insurance_are_exact_on_any_bet():
    for dollars in BETS:
        setup = {"bet": dollars * 100, "stack": 200_000}
        assert nets(play("T T 6 9", "surrender", **setup)) == [-50 * dollars]
        assert nets(play("T A 9 K", "insure", **setup)) == [0]
        assert nets(play("T A 9 7", "insure stand", **setup)) == [50 * dollars]


def test_a_blackjack_beats_the_dealers_drawn_21():
    assert outcomes(play("A T 6  K 9 5  T", "", "stand")) == [Outcome.BLACKJACK, Outcome.LOSE]


@pytest.mark.parametrize("lucky", range(3))
def test_play_goes_on_past_a_blackjack_in_any_seat(lucky):
    firsts = " ".join("A" if seat == lucky else "9" for seat in range(3))
    game = play(f"{firsts} 8  K K K T", *["" if seat == lucky else "stand" for seat in range(3)])
    assert outcomes(game) == [Outcome.BLACKJACK if seat == lucky else Outcome.WIN for seat in range(3)]


def test_a_bust_loses_even_if_the_dealer_then_busts():
    assert outcomes(play("T T 6  6 8 T  K  Q", "hit", "stand")) == [Outcome.BUST, Outcome.DEALER_BUST]


def test_a_bust_loses_even_if_the_dealer_busts_to_the_same_total():
    assert outcomes(play("T T 6  6 8 K  K  Q", "hit", "stand"))[0] is Outcome.BUST


def test_the_dealer_draws_to_17_however_many_cards_it_takes():
    game = play("T 2 T 2  2 2 2 2 A A A A A", "stand", decks=2)
    assert (len(game.dealer.hand), game.dealer.hand.total) == (11, 17)


@pytest.mark.parametrize(
    ("cards", "hit_soft_17", "dealer"),
    [
        ("T 6 8 A", False, "6 A"),
        ("T 6 8 A  2", True, "6 A 2"),
        ("T 2 8 4  A  T", True, "2 4 A T"),
        ("T T 8 6  A", True, "T 6 A"),
        ("T 7 8 A", True, "7 A"),
    ],
)
def test_the_dealer_hits_a_soft_17_only_by_the_rule_and_a_hard_one_never(cards, hit_soft_17, dealer):
    assert ranks(play(cards, "stand", hit_soft_17=hit_soft_17).dealer.hand) == dealer


def test_the_dealer_shows_a_second_card_but_draws_no_more_when_no_hand_is_live():
    game = play("A T T 2  K 6 6 3  K", "", "surrender", "hit")
    assert [card.rank for card in game.dealer.shown_cards] == ["2", "3"]


@pytest.mark.parametrize("ten", "TJQK")
def test_the_dealer_peeks_under_any_ten_and_a_blackjack_ends_the_round(ten):
    assert deal(f"5 {ten} 6 A").phase is Phase.RESULT
    assert deal(f"5 {ten} 6 9").dealer.shown_cards[1] is None


NO_HOLE_CARD = {"hole_card": False, "surrender": False}


def test_without_a_hole_card_the_dealers_second_card_comes_after_the_players():
    assert ranks(deal("6 T 5", **NO_HOLE_CARD).dealer.hand) == "T"
    assert ranks(play("T 5 6  K  3", "hit", **NO_HOLE_CARD).dealer.hand) == "5 3"


@pytest.mark.parametrize(
    ("cards", "moves", "net"),
    [("6 T 5  T  A", "double", -2000), ("8 T 8  3 T 9  A", "split double stand", -3000), ("A T K  A", "", 0)],
)
def test_without_a_hole_card_a_dealer_blackjack_takes_doubles_and_splits_too(cards, moves, net):
    assert nets(play(cards, moves, **NO_HOLE_CARD)) == [net]


def test_without_a_hole_card_insurance_settles_at_the_end_even_after_a_bust():
    game = play("T A 6  K  Q", "insure hit", **NO_HOLE_CARD)
    assert (outcomes(game), nets(game)) == ([Outcome.BUST], [0])


@pytest.mark.parametrize("hole", ["K", "7"])
@pytest.mark.parametrize("stack", [1000, 1200])
def test_even_money_needs_no_chips_and_wins_one_bet(hole, stack):
    game = deal(f"A A K {hole}", stack=stack)
    assert game.legal_moves(0) == ["insure", "decline"]
    game.play(0, "insure")
    assert (game.players[0].net, game.players[0].stack) == (1000, stack + 1000)
    assert replay(record_round(game)).players[0].net == 1000


def test_without_the_chips_nothing_but_even_money_is_offered():
    assert deal("A A K 7", stack=1000, blackjack_pays="6:5").players[0].net == 1200
    assert "insure" not in deal("9 A K 7", stack=1000).legal_moves(0)
