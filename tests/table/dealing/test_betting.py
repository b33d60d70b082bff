"""A table waits for nobody who is gone, and gives a fair time to whoever is back."""

from holecard.table.commands import AddChips, SetAway, Sit
from tests.support.offline_table import Evening


def time_left(evening):
    return evening.view["deadline"] - evening.now


def test_someone_back_at_the_last_moment_has_a_newcomers_time_to_bet_but_only_once():
    evening = Evening("", "ann", "bob", "cat")
    evening.do("bob", SetAway, True)
    evening.bet("ann")
    evening.now += 17_000
    for expected in (10_000, 9_000):
        evening.do("bob", SetAway, False)
        assert time_left(evening) == expected
        evening.do("bob", SetAway, True)
        evening.now += 1000


def test_so_has_someone_who_buys_back_in():
    evening = Evening("", "ann", "bob", "cat")
    evening.table.game.players[1].stack = 0
    evening.bet("ann")
    evening.now += 17_000
    evening.do("cat", AddChips, 10_000)
    assert time_left(evening) == 3000
    evening.do("bob", AddChips, 10_000)
    assert time_left(evening) == 10_000


def test_the_bet_timer_runs_only_while_some_bet_stands():
    evening = Evening("", "ann", "bob", "cat")
    assert evening.view["deadline"] is None
    evening.bet("ann")
    evening.now += 5000
    evening.bet("bob")
    assert time_left(evening) == 15_000
    evening.bet("ann", "bob", amount=0)
    assert evening.view["deadline"] is None


def test_missing_the_bet_timer_makes_a_seat_away_until_it_bets_again():
    evening = Evening("T T 9 8  T 9 9 8", "ann", "bob")
    evening.bet("ann")
    evening.wait()
    assert (evening.view["phase"], evening.seat("bob")["away"]) == ("playing", True)
    evening.move("ann", "stand")
    evening.wait()
    evening.bet("ann")
    assert evening.view["phase"] == "playing"
    evening.move("ann", "stand")
    evening.wait()
    evening.bet("bob")
    assert (evening.view["phase"], evening.seat("bob")["away"]) == ("betting", False)


def test_the_deal_does_not_wait_for_a_seat_that_cannot_afford_a_bet():
    evening = Evening("T T T  9 7 8  9 9 9 8", "ann", "bob", buy_in=10_000)
    evening.bet("bob", amount=9100)
    evening.bet("ann")
    evening.move("ann", "stand")
    evening.move("bob", "stand")
    evening.wait()
    evening.bet("ann")
    assert (evening.view["phase"], evening.seat("bob")["away"]) == ("playing", False)


def test_someone_who_sits_down_as_the_bet_timer_ends_still_has_time_to_bet():
    evening = Evening("", "ann", "bob")
    evening.bet("ann")
    evening.now += 19_500
    evening.do("cat", Sit, 10_000)
    assert time_left(evening) == 10_000
