import pytest

from holecard.blackjack import Refusal
from holecard.table.commands import (
    AddChips,
    Bet,
    Configure,
    Here,
    Leave,
    MakeMove,
    Mute,
    Queue,
    Refill,
    SetAway,
    Sit,
)
from holecard.table.state.timers import (
    SEAT_HELD_MS,
)
from tests.support.offline_table import Evening, refusal_of


def test_sitting_down_moves_the_buy_in_to_the_chosen_or_first_free_seat():
    evening = Evening("")
    evening.do("ann", Sit, 10_000, 4)
    evening.do("bob", Sit, 20_000)
    assert [seat and seat["stack"] for seat in evening.view["seats"]] == [
        20_000,
        None,
        None,
        None,
        10_000,
        None,
        None,
    ]
    assert evening.moved("buy_in") == [("ann", 10_000), ("bob", 20_000)]


@pytest.mark.parametrize(
    ("who", "command", "code", "message"),
    [
        ("cat", (Sit, 9900), "bad_amount", "from $100"),
        ("cat", (Sit, 10_050), "bad_amount", "whole dollars"),
        ("cat", (Sit, 10_000, 7), "bad_seat", "0 to 6"),
        ("cat", (Sit, 10_000, -1), "bad_seat", "0 to 6"),
        ("cat", (Sit, 10_000, 0), "seat_taken", "Seat 0"),
        ("ann", (Sit, 10_000), "already_seated", "seat 0"),
        ("cat", (Bet, 1, 1000), "not_seated", "Sit down"),
        ("cat", (Leave,), "not_seated", "Sit down"),
        ("ann", (Bet, 1, 900), "bad_amount", "from $10 to $1,000"),
        ("ann", (Bet, 1, 100_100), "bad_amount", "from $10 to $1,000"),
        ("ann", (Bet, 1, -1000), "bad_amount", "from $10 to $1,000"),
        ("ann", (Bet, 1, 1050), "bad_amount", "whole dollars"),
        ("ann", (Bet, 1, 50_100), "not_enough_chips", "$500"),
        ("ann", (Bet, 2, 1000), "wrong_round", "this is round 1"),
        ("ann", (MakeMove, 1, "hit"), "not_your_turn", "not your turn"),
        ("ann", (AddChips, 0), "bad_amount", "from $1"),
        ("ann", (AddChips, 150), "bad_amount", "whole dollars"),
        ("ann", (AddChips, 10**30), "bad_amount", "whole dollars"),
    ],
)
def test_a_bad_command_is_refused_with_its_cause_and_changes_nothing(who, command, code, message):
    evening = Evening("", "ann", "bob")
    before = evening.view
    with pytest.raises(Refusal) as refusal:
        evening.do(who, *command)
    assert (refusal.value.code, evening.view) == (code, before)
    assert message in refusal.value.message


def test_an_eighth_player_is_told_that_the_table_is_full():
    with pytest.raises(Refusal, match="All 7 seats are taken"):
        Evening("", *"abcdefgh")


def test_a_buy_in_must_also_cover_the_smallest_bet():
    with pytest.raises(Refusal, match=r"from \$250"):
        Evening("", "ann", buy_in=10_000, min_bet=25_000)


def test_a_bet_is_set_and_never_added_to():
    evening = Evening("", "ann", "bob")
    for amount in (50_000, 2000, 2000, 0):
        evening.bet("ann", amount=amount)
        assert (evening.seat("ann")["bet"], evening.seat("ann")["stack"]) == (amount, 50_000 - amount)


def test_someone_who_joins_mid_round_plays_from_the_next_deal():
    evening = Evening("T T 9 8  2 3 4 5 6 7", "ann")
    evening.bet("ann")
    evening.do("bob", Sit, 10_000)
    with pytest.raises(Refusal, match="wait for betting"):
        evening.bet("bob")
    evening.move("ann", "stand")
    assert (evening.view["phase"], evening.seat("bob")["hands"], evening.seat("bob")["net"]) == (
        "result",
        [],
        None,
    )
    evening.wait()
    evening.bet("ann", "bob")
    assert evening.seat("bob")["hands"][0]["total"] == 9


def test_chips_added_mid_round_join_the_stack_for_the_next():
    evening = Evening("5 T 6 8", "ann", buy_in=10_000)
    evening.bet("ann", amount=10_000)
    evening.do("ann", AddChips, 20_000)
    assert "double" not in evening.seat("ann")["turn"]["moves"]
    assert (evening.seat("ann")["stack"], evening.seat("ann")["pending_chips"]) == (0, 20_000)
    evening.move("ann", "stand")
    evening.wait()
    assert (evening.seat("ann")["stack"], evening.seat("ann")["pending_chips"]) == (20_000, 0)


