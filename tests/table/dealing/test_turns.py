import pytest

from holecard.blackjack import Refusal
from holecard.cards import Shoe
from holecard.table import restart_clocks
from holecard.table.commands import AddChips, Configure, MakeMove, SetAway
from holecard.table.state.timers import CARD_ALLOWANCE_MS, HURRIED_TURN_MS, IDLE_SEAT_MS
from tests.support.offline_table import Evening


def time_left(evening):
    return evening.view["deadline"] - evening.now


def test_deadlines_allow_for_showing_each_card_just_dealt():
    evening = Evening("2 6 3 T  4  5", "ann")
    evening.bet("ann")
    assert time_left(evening) == 20_000 + 4 * CARD_ALLOWANCE_MS
    evening.move("ann", "hit")
    assert time_left(evening) == 20_000 + CARD_ALLOWANCE_MS
    evening.move("ann", "stand")
    assert time_left(evening) == 3000 + 2 * CARD_ALLOWANCE_MS


def test_a_result_timer_of_0_still_shows_the_result_but_does_not_pause():
    evening = Evening("A 9 K 7", "ann", timers={"result": 0})
    evening.bet("ann")
    assert (evening.view["phase"], time_left(evening), evening.moved("round")) == (
        "result",
        0,
        [("ann", 1500)],
    )


def test_a_turn_that_times_out_declines_or_stands():
    evening = Evening("T A 9 7", "ann")
    evening.bet("ann")
    evening.wait()
    assert (evening.seat("ann")["away"], time_left(evening)) == (False, 20_000)
    evening.wait()
    assert [move for _, move in evening.table.game.moves] == ["decline", "stand"]
    assert evening.seat("ann")["net"] == 1000


def test_after_one_split_hand_times_out_the_next_is_not_waited_for_long():
    evening = Evening("9 7 9 T  T T", "ann")
    evening.bet("ann")
    evening.move("ann", "split")
    evening.wait()
    assert time_left(evening) == HURRIED_TURN_MS + CARD_ALLOWANCE_MS


def test_two_turns_timing_out_at_once_survive_the_first_making_the_round_void():
    evening = Evening("9 T 7  9 T T  2", "ann", "bob", turn_order="together")
    evening.bet("ann", "bob")
    evening.move("ann", "split")
    evening.table.game.dealer.shoe = Shoe(cards=[])
    evening.now += 60_000
    evening.wait()
    assert (evening.view["phase"], evening.seat("bob")["hands"][0]["outcome"]) == ("result", "void")


def test_sitting_out_mid_round_holds_though_the_hand_is_played():
    evening = Evening("T T 9 8", "ann")
    evening.bet("ann")
    evening.do("ann", SetAway, True)
    evening.move("ann", "stand")
    evening.wait()
    assert evening.seat("ann")["away"]


def test_an_outage_longer_than_the_idle_limit_still_leaves_the_turn_to_be_played():
    evening = Evening("2 3 T  2 4 T", "ann", "bob")
    evening.bet("ann", "bob")
    evening.now += 2 * IDLE_SEAT_MS
    restart_clocks(evening.table, evening.now)
    assert evening.table.due_at == evening.now + 20_000


def test_a_move_brings_an_away_seat_back():
    evening = Evening("2 A 3 7  4", "ann")
    evening.bet("ann")
    evening.wait()
    evening.move("ann", "hit")
    assert (evening.seat("ann")["away"], time_left(evening)) == (False, 20_000 + CARD_ALLOWANCE_MS)


def test_an_old_turn_id_is_refused():
    evening = Evening("2 9 3 7  4", "ann")
    evening.bet("ann")
    old = evening.seat("ann")["turn"]["id"]
    evening.move("ann", "hit")
    with pytest.raises(Refusal) as refusal:
        evening.do("ann", MakeMove, old, "hit")
    assert refusal.value.code == "stale_turn"


def test_together_one_seats_move_leaves_anothers_turn_and_clock_alone():
    evening = Evening("2 3 T  2 4 T  5", "ann", "bob", turn_order="together")
    evening.bet("ann", "bob")
    bobs_turn = evening.seat("bob")["turn"]
    evening.now += 10_000
    evening.move("ann", "hit")
    assert evening.seat("bob")["turn"] == bobs_turn
    evening.wait()
    assert [(seat["away"], bool(seat["turn"])) for seat in evening.view["seats"][:2]] == [
        (False, True),
        (True, False),
    ]


def test_after_an_outage_the_running_timer_starts_afresh_on_the_same_turn():
    evening = Evening("2 3 T  2 4 T", "ann", "bob")
    evening.bet("ann")
    evening.now += 60_000
    restart_clocks(evening.table, evening.now)
    assert time_left(evening) == 20_000
    evening.bet("bob")
    turn = evening.seat("ann")["turn"]["id"]
    evening.now += 60_000
    restart_clocks(evening.table, evening.now)
    assert (time_left(evening), evening.seat("ann")["turn"]["id"]) == (20_000, turn)


def test_a_seat_idle_for_15_minutes_is_freed_and_cashed_out():
    evening = Evening("", "ann", "bob")
    sat_at = evening.now
    evening.now += 1000
    evening.do("bob", AddChips, 100)
    while evening.seat("ann"):
        evening.wait()
    assert (evening.now - sat_at, evening.moved("cash_out")) == (IDLE_SEAT_MS, [("ann", 50_000)])
    evening.wait()
    assert (evening.view["seats"], evening.table.due_at) == ([None] * 7, None)


def test_a_seat_that_goes_idle_mid_round_stands_and_is_paid_before_it_is_freed():
    evening = Evening("2 T T  2 T 9  2 2 3 3", "ann", "bob", timers={"turn": 300})
    evening.bet("ann", "bob")
    for _ in range(3):
        evening.now += 299_000
        evening.move("ann", "hit")
    evening.wait()
    assert evening.seat("bob")["leaving"]
    evening.move("ann", "stand")
    evening.wait()
    assert evening.moved("cash_out") == [("bob", 51_000)]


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
