import pytest

from holecard.blackjack import Game, Outcome, Refusal, Rules
from tests.support.stacked_rounds import stacked


def test_a_game_with_no_arguments_seats_one_player_and_plays_round_after_round():
    game = Game()
    assert (game.player.stack, game.get_game_status()) == (10_000, None)
    for _ in range(10):
        game.deal_cards()
        assert game.player.bet == 1000
        if game.get_game_status() is None:
            game.stand()
        assert isinstance(game.get_game_status(), Outcome)


def test_the_status_is_none_while_the_hand_is_in_play():
    game = Game(shoe=stacked("5 T 6 9  4 K"))
    game.deal_cards(bet=2500)
    game.hit()
    assert game.get_game_status() is None
    game.hit()
    assert (game.get_game_status(), game.player.stack) == (Outcome.BUST, 7500)


@pytest.mark.parametrize(("hole_card", "status"), [("5", None), ("K", Outcome.DEALER_BLACKJACK)])
def test_dealing_never_stops_to_offer_insurance(hole_card, status):
    game = Game(shoe=stacked(f"9 A 9 {hole_card}"))
    game.deal_cards()
    assert game.get_game_status() is status
    assert "insure" not in game.legal_moves(0)


def test_a_button_pressed_at_the_wrong_time_changes_nothing():
    game = Game(shoe=stacked("T T 9 8"))
    with pytest.raises(Refusal):
        game.hit()
    game.deal_cards()
    with pytest.raises(Refusal, match="Cannot deal"):
        game.deal_cards()
    game.stand()
    for press in (game.hit, game.stand, lambda: game.deal_cards(bet=0), lambda: game.deal_cards(bet=20_000)):
        with pytest.raises(Refusal):
            press()
    assert (game.get_game_status(), game.player.stack) == (Outcome.WIN, 11_000)


def test_the_one_player_can_always_cover_the_smallest_bet():
    assert Game(Rules(min_bet=50_000)).player.stack == 50_000
