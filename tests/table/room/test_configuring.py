from holecard.table.commands import (
    Configure,
    Queue,
    Sit,
)
from holecard.table.state.timers import IDLE_SEAT_MS
from tests.support.offline_table import Evening, refusal_of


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
