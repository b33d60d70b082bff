import json
import statistics

import pytest

from holecard.blackjack import PRESETS
from holecard.odds.simulation import Tally, play_rounds
from holecard.odds.solver import solve
from tests.support.enumeration import ask, chart_for
from tests.support.in_process import invoke_holecard

pytestmark = pytest.mark.slow


def figures(*arguments):
    status, out, error = invoke_holecard(*arguments, "--json")
    assert status == 0, error
    return json.loads(out)


def test_odds_prints_every_legal_move_and_the_best():
    found = figures("odds", "--hand", "T,6", "--up", "T")
    expected = {"stand": -0.542952, "hit": -0.506929, "double": -1.013858, "surrender": -0.5}
    assert (found["values"], found["best"]) == (pytest.approx(expected, abs=1e-6), "surrender")


def test_odds_takes_cards_as_people_type_them_a_preset_and_rules():
    rules = [
        "--preset",
        "downtown",
        "--rule",
        "decks=1",
        "--rule",
        "double=10-11",
        "--rule",
        "surrender=True",
    ]
    found = figures("odds", "--hand", "a♥, 7", "--up", "10", "--seen", "5,5,k qs", *rules)
    unseen = "2 3 4 6 8 9 " * 4 + "A 7 " * 3 + "5 5 " + "T " * 13
    assert found["values"] == solve(ask("A 7", "T", unseen=unseen, hit_soft_17=True, double="none")).values


def test_without_json_the_moves_are_a_table_with_the_best_first():
    lines = invoke_holecard("odds", "--hand", "8,8", "--up", "A")[1].splitlines()
    assert lines[0] == "Hard 16 against an ace, 49 cards unseen"
    assert [line.split() for line in lines[3:5]] == [["Split", "-0.3176", "best"], ["Hit", "-0.4949"]]
    assert lines[-1] == "Insurance, when it is offered, is worth -0.0102."


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--hand T,X --up 5", "--hand has 'X', which is no card"),
        ("--hand T --up 5", "two cards or more"),
        ("--hand T,6 --up 5,5", "--up takes one card"),
        ("--hand 5,5 --up 5 --seen 5,5", "That is 5 5s, but the shoe holds 4"),
        ("--hand A,K --up 5", "A blackjack takes no turn"),
        ("--hand T,6,K --up 5", "A bust takes no turn"),
        ("--hand T,6 --up 5 --rule deks=2", "deks"),
        ("--hand T,6 --up 5 --rule decks", "name=value"),
        ("--hand T,6 --up 5 --seen " + "A,2,3,4,7,8,9,T,J,Q," * 4 + "K,K,K,5,5,5,6,6,6", "0 in all"),
    ],
)
def test_odds_refuses_bad_input_in_one_line(arguments, cause):
    status, out, error = invoke_holecard("odds", *arguments.split())
    assert (status, out, error.count("\n")) == (1, "", 1) and cause in error


def test_a_seed_gives_the_same_simulation_on_any_number_of_cores():
    options = ("simulate", "--preset", "plain", "--rounds", 12_345, "--seed")
    one, two = (figures(*options, 7, "--workers", workers) for workers in (1, 2))
    assert one == two and one["rounds"] == 12_345
    told = invoke_holecard(*options, 8)[1]
    assert "95% confidence interval" in told and f"{one['house_edge']:.3f}%" not in told


@pytest.mark.longest
def test_the_engine_under_the_chart_has_the_edge_that_others_measured():
    # Hugues Hoppe's simulator gives 2.0348%.
    tally = play_rounds(PRESETS["plain"], chart_for(PRESETS["plain"]), 150_000, "seed")
    assert abs(tally.house_edge - 0.020348) < tally.margin < 0.0051


def test_the_interval_is_that_of_the_rounds_nets():
    nets = [1500, -1000, 0, -2000, 1000, -500]
    tally = Tally(1000)
    for net in nets:
        tally = tally.plus(Tally(1000, 1, net, net * net))
    assert tally.house_edge == pytest.approx(-statistics.mean(nets) / 1000)
    assert tally.margin == pytest.approx(1.96 * statistics.stdev(nets) / 6**0.5 / 1000)
