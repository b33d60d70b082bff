"""Rising limits, forfeits, top-ups and latecomers, and who has a place at the end."""

import pytest

from holecard.blackjack.records import replay, round_result
from holecard.table import apply_command
from holecard.table.commands import (
    AddBot,
    Bet,
    CloseContest,
    Configure,
    Forget,
    Leave,
    OpenContest,
    Remove,
    SetAway,
    Sit,
    StartContest,
    Unban,
)
from holecard.table.formats import format_of
from holecard.table.view.retelling import retell
from tests.support.endings import FLAT
from tests.support.offline_contests import LOSE, PUSH, WIN, lobby, places, play, running
from tests.support.offline_table import refusal_of

RISING = [{"round": 1, "min_bet": 2000, "max_bet": 8000}, {"round": 3, "min_bet": 5000, "max_bet": 9000}]


def limits(party):
    return party.view["rules"]["min_bet"], party.view["rules"]["max_bet"]


def test_the_limits_rise_with_a_rounds_notice_and_the_tables_own_come_back():
    party = running(PUSH * 3, levels=RISING)
    assert (limits(party), party.view["contest"]["next_level"]) == ((2000, 8000), None)
    assert refusal_of(party, "ann", Bet, 1, 1000) == refusal_of(party, "ann", Bet, 1, 8100) == "bad_amount"
    play(party, ann=2000)
    assert party.view["contest"]["next_level"] == RISING[1]
    party.bet("ann", amount=2000)
    party.move("ann", "stand")
    assert (limits(party), party.view["contest"]["next_level"]) == ((2000, 8000), RISING[1])
    party.wait()
    assert (limits(party), party.view["contest"]["next_level"]) == ((5000, 9000), None)
    assert party.told("limits") == [(2000, 8000), (5000, 9000)]
    play(party, ann=5000)
    assert [each.rules["min_bet"] for each in party.played] == [2000, 2000, 5000]
    assert (limits(party), party.retired) == ((1000, 100_000), [])


def test_the_tables_rules_are_untouched_by_sending_the_present_ones_back_or_by_an_early_close():
    party = running(levels=RISING)
    party.do("ann", Configure, rules=party.view["rules"])
    assert refusal_of(party, "ann", Configure, rule_changes={"min_bet": 3000}) == "in_contest"
    assert (limits(party), party.view["next_rules"]) == ((2000, 8000), None)
    party.do("ann", CloseContest)
    assert limits(party) == (1000, 100_000)


def test_limits_above_any_tables_and_above_the_largest_buy_in_play_and_replay():
    party = running(WIN, rounds=1, chips=10_000_000, levels=None, max_buy_in=50_000)
    play(party, ann=6_000_000)
    assert round_result(replay(party.played[0].as_record())) == party.played[0].result
    assert (places(party), party.view["rules"]["max_buy_in"]) == ([("ann", 1, 16_000_000)], 50_000)


def test_a_round_without_a_bet_forfeits_its_own_minimum_or_all_that_is_left():
    party = running(PUSH * 4, "bob", rounds=4, levels=RISING)
    for amount in (2000, 2000, 5000, 5000):
        play(party, ann=amount)
    assert party.told("forfeit") == [(1, 2000), (1, 2000), (1, 5000), (1, 1000)]
    assert party.told("top_up") == []


def test_nobody_is_out_and_a_contest_runs_its_rounds():
    party = lobby(LOSE * 3, "bob", chips=8000, levels=RISING)
    party.do("ann", AddBot)
    party.do("ann", StartContest)
    party.movements.clear()
    play(party, ann=8000, bob=7500)
    assert party.told("top_up") == [(0, 2000), (1, 1500)]
    play(party, ann=2000, bob=2000)
    assert party.told("top_up")[2:] == [(0, 5000), (1, 5000), (2, 1000)]
    play(party, ann=5000, bob=5000)
    assert {each["player"]: each["topped_up"] for each in party.view["contest"]["places"]} == {
        "botpip": 1000,
        "ann": 7000,
        "bob": 6500,
    }
    assert (party.view["contest"]["status"], len(party.told("top_up")), party.movements) == (
        "finished",
        5,
        [],
    )


@pytest.mark.parametrize("back_by", [(SetAway, False), (Bet, 2, 1000)])
def test_someone_who_is_away_is_topped_up_only_on_coming_back_and_only_once(back_by):
    party = running(LOSE, "bob")
    party.bet("ann", "bob", amount=10_000)
    party.do("bob", SetAway, True)
    party.move("ann", "stand")
    party.wait()
    assert (party.seat("ann")["stack"], party.seat("bob")["stack"]) == (1000, 0)
    assert refusal_of(party, "bob", Bet, 2, 1100) == "not_enough_chips"
    party.do("bob", *back_by)
    party.do("bob", Leave)
    party.do("bob", Sit)
    assert (party.seat("bob")["stack"], party.told("top_up")) == (1000, [(0, 1000), (1, 1000)])


@pytest.mark.parametrize(("lost", "start"), [(1000, 8000), (6000, 4000)])
def test_a_latecomer_has_the_chips_less_the_minimums_or_the_smallest_stack_that_bet(lost, start):
    party = running(PUSH + LOSE, "bob")
    play(party, ann=1000, bob=1000)
    play(party, ann=1000, bob=lost)
    assert party.view["contest"]["late_chips"] == start
    party.do("new", Sit)
    assert party.seat("new")["stack"] == start


