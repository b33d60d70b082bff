import pytest

from holecard.table.commands import (
    AddChips,
    Configure,
    HandOver,
    Here,
    Leave,
    Mute,
    NewInvite,
    Queue,
    Remove,
    SetAway,
    Sit,
)
from holecard.table.state.timers import HOST_GONE_MS, IDLE_SEAT_MS, SEAT_HELD_MS
from tests.support.offline_table import Evening, refusal_of

SEVEN = ("ann", *"bcdefg")


@pytest.mark.parametrize(
    "command", [(Configure,), (Mute, "ann"), (Remove, "ann"), (HandOver, "bob"), (NewInvite,)]
)
def test_only_the_host_gives_the_hosts_commands(command):
    assert refusal_of(Evening("", "ann", "bob"), "bob", *command) == "not_host"


def test_with_no_bet_down_new_rules_apply_at_once_on_a_fresh_shoe():
    evening = Evening("", "ann")
    evening.do("ann", Configure, rules={"preset": "strip"}, timers={"turn": 5})
    assert (evening.view["shoe"]["remaining"], evening.view["timers"]["turn"]) == (312, 5)


def test_a_bet_is_played_under_the_rules_that_it_was_made_under():
    evening = Evening("A T 9  K 9 9", "ann", "bob")
    evening.bet("ann")
    evening.do("ann", Configure, rules={"blackjack_pays": "6:5", "min_bet": 2000}, timers={"result": 0})
    evening.bet("bob")
    evening.move("bob", "stand")
    assert (evening.seat("ann")["net"], evening.view["next_rules"]["min_bet"]) == (1500, 2000)
    evening.wait()
    view = evening.view
    assert (view["rules"]["blackjack_pays"], view["timers"]["result"], view["next_rules"]) == ("6:5", 0, None)


def test_changes_leave_the_other_rules_and_timers_as_someone_else_has_set_them():
    evening = Evening("", "ann", "bob")
    evening.bet("ann")
    evening.do("ann", Configure, rule_changes={"min_bet": 2000}, timer_changes={"bet": 9})
    evening.do("ann", Configure, rule_changes={"decks": 2}, timer_changes={"turn": 5})
    rules, timers = evening.view["next_rules"], evening.view["next_timers"]
    assert (rules["min_bet"], rules["decks"], timers["bet"], timers["turn"]) == (2000, 2, 9, 5)


def test_one_bad_setting_refuses_the_whole_change():
    evening = Evening("", "ann")
    assert refusal_of(evening, "ann", Configure, name="New", paused=True, timers={"turn": 0}) == "bad_timers"


def test_a_pause_holds_the_deal_and_stops_the_clocks():
    evening = Evening("T T 9 8", "ann")
    evening.do("ann", Configure, paused=True)
    evening.bet("ann")
    assert (evening.view["phase"], evening.view["deadline"]) == ("betting", None)
    evening.do("ann", Configure, paused=False)
    evening.do("ann", Configure, paused=True)
    assert (evening.view["phase"], evening.table.due_at) == ("playing", evening.now + IDLE_SEAT_MS)
    evening.now += 600_000
    evening.do("ann", Configure, paused=False)
    assert (evening.view["deadline"], evening.seat("ann")["away"]) == (evening.now + 20_000, False)


def test_a_locked_table_seats_nobody_new_but_the_host():
    evening = Evening("", "bob")
    evening.do("ann", Configure, locked=True)
    assert refusal_of(evening, "cat", Sit, 10_000) == refusal_of(evening, "cat", Queue) == "table_locked"
    evening.do("ann", Sit, 10_000)


def test_someone_removed_mid_round_stands_and_gets_their_chips():
    evening = Evening("9 T T  9 T 8", "ann", "bob")
    evening.bet("ann", "bob")
    evening.do("ann", Remove, "bob")
    evening.move("ann", "stand")
    evening.wait()
    assert (evening.seat("bob"), evening.moved("cash_out")) == (None, [("bob", 51_000)])