def test_leaving_before_the_deal_returns_the_bet_too():
    evening = Evening("", "ann", "bob")
    evening.bet("ann")
    evening.do("ann", Leave)
    assert (evening.moved("cash_out"), evening.view["deadline"]) == ([("ann", 50_000)], None)


def test_the_deal_comes_when_the_last_one_yet_to_bet_leaves():
    evening = Evening("T T 9 8", "ann", "bob")
    evening.bet("ann")
    evening.do("bob", Leave)
    assert evening.view["phase"] == "playing"


def test_someone_who_leaves_mid_round_stands_and_is_still_paid():
    evening = Evening("9 T A  9 T 6", "ann", "bob")
    evening.bet("ann", "bob")
    evening.do("bob", AddChips, 700)
    evening.do("bob", Leave)
    evening.move("ann", "decline")
    evening.move("ann", "stand")
    assert (evening.view["phase"], evening.seat("bob")["net"]) == ("result", 1000)
    evening.wait()
    assert (evening.seat("bob"), evening.moved("cash_out")) == (None, [("bob", 51_700)])


def test_the_last_round_stays_in_view_until_the_next_deal():
    evening = Evening("T T 9 8", "ann")
    evening.bet("ann")
    assert (evening.view["dealer"]["cards"][1], evening.view["dealer"]["total"]) == (None, None)
    evening.move("ann", "stand")
    result = evening.view
    evening.wait()
    last = evening.view["last_round"]
    assert (evening.view["round"], evening.seat("ann")["hands"], evening.seat("ann")["net"]) == (2, [], None)
    assert (last["dealer"], last["seats"][0]["hands"]) == (result["dealer"], result["seats"][0]["hands"])
    evening.bet("ann")
    assert evening.view["last_round"] is None


def test_a_refill_keeps_the_seat_and_puts_a_buy_in_on_it_but_not_while_a_bet_is_open():
    evening = Evening("T T 7 9", "ann", buy_in=10_000)
    evening.bet("ann", amount=10_000)
    with pytest.raises(Refusal, match=r"until your \$100 bet is settled"):
        evening.do("ann", Refill)
    evening.move("ann", "stand")
    refill, buy_in = evening.do("ann", Refill).movements
    assert (refill.amount, refill.only_below, buy_in.amount) == (1_000_000, 10_000, 10_000)
    assert evening.seat("ann")["stack"] == 10_000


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


def test_an_open_page_alone_does_not_keep_a_seat():
    evening = Evening("", "ann")
    due_at = evening.table.due_at
    evening.now += 60_000
    evening.do("ann", Here)
    assert evening.table.due_at == due_at


def test_sitting_out_takes_the_bet_back_and_the_deal_does_not_wait():
    evening = Evening("", "ann", "bob", "cat")
    evening.bet("ann", "bob")
    evening.do("bob", SetAway, True)
    evening.do("cat", SetAway, True)
    assert [(seat["bet"], len(seat["hands"])) for seat in evening.view["seats"][:3]] == [
        (1000, 1),
        (0, 0),
        (0, 0),
    ]


def test_a_free_seat_is_held_for_the_first_in_the_queue():
    evening = Evening("", "ann", *"bcdefg")
    for name in ("first", "second", "first"):
        evening.do(name, Queue)
    evening.do("g", Leave)
    assert (
        refusal_of(evening, "second", Sit, 10_000)
        == refusal_of(evening, "passer", Sit, 10_000)
        == "seat_held"
    )
    evening.do("first", Sit, 10_000)
    assert evening.view["queue"] == [
        {"player": "second", "name": "second", "held_until": None, "buy_in": None}
    ]


def test_a_held_seat_that_is_not_taken_goes_to_the_next():
    evening = Evening("", "ann", *"bcdefg")
    for name in ("first", "second"):
        evening.do(name, Queue)
    evening.do("g", Leave)
    freed_at = evening.now
    evening.wait()
    assert evening.now - freed_at == SEAT_HELD_MS
    evening.do("second", Sit, 10_000)
    assert evening.view["queue"] == []


def test_the_queue_and_the_muted_are_bounded():
    evening = Evening("", "ann", *"bcdefg")
    for number in range(20):
        evening.do(str(number), Queue)
    assert refusal_of(evening, "late", Queue) == "queue_full"
    for number in range(150):
        evening.do("ann", Mute, str(number))
    assert len(evening.view["muted"]) == 100


def test_a_waiting_seat_is_shown_the_moves_that_its_turn_will_offer():
    evening = Evening("T 8 6  7 8 T", "ann", "bob")
    evening.bet("ann", "bob")
    upcoming = evening.seat("bob")["upcoming_moves"]
    evening.move("ann", "stand")
    assert (evening.seat("bob")["turn"]["moves"], evening.seat("bob")["upcoming_moves"]) == (upcoming, [])
