from collections import Counter

import pytest

from holecard.refusal import Refusal
from holecard.table import restart_clocks
from holecard.table.commands import (
    AddAudience,
    AddBot,
    Bet,
    CloseContest,
    CloseVote,
    Configure,
    HandOver,
    Leave,
    OpenContest,
    Queue,
    Remove,
    Sit,
    StartContest,
)
from holecard.table.movers import AUDIENCE_ID
from holecard.table.state.audience import VoteCounts, by_amount
from holecard.table.state.names import check_player_name
from holecard.table.state.timers import IDLE_SEAT_MS
from tests.support.offline_table import Evening, refusal_of


def with_audience(cards, *names, **settings):
    evening = Evening(cards, "ann", *names, **settings)
    evening.do("ann", AddAudience)
    return evening


def in_contest(cards, **settings):
    evening = with_audience(cards, **settings)
    evening.do("ann", OpenContest, 3, 25_000, [{"round": 1, "min_bet": 1000, "max_bet": 50_000}])
    assert vote_of(evening) is None
    evening.do("ann", StartContest)
    return evening


def vote_of(evening):
    return evening.view["audience"]["vote"]


def close(evening, *votes, book="stand", boxes=()):
    """Bring the table these votes, which are amounts or moves."""
    vote, counts = vote_of(evening), VoteCounts(boxes=dict(Counter(boxes)))
    (counts.moves if vote["turn"] else counts.amounts).update(Counter(votes))
    return evening.do(AUDIENCE_ID, CloseVote, vote["id"], vote["deadline"], counts, book).events


def kinds(events):
    return [event["type"] for event in events]


@pytest.mark.parametrize(
    ("votes", "bet"),
    [
        ([2000], 2000),
        ([9000, 1000, 3000], 3000),
        ([5000, 2000], 2000),
        ([1000, 1000, 4000, 4000, 4000], 4000),
    ],
)
def test_the_audience_bets_the_median_or_the_lower_of_two_and_starts_no_round(votes, bet):
    evening = with_audience(None)
    *_, placed, told = close(evening, *votes)
    assert (placed["amount"], told["amount"], told["counts"]) == (bet, bet, Counter(map(str, votes)))
    assert (evening.view["phase"], evening.view["deadline"], vote_of(evening)) == ("betting", None, None)
    evening.bet("ann")
    assert evening.seat(AUDIENCE_ID)["hands"][0]["bet"] == bet


def test_a_vote_that_nobody_joins_stays_open_and_gets_its_seconds_from_the_first_bet():
    evening = with_audience("T 9 9 8")
    first = vote_of(evening)
    assert first["deadline"] == evening.now + 8000
    evening.now += 8000
    assert close(evening) == [] and vote_of(evening) == first | {"deadline": None}
    evening.now += 60_000
    evening.bet("ann")
    assert (evening.view["phase"], vote_of(evening)) == ("betting", first | {"deadline": evening.now + 8000})
    close(evening)
    assert (evening.view["phase"], evening.seat(AUDIENCE_ID)["hands"]) == ("playing", [])


def test_a_vote_never_outlasts_the_tables_timer_and_a_pause_or_an_outage_gives_it_its_time_again():
    evening = with_audience("T T 9  9 6 8", timers={"bet": 5, "turn": 4}, turn_order="together")
    evening.bet("ann")
    before = vote_of(evening)
    assert before["deadline"] == evening.view["deadline"] == evening.now + 5000
    evening.do("ann", Configure, paused=True)
    assert vote_of(evening)["deadline"] is None
    evening.now += 60_000
    evening.do("ann", Configure, paused=False)
    assert vote_of(evening)["deadline"] == evening.now + 5000
    stale = before["id"], before["deadline"], VoteCounts({1000: 1})
    assert refusal_of(evening, AUDIENCE_ID, CloseVote, *stale) == "too_late"
    close(evening, 1000)
    assert vote_of(evening)["deadline"] == evening.seat(AUDIENCE_ID)["turn"]["deadline"]
    restart_clocks(evening.table, evening.now + 60_000)
    assert vote_of(evening)["deadline"] == evening.now + 64_000


@pytest.mark.parametrize(
    ("votes", "move"), [(["hit", "double", "double"], "double"), (["hit", "double"], "stand"), ([], "stand")]
)
def test_the_most_votes_win_and_a_tie_or_no_vote_goes_by_the_chart(votes, move):
    evening = with_audience("T T 5  9 3 8  2", turn_order="together")
    close(evening, 1000)
    evening.bet("ann")
    turn = vote_of(evening)["turn"]
    moved, told, *_ = close(evening, *votes)
    assert (moved["move"], told["move"], told["counts"]) == (move, move, Counter(votes))
    assert evening.view["audience"]["book"] == [{"turn": turn, "move": "stand"}]


@pytest.mark.parametrize(("cards", "move"), [("T 9 6 8  2", "hit"), ("T A 6 8", "insure")])
def test_at_a_party_nothing_tells_of_its_votes_until_the_beat(cards, move):
    evening = with_audience(cards, preset="party")
    close(evening, 1000)
    evening.bet("ann")
    before = evening.view["audience"]
    assert kinds(close(evening, move)) == ["sealed"]
    assert evening.view["audience"] == before | {"vote": None}
    events = evening.move("ann", "stand" if move == "hit" else "decline").events
    assert [event["counts"] for event in events if event["type"] == "votes"] == [{move: 1}]


