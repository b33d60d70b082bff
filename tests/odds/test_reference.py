"""The solver against independent analysers. `reference.json` has their figures and their credit."""

import json
from pathlib import Path

import pytest

from holecard.blackjack import PRESETS, Rules
from holecard.odds.chart import charted_rules
from holecard.odds.question import unseen_after
from holecard.odds.solver import dealer_chances, solve
from tests.support.enumeration import ask, chart_for, points

pytestmark = pytest.mark.slow

REFERENCE = json.loads(Path(__file__).with_name("reference.json").read_text())


def rules_of(name):
    return {"decks": int(name[0]), "hit_soft_17": name.endswith("h17")}


@pytest.mark.parametrize("name", REFERENCE["dealer"])
def test_the_dealers_chances_are_within_a_millionth(name):
    rules = Rules(**rules_of(name))
    for upcard, expected in REFERENCE["dealer"][name].items():
        [up] = points(upcard)
        found = dealer_chances(rules, unseen_after(rules.decks, [up]), up, peeked=False)
        assert found == pytest.approx(expected, abs=1e-6), upcard


@pytest.mark.parametrize("name", REFERENCE["hands"])
def test_every_move_is_within_a_millionth_and_a_split_within_five_thousandths(name):
    for deal, expected in REFERENCE["hands"][name].items():
        answer = solve(ask(*deal.split(" v "), **rules_of(name)))
        assert (answer.best, {*answer.values, "best"}) == (expected["best"], set(expected)), deal
        for move, value in answer.values.items():
            assert value == pytest.approx(expected[move], abs=0.005 if move == "split" else 1e-6), (
                deal,
                move,
            )


@pytest.mark.parametrize("game", REFERENCE["house_edge"], ids=lambda game: str(game["by_composition"]))
def test_the_house_edge_is_within_two_hundredths_of_a_point(game):
    assert 100 * chart_for(Rules(**game["rules"])).house_edge == pytest.approx(
        game["by_composition"], abs=0.02
    )


def letters(row):
    initial = {"split": "P", "surrender": "R"}
    return "".join(initial.get(cell[0], cell[0][0].upper()) for cell in row[1:] + row[:1])


def test_the_chart_for_six_decks_is_the_well_known_one():
    chart = chart_for(charted_rules(PRESETS["strip"]))
    assert " ".join(letters(chart.hard[total]) for total in range(8, 18)) == (
        "HHHHHHHHHH HDDDDHHHHH DDDDDDDDHH DDDDDDDDDH HHSSSHHHHH "
        "SSSSSHHHHH SSSSSHHHHH SSSSSHHHRH SSSSSHHRRR SSSSSSSSSS"
    )
    assert " ".join(letters(chart.soft[total]) for total in range(13, 20)) == (
        "HHHDDHHHHH HHHDDHHHHH HHDDDHHHHH HHDDDHHHHH HDDDDHHHHH SDDDDSSHHH SSSSSSSSSS"
    )
    assert " ".join(letters(chart.pairs[pair]) for pair in range(1, 11)) == (
        "PPPPPPPPPP PPPPPPHHHH PPPPPPHHHH HHHPPHHHHH DDDDDDDDHH "
        "PPPPPHHHHH PPPPPPHHHH PPPPPPPPPP PPPPPSPPSS SSSSSSSSSS"
    )
    assert chart.soft[18][3] == ["double", "stand"]


def test_with_no_hole_card_the_chart_stakes_no_more_against_a_ten():
    chart = chart_for(charted_rules(PRESETS["european"]))
    assert chart.hard[11][9] == chart.pairs[8][9] == chart.pairs[1][0] == ["hit"]
