"""A table waits for nobody who is gone, and gives a fair time to whoever is back."""

import pytest

from holecard.table.commands import AddChips, Configure, Leave, Queue, SetAway
from holecard.table.state.timers import CARD_ALLOWANCE_MS, HURRIED_TURN_MS
from tests.support.offline_table import Evening, refusal_of


def time_left(evening):
    return evening.view["deadline"] - evening.now


def test_someone_who_lets_insurance_go_by_has_the_whole_turn_for_their_hand():
    evening = Evening("9 T A  8 9 6", "ann", "bob")
    evening.bet("ann", "bob")
    evening.move("bob", "decline")
    evening.wait()
    assert (evening.view["phase"], time_left(evening)) == ("playing", 20_000)


@pytest.mark.parametrize("before_their_turn", [True, False])
def test_someone_who_sits_out_mid_hand_is_hurried_and_has_their_time_back_on_returning(before_their_turn):
    evening = Evening("9 T 7  8 5 T", "ann", "bob")
    evening.bet("ann", "bob")
    steps = [lambda: evening.do("bob", SetAway, True), lambda: evening.move("ann", "stand")]
    for step in steps if before_their_turn else reversed(steps):
        step()
    assert time_left(evening) == HURRIED_TURN_MS
    for away in (False, True, False):
        evening.now += 500
        evening.do("bob", SetAway, away)
    assert time_left(evening) == 20_000 - 1500


def test_the_end_of_a_pause_gives_an_away_seat_no_full_turn():
    evening = Evening("9 T 7  8 5 T", "ann", "bob")
    evening.bet("ann", "bob")
    evening.do("ann", SetAway, True)
    for paused in (True, False):
        evening.now += 6 * CARD_ALLOWANCE_MS + 1000
        evening.do("ann", Configure, paused=paused)
    assert time_left(evening) == HURRIED_TURN_MS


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


def test_a_buy_in_is_checked_on_queueing_and_kept_for_the_seat():
    evening = Evening("", "ann", *"bcdefg")
    assert refusal_of(evening, "hal", Queue, buy_in=5000) == "bad_amount"
    evening.do("hal", Queue, buy_in=200_000)
    evening.do("hal", Queue)
    evening.do("b", Leave)
    assert [(each["buy_in"], bool(each["held_until"])) for each in evening.view["queue"]] == [(200_000, True)]


def test_an_idle_seat_and_a_changed_timer_are_told():
    evening = Evening("", "ann")
    assert evening.do("ann", Configure, timers={"turn": 5}).events == [{"type": "timers"}]
    assert [event["type"] for event in evening.wait().events][:2] == ["idle", "leave"]