def test_in_a_contest_its_bet_is_sealed_and_cut_to_its_stack_and_the_book_waits_for_the_result():
    evening = in_contest("T T 9  9 6 8", turn_order="together")
    assert kinds(close(evening, 50_000)) == ["sealed"] and evening.view["audience"]["last"] is None
    evening.bet("ann")
    last, seat = evening.view["audience"]["last"], evening.seat(AUDIENCE_ID)
    assert (last["counts"], last["amount"], seat["bet"], seat["stack"]) == ({"50000": 1}, 25_000, 25_000, 0)
    close(evening, "stand", book="hit")
    assert evening.view["audience"]["book"] == []
    evening.move("ann", "stand")
    assert [each["move"] for each in evening.view["audience"]["book"]] == ["hit"]
    assert [row["player"] for row in evening.view["contest"]["places"]] == ["ann", AUDIENCE_ID]


def test_it_stays_when_a_contest_closes_whose_sealed_bet_is_never_told_and_the_house_then_covers_its_bet():
    evening = in_contest(None)
    close(evening, 2000)
    evening.do("ann", CloseContest)
    assert not evening.told("votes")
    close(evening, 50_000)
    assert evening.seat(AUDIENCE_ID)["bet"] == 50_000


def test_outside_a_contest_the_house_covers_a_split_or_a_double_of_its_largest_bet():
    evening = with_audience("T 8 9  9 8 8", turn_order="together")
    close(evening, 50_000)
    evening.bet("ann")
    assert {"double", "split"} <= set(evening.seat(AUDIENCE_ID)["turn"]["moves"])


def test_it_cannot_be_banned_out_of_its_place_whether_or_not_it_is_seated():
    evening = in_contest(None)
    evening.do("ann", Remove, AUDIENCE_ID, ban=True)
    assert refusal_of(evening, "ann", Remove, AUDIENCE_ID, True) == "no_such_player"
    evening.do("ann", AddAudience)
    assert AUDIENCE_ID in [row["player"] for row in evening.view["contest"]["places"]]


def test_it_takes_the_most_popular_box():
    evening = with_audience(None, preset="game_night")
    told = close(evening, 1000, 1000, 1000, boxes=[2, 0, 2])[-1]
    assert (told["boxes"], evening.seat(AUDIENCE_ID)["box"]) == ([1, 0, 2], 2)


def test_its_bet_holds_no_new_rules_up_and_is_voted_on_again_under_them():
    evening = with_audience(None)
    first = vote_of(evening)["id"]
    close(evening, 1000)
    evening.do("ann", Configure, rule_changes={"min_bet": 2000})
    assert (evening.view["rules"]["min_bet"], evening.seat(AUDIENCE_ID)["bet"]) == (2000, 0)
    assert vote_of(evening)["id"] != first


def test_there_is_one_audience_which_only_the_host_adds_and_which_gives_way_to_nobody():
    evening = with_audience(None, "bob", "cy", "di", "ed", "flo")
    assert refusal_of(evening, "bob", AddAudience) == "not_host"
    assert refusal_of(evening, "ann", AddAudience) == "already_seated"
    assert refusal_of(evening, "ann", HandOver, AUDIENCE_ID) == "no_such_player"
    assert refusal_of(evening, "gus", Sit, 10_000) == "table_full"
    evening.do("gus", Queue)
    assert evening.seat(AUDIENCE_ID)["audience"] and "audience" not in evening.seat("ann")
    with pytest.raises(Refusal):
        check_player_name(evening.seat(AUDIENCE_ID)["name"].upper())


def test_removing_it_lets_the_deal_go_on_and_it_leaves_with_the_last_person():
    evening = with_audience("T 9 9 8")
    evening.do("ann", Bet, 1, 1000)
    evening.do("ann", Remove, AUDIENCE_ID)
    assert (evening.view["phase"], evening.view["audience"]) == ("playing", None)
    evening = with_audience(None)
    evening.do("ann", AddBot)
    close(evening, 3000)
    evening.do("ann", Leave)
    assert not evening.table.seats and evening.table.audience is None
    assert sorted(evening.moved("cash_out")) == sorted(evening.moved("buy_in"))


@pytest.mark.parametrize("adds_it_first", [True, False])
def test_it_waits_for_the_first_person_of_a_host_who_does_not_play(adds_it_first):
    evening = Evening("T 9 9 8", "ann")
    evening.do("ann", AddBot)
    orders = [(AddAudience, {}), (Leave, {"keep_hosting": True})]
    for command, fields in orders if adds_it_first else orders[::-1]:
        evening.do("ann", command, **fields)
    close(evening, 3000)
    evening.do("ann", Configure, paused=True)
    assert [seat.player for seat in evening.table.seats.values()] == [AUDIENCE_ID]
    assert (evening.view["phase"], evening.view["paused"]) == ("betting", True)
    assert evening.table.due_at == evening.now + IDLE_SEAT_MS
    evening.do("bob", Sit, 10_000)
    evening.do("bob", Leave)
    assert not evening.table.seats


def test_rare_amounts_are_counted_under_the_next_lower_but_the_lowest_and_the_median_stay():
    counts = {100: 1, 200: 9, 300: 1, 400: 1, 500: 2, 600: 8, 700: 1}
    assert by_amount(counts, 4) == {"100": 1, "200": 10, "400": 3, "600": 9}
    spread = by_amount(dict.fromkeys(range(100), 1), 12)
    assert (len(spread), sum(spread.values()), max(spread.values())) == (12, 100, 11) and "49" in spread
