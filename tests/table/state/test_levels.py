import pytest

from holecard.refusal import Refusal
from holecard.table.state.levels import level_in, read_levels, usual_levels


def in_dollars(rounds, chips):
    return [
        (each.round, each.min_bet // 100, each.max_bet // 100) for each in usual_levels(rounds, chips * 100)
    ]


def test_the_usual_levels():
    assert in_dollars(15, 5000) == [(1, 100, 500), (6, 300, 1000), (11, 500, 2000), (15, 1000, 3000)]
    assert in_dollars(30, 1000) == [(1, 10, 50), (11, 30, 100), (21, 50, 200), (30, 100, 300)]
    assert in_dollars(3, 5000) == [(1, 100, 500), (2, 300, 1000), (3, 1000, 3000)]
    assert (in_dollars(1, 5000), in_dollars(200, 1)) == ([(1, 1000, 3000)], [(1, 1, 1)])


@pytest.mark.parametrize("chips", [1000, 2345, 5000, 20_000, 100_000])
def test_at_any_length_they_rise_could_be_given_and_from_five_rounds_add_up_to_about_the_chips(chips):
    for rounds in (*range(1, 31), 50, 99, 200):
        levels = usual_levels(rounds, chips * 100)
        given = [{"round": each.round, "min_bet": each.min_bet, "max_bet": each.max_bet} for each in levels]
        assert read_levels(given, rounds, chips * 100) == levels
        minimums = [level_in(levels, number).min_bet // 100 for number in range(1, rounds + 1)]
        assert minimums == sorted(minimums) and levels[-1].round == rounds
        assert rounds < 5 or 0.85 < sum(minimums) / chips < 1.15


def level(round=1, min_bet=1000, max_bet=5000):
    return {"round": round, "min_bet": min_bet, "max_bet": max_bet}


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ([], "one or more objects"),
        (level(), "one or more objects"),
        ([7], "one or more objects"),
        ([{"round": 1, "minbet": 1000}], "Did you mean min_bet?"),
        ([{"round": 1, "min_bet": 1000}], "max_bet of level 1 must be whole dollars"),
        ([level(2)], "Level 1 cannot begin in round 2"),
        ([level(True)], "Level 1 cannot begin in round true"),
        ([level(), level(3), level(3)], "Level 3 cannot begin in round 3"),
        ([level(), level(6)], "by round 5"),
        ([level(min_bet=1050)], "min_bet of level 1 must be whole dollars from $1 to $100,000"),
        ([level(), level(2, 6000)], "max_bet of level 2 must be whole dollars from $60"),
        ([level(1, 10_100, 20_000)], "above the contest's $100"),
    ],
)
def test_bad_levels_are_refused_with_the_cause(given, words):
    with pytest.raises(Refusal) as refusal:
        read_levels(given, 5, 10_000)
    assert words in refusal.value.message