def test_going_broke_and_coming_back_under_a_new_name_gains_nothing():
    party = running(LOSE + WIN, "bob", rounds=2)
    play(party, ann=5000, bob=10_000)
    party.do("bob again", Sit)
    assert party.seat("bob again")["stack"] == party.seat("bob")["stack"] == 1000
    play(party, ann=1000, bob=1000, **{"bob again": 1000})
    assert places(party) == [("ann", 1, 6000), ("bob", 2, 2000), ("bob again", 3, 2000)]


def test_someone_who_never_bet_or_sat_down_after_the_last_deal_has_no_place():
    party = running(LOSE * 2, "idle", rounds=2)
    play(party, ann=5000)
    assert places(party) == [("ann", 1, 5000), ("idle", 2, 9000)]
    party.bet("ann", amount=5000)
    party.do("late", Sit)
    party.move("ann", "stand")
    assert places(party) == [("ann", 1, 0)]


def test_fifty_cents_left_in_round_two_is_not_placed_above_someone_who_played_on():
    party = running("A 9 K 9 " + LOSE * 4, "bob", rounds=5)
    play(party, ann=1000, bob=1100)
    play(party, ann=1000, bob=11_600)
    assert party.told("top_up") == [(1, 950)]
    party.do("bob", Leave)
    for amount in (1000, 1000, 8500):
        play(party, ann=amount)
    assert places(party) == [("ann", 1, 0), ("bob", 2, 0)]


@pytest.mark.parametrize(("then", "winner"), [(None, "ann"), (Forget, "ann"), (Unban, "bob")])
def test_a_leader_who_is_banned_by_the_finish_has_no_place(then, winner):
    party = running(WIN + PUSH, "bob", rounds=2)
    play(party, ann=1000, bob=9000)
    party.do("ann", Remove, "bob", ban=True)
    assert places(party) == [("ann", 1, 11_000)]
    if then:
        party.do("ann", Unban, "bob") if then is Unban else party.do("bob", Forget)
    play(party, ann=1000)
    finished = places(party)
    party.do("ann", Remove, "bob", ban=True)
    assert (finished[0][0], places(party)) == (winner, finished)


def test_a_rematch_enters_and_waits_for_only_those_who_are_there():
    party = running(WIN * 2, "gone", "back", "asleep", rounds=1)
    play(party, ann=1000, gone=1000, back=1000, asleep=1000)

    def order(command, *disconnected):
        party.now += 1
        apply_command(party.table, "ann", "ann", command, party.now, disconnected=disconnected)
        party.now += 1
        return [seat["player"] for seat in party.view["seats"] if seat and seat["away"]]

    assert order(OpenContest("id", 2, 10_000, FLAT), "gone", "back") == ["gone", "back"]
    party.do("asleep", SetAway, False)
    assert order(StartContest("id"), "gone", "asleep") == ["gone"]
    assert [name for name, *_ in places(party)] == ["ann", "back", "asleep"]
    party.bet("ann", "back", "asleep")
    assert party.view["phase"] == "playing"
    for name in ("ann", "back", "asleep"):
        party.move(name, "stand")
    party.wait()
    party.bet("gone", amount=9000)
    assert places(party)[-1] == ("gone", 4, 9000)


def test_a_pick_is_sealed_with_the_bet_and_a_later_bet_keeps_it():
    party = running("T 9  9  T 8  9", "bob", preset="game_night")
    before = party.seat("ann")
    assert party.do("ann", Bet, 1, 2000, box=2).events == [{"type": "sealed", "seat": 0}]
    party.bet("ann", amount=3000)
    assert (party.seat("ann"), before["box"]) == (before | {"sealed": True}, 0)
    assert refusal_of(party, "bob", Bet, 1, 1000, box=3) == "bad_message"
    party.bet("bob")
    assert (party.seat("ann")["box"], party.seat("ann")["hands"][0]["total"]) == (2, 17)
    for name in ("ann", "bob"):
        party.move(name, "stand")
    party.wait()
    for seats in (party.view["last_round"]["seats"][:2], next(retell(party.played[0]))["seats"]):
        assert [seat["box"] for seat in seats] == [2, 1]


@pytest.mark.parametrize("hints", [None, True])
def test_hints_are_closed_while_it_runs_unless_it_was_opened_with_them(hints):
    party = lobby(WIN, rounds=1, hints=hints)
    assert party.view["hints"]
    party.do("ann", StartContest)
    assert (party.view["hints"], party.view["odds"]) == (bool(hints), True)
    play(party, ann=1000)
    assert party.view["hints"]


def test_the_audit_finds_chips_that_are_not_in_the_books():
    party = running(LOSE, "bob")
    play(party, ann=10_000)
    assert list(format_of(party.table).faults()) == []
    party.table.game.players[1].stack += 100
    party.table.contest.entrants["ann"].topped_up = 0
    assert list(format_of(party.table).faults()) == [
        "player ann has $10 in the contest, but its books say $0",
        "player bob has $91 in the contest, but its books say $90",
    ]
