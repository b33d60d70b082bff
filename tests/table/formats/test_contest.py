"""A contest from its lobby to its close."""

import pytest

from holecard.table import Holding
from holecard.table.commands import (
    AddChips,
    Bet,
    CloseContest,
    Configure,
    EndNight,
    Here,
    HideName,
    Leave,
    OpenContest,
    Queue,
    Refill,
    Remove,
    SetAway,
    Sit,
    StartContest,
)
from holecard.table.state.timers import IDLE_SEAT_MS
from tests.support.offline_contests import LOSE, PUSH, WIN, lobby, places, play, running
from tests.support.offline_table import Evening, refusal_of


def test_opening_sends_bets_and_stacks_home_and_everyone_keeps_their_seat():
    table = Evening(None, "ann", "bob", "cy")
    table.bet("bob")
    table.do("ann", OpenContest)
    assert table.moved("cash_out") == [("ann", 50_000), ("bob", 50_000), ("cy", 50_000)]
    assert [(seat["stack"], seat["bet"]) for seat in table.view["seats"] if seat] == [(0, 0)] * 3
    assert table.view["contest"] == {
        "status": "lobby",
        "rounds": 15,
        "played": 0,
        "chips": 500_000,
        "levels": [
            {"round": 1, "min_bet": 10_000, "max_bet": 50_000},
            {"round": 6, "min_bet": 30_000, "max_bet": 100_000},
            {"round": 11, "min_bet": 50_000, "max_bet": 200_000},
            {"round": 15, "min_bet": 100_000, "max_bet": 300_000},
        ],
        "next_level": None,
        "late_chips": 500_000,
        "hints": False,
        "places": [],
        "team_names": [],
        "teams": [],
    }
    assert (table.view["deadline"], set(table.table.holdings().values())) == (None, {Holding(0, 0)})


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"rounds": 0}, "bad_contest"),
        ({"rounds": 201}, "bad_contest"),
        ({"levels": []}, "bad_contest"),
        ({"chips": 900}, "bad_amount"),
        ({"chips": 10_050}, "bad_amount"),
        ({"chips": 10_000_100}, "bad_amount"),
    ],
)
def test_bad_settings_are_refused_before_anyone_is_cashed_out(settings, code):
    assert refusal_of(Evening(None, "ann"), "ann", OpenContest, **settings) == code


@pytest.mark.parametrize("command", [OpenContest, StartContest, CloseContest, EndNight])
def test_only_the_host_opens_starts_and_closes(command):
    assert refusal_of(lobby("", "bob"), "bob", command) == "not_host"


def test_it_opens_at_once_during_a_result_and_starts_only_once():
    table = Evening(WIN + WIN, "ann")
    table.bet("ann")
    table.do("ann", AddChips, 700)
    table.move("ann", "stand")
    table.do("ann", OpenContest)
    assert (table.moved("cash_out"), table.view["phase"]) == ([("ann", 51_700)], "betting")
    table.do("ann", StartContest)
    assert refusal_of(table, "ann", StartContest) == "wrong_phase"


def test_sitting_needs_no_buy_in_and_ignores_one_and_nothing_else_brings_chips():
    party = lobby()
    party.movements.clear()
    party.do("bob", Sit)
    party.do("cy", Sit, 10**12)
    party.do("dee", Queue, buy_in=1)
    assert refusal_of(party, "ann", Bet, 1, 1000) == "wrong_phase"
    party.do("ann", StartContest)
    assert places(party) == [(name, 1, 10_000) for name in ("ann", "bob", "cy")]
    assert refusal_of(party, "bob", AddChips, 100) == refusal_of(party, "eve", Refill) == "in_contest"
    assert party.movements == []


def test_the_rules_can_change_in_the_lobby_within_its_chips_but_not_once_it_runs():
    party = lobby()
    assert refusal_of(party, "ann", Configure, rules={"min_bet": 10_100}) == "bad_rules"
    party.do("ann", Configure, rules={"min_bet": 2000})
    party.do("ann", StartContest)
    assert refusal_of(party, "ann", Configure, rules={"decks": 2}) == "in_contest"
    party.do("ann", Configure, rules={"min_bet": 2000}, timers={"bet": 5})
    assert party.view["timers"]["bet"] == 5


def test_a_bet_is_sealed_until_the_deal_and_can_be_changed_or_taken_back():
    party = running(WIN, "bob", side_bets=True)
    before = party.seat("ann")
    assert party.do("ann", Bet, 1, 9000, {"pairs": 1000}).events == [{"type": "sealed", "seat": 0}]
    assert party.seat("ann") == before | {"sealed": True}
    assert refusal_of(party, "ann", Bet, 1, 10_100) == "not_enough_chips"
    party.do("ann", SetAway, True)
    assert (party.seat("ann")["sealed"], party.view["deadline"]) == (False, None)
    party.bet("ann", amount=3000)
    turned = party.do("bob", Bet, 1, 2000).events[1:3]
    assert [(event["type"], event["amount"]) for event in turned] == [("bet", 3000), ("bet", 2000)]
    assert [party.seat("ann")[field] for field in ("sealed", "bet", "stack")] == [False, 3000, 7000]
    assert places(party) == [("ann", 1, 10_000), ("bob", 1, 10_000)]