def test_the_host_hands_over_only_to_someone_seated():
    evening = Evening("", "ann", "bob")
    assert refusal_of(evening, "ann", HandOver, "cat") == "no_such_player"
    evening.do("ann", HandOver, "bob")
    evening.do("ann", Here)
    assert evening.view["host"] == "bob"


def test_the_role_passes_when_the_host_leaves_and_returns_to_the_owner_once_everyone_has():
    evening = Evening("", "ann", "bob")
    for leaver, host in (("ann", "bob"), ("bob", "ann")):
        evening.do(leaver, Leave)
        assert evening.view["host"] == host


@pytest.mark.parametrize("in_a_hand", [False, True])
@pytest.mark.parametrize(("others", "next_host"), [(["cat"], "cat"), ([], "ann")])
def test_a_removed_host_loses_the_role_and_can_then_be_banned(others, next_host, in_a_hand):
    evening = Evening("T T T  9 9 8", "ann", "bob")
    evening.do("ann", Leave)
    if in_a_hand:
        evening.bet("bob")
    for name in others:
        evening.do(name, Sit, 10_000)
    evening.do("ann", Remove, "bob")
    assert (evening.view["host"], refusal_of(evening, "bob", Configure)) == (next_host, "not_host")
    evening.do("ann", Remove, "bob", ban=True)
    assert evening.view["banned"] == ["bob"]


@pytest.mark.parametrize(("owner_left", "next_host"), [(True, "cat"), (False, "ann")])
def test_of_absent_hosts_who_were_removed_only_the_owner_gets_the_role_back(owner_left, next_host):
    evening = Evening("", "ann", "bob")
    if owner_left:
        evening.do("ann", Leave)
    absent = evening.view["host"]
    evening.do("cat", Sit, 10_000)
    evening.now += HOST_GONE_MS
    evening.do("cat", AddChips, 100)
    assert evening.view["absent_host"] == absent
    evening.do("cat", Remove, absent)
    evening.do(absent, Here)
    assert evening.view["host"] == next_host


def test_a_host_who_goes_quiet_lends_the_role_until_they_return():
    evening = Evening("", "bob")
    evening.now += 60_000
    evening.do("ann", Here)
    seen_at, evening.now = evening.now, evening.now + 1
    evening.do("bob", AddChips, 100)
    evening.wait()
    assert (evening.view["host"], evening.now - seen_at) == ("bob", HOST_GONE_MS)
    evening.do("bob", Configure, paused=True)
    evening.do("ann", Here)
    assert (evening.view["host"], evening.view["absent_host"]) == ("ann", None)


def test_a_host_who_waited_long_alone_keeps_the_role_when_the_first_friend_sits():
    evening = Evening("")
    evening.now += 10 * HOST_GONE_MS
    evening.do("bob", Sit, 10_000)
    evening.bet("bob", amount=0)
    assert evening.view["host"] == "ann"


def test_an_absent_host_gets_the_role_back_even_after_the_stand_in_has_left():
    evening = Evening("", "bob", "cat")
    evening.now += HOST_GONE_MS
    evening.do("bob", AddChips, 100)
    evening.do("bob", Leave)
    assert (evening.view["host"], evening.table.members) == ("cat", ["cat", "ann", "cat"])
    evening.do("ann", Here)
    assert evening.view["host"] == "ann"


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
    evening = Evening("", *SEVEN)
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
    evening = Evening("", *SEVEN)
    for name in ("first", "second"):
        evening.do(name, Queue)
    evening.do("g", Leave)
    freed_at = evening.now
    evening.wait()
    assert evening.now - freed_at == SEAT_HELD_MS
    evening.do("second", Sit, 10_000)
    assert evening.view["queue"] == []


def test_the_queue_and_the_muted_are_bounded():
    evening = Evening("", *SEVEN)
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
