"""Orders that wait for the end of the round, and commands that come late. Ann is the owner."""

import pytest

from holecard.store.formats.table_encoding import decode_table, encode_table
from holecard.table.commands import (
    AddChips,
    Bet,
    CancelOrder,
    CloseContest,
    Configure,
    EndNight,
    MeantFor,
    NewInvite,
    NewSeason,
    OpenContest,
    StartContest,
)
from tests.support.endings import FLAT
from tests.support.offline_table import Evening, refusal_of

WIN = "T 9 T 9 "


def in_a_hand(contest_rounds=None):
    evening = Evening(WIN * 2, "ann")
    if contest_rounds:
        evening.do("ann", OpenContest, contest_rounds, levels=FLAT)
        evening.do("ann", StartContest)
    evening.bet("ann")
    return evening


def finish_the_round(evening):
    evening.move("ann", "stand")
    assert evening.view["phase"] == "result"
    return evening.wait()


def test_a_night_that_is_ended_in_mid_round_ends_after_its_result_even_at_a_table_that_was_reloaded():
    evening = in_a_hand()
    assert evening.do("ann", EndNight).ended is None
    evening.table = decode_table(encode_table(evening.table))
    assert (evening.view["next_order"], evening.moved("cash_out")) == ({"type": "end_night"}, [])
    assert finish_the_round(evening).ended == "night"
    assert (evening.view["next_order"], evening.moved("cash_out")) == (None, [("ann", 51_000)])


def test_the_later_of_two_orders_is_carried_out_and_holds_the_rules_to_its_chips():
    evening = in_a_hand()
    evening.do("ann", EndNight)
    evening.do("ann", OpenContest, 3, 2000)
    assert evening.view["next_order"] == {"type": "open_contest", "rounds": 3, "chips": 2000}
    assert refusal_of(evening, "ann", Configure, rule_changes={"min_bet": 2100}) == "bad_rules"
    assert finish_the_round(evening).ended is None
    assert (evening.view["contest"]["rounds"], evening.view["contest"]["status"]) == (3, "lobby")


def test_an_order_can_be_taken_back():
    evening = in_a_hand()
    evening.do("ann", EndNight)
    evening.do("ann", CancelOrder)
    finish_the_round(evening)
    assert (evening.view["next_order"], evening.seat("ann")["stack"]) == (None, 51_000)


@pytest.mark.parametrize(("rounds", "status"), [(2, None), (1, "finished")])
def test_a_contest_is_stopped_after_the_round_unless_that_was_its_last(rounds, status):
    evening = in_a_hand(rounds)
    evening.do("ann", CloseContest)
    finish_the_round(evening)
    contest = evening.view["contest"]
    assert (contest and contest["status"], bool(evening.view["result"])) == (status, bool(status))


def test_a_rematch_that_comes_after_another_has_been_played_is_refused():
    evening = in_a_hand(1)
    finish_the_round(evening)
    podium = MeantFor(game=evening.view["game"], contest="finished")
    evening.do("ann", OpenContest, 1, levels=FLAT, meant_for=podium)
    assert refusal_of(evening, "ann", OpenContest, meant_for=podium) == "too_late"
    evening.do("ann", StartContest)
    evening.bet("ann")
    finish_the_round(evening)
    assert refusal_of(evening, "ann", OpenContest, meant_for=podium) == "too_late"


def test_a_stop_that_comes_after_the_finish_leaves_the_podium():
    evening = in_a_hand(1)
    running = MeantFor(game=evening.view["game"], contest="running")
    finish_the_round(evening)
    assert refusal_of(evening, "ann", CloseContest, meant_for=running) == "too_late"


def test_a_cash_bet_is_not_placed_in_the_contest_that_has_the_same_round_number():
    evening = Evening(WIN, "ann")
    cash = MeantFor(game=evening.view["game"])
    evening.do("ann", OpenContest)
    evening.do("ann", StartContest)
    assert refusal_of(evening, "ann", Bet, 1, 1000, meant_for=cash) == "too_late"


def test_new_terms_in_a_lobby_do_not_make_it_another_game():
    evening = Evening(WIN, "ann")
    evening.do("ann", OpenContest)
    lobby = MeantFor(game=evening.view["game"], contest="lobby")
    evening.do("ann", OpenContest, 5, meant_for=lobby)
    evening.do("ann", StartContest, meant_for=lobby)


@pytest.mark.parametrize(
    ("command", "meant"), [(NewSeason, MeantFor(season=1)), (NewInvite, MeantFor(invite=0))]
)
def test_what_two_devices_both_ask_for_is_done_once(command, meant):
    evening = Evening(WIN, "ann")
    evening.do("ann", command, meant_for=meant)
    assert refusal_of(evening, "ann", command, meant_for=meant) == "too_late"


def test_a_command_is_good_until_the_end_of_the_round_that_it_names():
    evening, this_round = in_a_hand(), MeantFor(until_round=1)
    evening.do("ann", AddChips, 100, meant_for=this_round)
    finish_the_round(evening)
    assert refusal_of(evening, "ann", AddChips, 100, meant_for=this_round) == "too_late"
