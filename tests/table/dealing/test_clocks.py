import pytest

from holecard.blackjack import Refusal
from holecard.cards import Shoe
from holecard.table import Timers, restart_clocks
from holecard.table.commands import AddChips, MakeMove, SetAway, Sit
from holecard.table.state.timers import CARD_ALLOWANCE_MS, HURRIED_TURN_MS, IDLE_SEAT_MS
from tests.support.offline_table import Evening


def time_left(evening):
    return evening.view["deadline"] - evening.now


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


def test_someone_who_sits_down_as_the_bet_timer_ends_still_has_time_to_bet():
    evening = Evening("", "ann", "bob")
    evening.bet("ann")
    evening.now += 19_500
    evening.do("cat", Sit, 10_000)
    assert time_left(evening) == 10_000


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


@pytest.mark.parametrize(
    ("chosen", "message"),
    [
        ({"bet": 0}, "1 to 300"),
        ({"turn": 301}, "1 to 300"),
        ({"result": -1}, "0 to 30"),
        ({"turn": True}, "1 to 300"),
        ({"turn": "20"}, "1 to 300"),
        ({"trun": 20}, "Did you mean turn"),
        ([], "must be an object"),
    ],
)
def test_a_bad_timer_is_refused_with_its_range(chosen, message):
    with pytest.raises(Refusal, match=message):
        Timers.from_dict(chosen)
