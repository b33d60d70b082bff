import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from holecard.blackjack import Refusal
from holecard.blackjack.records import read_record, replay, round_result
from tests.support.strategies import JSON, damaged

TRICKY = [
    json.loads(line) for line in Path(__file__).with_name("tricky_rounds.jsonl").read_text().splitlines()
]
SEAT = {"seat": 0, "stack": 10_000, "bet": 1000}
HIT, STAND = {"seat": 0, "move": "hit"}, {"seat": 0, "move": "stand"}
RECORD = {
    "rules": {"decks": 1},
    "seats": [SEAT],
    "cards": ["5S", "TD", "AH", "7C", "3D"],
    "moves": [HIT, STAND],
}


def result_of(fields):
    return round_result(replay(read_record(fields)))


@pytest.mark.parametrize("case", TRICKY, ids=lambda case: case["name"])
def test_a_rule_that_is_easy_to_get_wrong(case):
    if case["expect"] == "refused":
        with pytest.raises(Refusal, match="another bet's worth"):
            result_of(case)
    else:
        assert result_of(case) == case["expect"]


def test_seats_are_dealt_in_their_own_order_whatever_the_records():
    seats = [SEAT | {"seat": 5}, SEAT | {"seat": 2}]
    result = result_of({"seats": seats, "cards": ["2S", "3S", "KS", "4S", "5S", "AS"]})
    assert [(seat["seat"], seat["hands"][0]["cards"]) for seat in result["seats"]] == [
        (2, ["2S", "4S"]),
        (5, ["3S", "5S"]),
    ]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"cards": RECORD["cards"][:-1]}, "Cards missing"),
        ({"cards": [*RECORD["cards"], "2C"]}, "Cards left over: 2C"),
        ({"cards": ["5S", "TD", "AH", "7C", "5s"]}, "5S is drawn 2 times, but the shoe holds 1"),
        ({"cards": ["5S", "1D"]}, "'1D' is not a card"),
        ({"moves": [HIT]}, "Moves missing: seat 0 has yet to hit or stand"),
        ({"moves": [HIT, STAND, STAND]}, "Moves left over"),
        ({"moves": [HIT, {"seat": 0, "move": "double"}]}, "Move 2, by seat 0: Cannot double"),
        ({"moves": [{"seat": 3, "move": "hit"}]}, "Nobody sits in seat 3"),
        ({"seats": [SEAT | {"bet": 0}]}, "from $10 to $1,000, not $0"),
        ({"seats": [SEAT | {"bet": 1050}]}, "whole dollars"),
        ({"seats": [SEAT | {"bet": 20_000}]}, "more than your $100"),
        ({"seats": [SEAT | {"bet": 10.0}]}, "$.seats[0].bet"),
        ({"seats": [SEAT | {"seat": 7}]}, "Seats are 0 to 6"),
        ({"seats": [SEAT, SEAT]}, "Seat 0 is taken"),
        ({"seats": []}, "$.seats"),
        ({"rules": {"deck": 1}}, "Did you mean decks"),
    ],
)
def test_a_record_that_is_not_one_whole_legal_round_is_refused_with_the_cause(change, message):
    with pytest.raises(Refusal) as refusal:
        result_of(RECORD | change)
    assert message in refusal.value.message


@given(JSON | st.sampled_from(TRICKY).flatmap(damaged))
def test_any_record_is_either_played_or_refused(fields):
    try:
        result = result_of(fields)
    except Refusal as refusal:
        assert refusal.message
    else:
        assert len(result["seats"]) == len(fields["seats"])


def test_a_record_in_which_even_money_was_not_offered_still_replays():
    record = {"seats": [{"seat": 0, "stack": 1000, "bet": 1000}], "cards": ["AS", "AH", "KS", "7H"]}
    assert replay(read_record(record)).players[0].net == 1500