def test_the_late_the_away_the_gone_and_those_not_yet_there_all_forfeit_the_same():
    party = running(PUSH * 3, "late", "away", "gone", rounds=5)
    party.do("away", SetAway, True)
    party.do("gone", Leave)
    play(party, ann=1000)
    play(party, ann=1000)
    party.do("gone", Sit, 99_900)
    party.bet("ann")
    party.wait()
    party.do("new", Sit)
    assert party.seat("new")["stack"] == party.seat("gone")["stack"] == 8000
    party.move("ann", "stand")
    assert places(party) == [
        ("ann", 1, 10_000),
        *((name, 2, 7000) for name in ("late", "away", "gone", "new")),
    ]
    assert (party.seat("new")["stack"], party.movements) == (7000, [])


def test_someone_who_leaves_in_a_hand_is_paid_in_chips_and_finds_them_again():
    party = running(WIN, "bob")
    party.bet("ann", "bob", amount=4000)
    party.do("bob", Leave)
    party.move("ann", "stand")
    party.wait()
    party.do("bob", Sit)
    assert (party.seat("bob")["stack"], party.movements) == (14_000, [])


def test_places_go_by_chips_then_by_rounds_with_a_bet_and_those_still_level_share_one():
    party = running(LOSE * 2, "bob", "cy", "dee", "eve", rounds=2)
    play(party, ann=1000, bob=4000, cy=4000, dee=4000, eve=9000)
    play(party, ann=1000, cy=1000, dee=1000, eve=1000)
    assert places(party) == [
        ("ann", 1, 8000),
        ("cy", 2, 5000),
        ("dee", 2, 5000),
        ("bob", 4, 5000),
        ("eve", 5, 0),
    ]
    assert [each.contest_round for each in party.played] == [1, 2]
    assert refusal_of(party, "ann", Bet, party.table.round, 1000) == "wrong_phase"


def test_the_result_stays_whoever_comes_and_goes_until_the_rematch():
    party = running(WIN, "bob", rounds=1)
    play(party, ann=2000, bob=1000)
    result = party.view["contest"], party.view["result"]
    party.do("bob", Leave)
    party.do("cy", Sit)
    assert (party.view["contest"], party.view["result"]) == result and result[1]
    party.do("ann", OpenContest)
    assert (party.view["result"], party.seat("ann")["stack"], party.movements) == (None, 0, [])


def test_another_cannot_be_opened_while_one_runs():
    assert refusal_of(running(WIN, "bob"), "ann", OpenContest) == "in_contest"


def test_those_who_can_only_wait_keep_their_seats_while_anyone_is_active():
    party = lobby("", "bob")
    party.now += IDLE_SEAT_MS - 1
    party.do("ann", Here)
    assert party.table.idle_at(party.table.seats[1]) == party.now + IDLE_SEAT_MS


def test_places_follow_a_hidden_name_even_of_someone_who_was_removed():
    party = running("", "bob")
    party.do("ann", Remove, "bob")
    party.do("ann", HideName, "bob")
    assert [each["name"] for each in party.view["contest"]["places"]] == ["ann", "(name hidden)"]


def test_closing_a_running_one_leaves_no_result_and_people_buy_in_again_where_they_sit():
    party = running(WIN, "bob", "cy")
    play(party, ann=5000, bob=1000, cy=1000)
    party.bet("ann")
    assert party.do("ann", CloseContest).ended is None
    assert (party.view["contest"], party.view["result"], party.view["deadline"]) == (None, None, None)
    assert [(seat["stack"], seat["sealed"]) for seat in party.view["seats"] if seat] == [(0, False)] * 3
    assert refusal_of(party, "bob", AddChips, 100) == "bad_amount"
    party.do("ann", Sit, 10_000)
    party.do("bob", AddChips, 20_000)
    party.do("cy", Leave)
    assert [(each.kind, each.amount) for each in party.movements] == [("buy_in", 10_000), ("buy_in", 20_000)]
    assert (refusal_of(party, "ann", Sit, 10_000), refusal_of(party, "cy", Sit)) == (
        "already_seated",
        "bad_message",
    )


def test_ending_the_night_cashes_everyone_out_and_its_result_shows_until_the_next_deal():
    table = Evening(None, "ann", "bob")
    table.bet("bob")
    assert table.do("ann", EndNight).ended == "night"
    assert (table.moved("cash_out"), table.table.seats) == ([("ann", 50_000), ("bob", 50_000)], {})
    table.do("bob", Sit, 10_000)
    assert table.view["result"]
    table.bet("bob")
    assert table.view["result"] is None
    assert refusal_of(lobby(), "ann", EndNight) == "in_contest"
