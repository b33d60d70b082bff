"""The solver against plain enumeration, on shoes that are nearly dealt."""

from random import Random

import pytest

from holecard.blackjack import Refusal
from holecard.odds.solver import solve
from tests.support.enumeration import Enumeration, ask, points, total

pytestmark = pytest.mark.slow

DECK = list("A23456789TTTT" * 4)
VARIANTS = [
    {},
    {"hit_soft_17": True},
    {"hole_card": False, "surrender": False},
    {"hit_on_21": False, "double": "10-11"},
]


@pytest.mark.parametrize("rules", VARIANTS, ids=str)
@pytest.mark.parametrize("up", "A269T")
def test_stand_hit_double_and_both_chances_are_exact(up, rules):
    random, checked = Random(f"{up}{rules}"), 0
    while checked < 6:
        cards, held = random.sample(DECK, random.randint(11, 15)), random.choice((2, 2, 3))
        question = ask(" ".join(cards[:held]), up, unseen=" ".join(cards[held:]), max_hands=1, **rules)
        try:
            answer = solve(question)
        except Refusal:
            continue
        plain = Enumeration(question)
        expected = plain.values(tuple(sorted(question.hand)), plain.shoe)
        for move in answer.values.keys() - {"surrender"}:
            assert answer.values[move] == pytest.approx(float(expected[move][0]), abs=1e-9), (question, move)
        played = plain.best(expected, [move for move in ("stand", "hit", "double") if move in answer.values])
        assert answer.win == pytest.approx(float(expected[played][1]), abs=1e-9), question
        finals = plain.dealer(plain.shoe)
        assert answer.dealer == pytest.approx(
            {final: float(finals[final]) for final in answer.dealer}, abs=1e-9
        )
        checked += 1


@pytest.mark.parametrize(
    ("pair", "up", "unseen", "rules"),
    [
        ("8", "T", "8 8 A 3 3 9 9 9 T T T T T T T T", {}),
        ("8", "A", "8 8 2 2 9 9 9 7 7 T T T T T T T", {"hit_soft_17": True, "max_hands": 3}),
        ("T", "6", "A A 5 5 9 9 9 7 7 T T T T T T", {}),
        ("7", "T", "7 7 A 4 4 9 9 9 T T T T T T T T", {"hole_card": False, "surrender": False}),
        ("9", "5", "9 2 2 6 6 8 8 A T T T T", {"max_hands": 2, "double_after_split": False}),
        ("A", "T", "A A 5 6 7 9 9 T T T T T", {}),
        ("A", "6", "A A 5 5 7 7 9 9 T T T T T", {"resplit_aces": True}),
        ("A", "7", "A 5 5 6 6 9 9 9 T T T T T T", {"hit_split_aces": True}),
    ],
)
def test_a_split_is_exact_for_the_way_that_it_is_played(pair, up, unseen, rules):
    question = ask(f"{pair} {pair}", up, unseen=unseen, **rules)
    expected = Enumeration(question).split(points(pair)[0])
    assert solve(question).values["split"] == pytest.approx(float(expected), abs=1e-9)


def test_whenever_there_are_odds_no_way_of_playing_runs_the_shoe_out():
    random, refused, answered = Random(5), 0, 0
    for _ in range(400):
        up, first, second, *unseen = random.sample(DECK, random.randint(4, 9))
        question = ask(f"{first} {second}", up, unseen=" ".join(unseen), max_hands=1)
        try:
            solve(question)
        except Refusal:
            refused += 1
            continue
        plain = Enumeration(question)
        # The enumeration fails on an empty shoe.
        assert total(question.hand) < 21 and plain.values(tuple(sorted(question.hand)), plain.shoe)
        answered += 1
    assert min(refused, answered) > 100


def test_tens_that_are_worth_splitting_only_once_are_split():
    unseen = "A 2 3 4 4 6 7 T T T T T T"
    once = float(Enumeration(ask("T T", "5", unseen=unseen, max_hands=2)).split(10))
    answer = solve(question := ask("T T", "5", unseen=unseen))
    assert Enumeration(question).split(10) < answer.values["stand"] < once
    assert (answer.best, answer.values["split"]) == ("split", pytest.approx(once))


def test_a_split_needs_cards_for_all_its_hands():
    assert solve(ask("8 8", "T", unseen="8 8 9 T T 5 6", max_hands=1)).best
    with pytest.raises(Refusal, match="7 in all, might not finish the round"):
        solve(ask("8 8", "T", unseen="8 8 9 T T 5 6"))


@pytest.mark.parametrize(
    ("unseen", "value", "best"), [("T T T 9 9 8", 0.25, "insure"), ("T T 9 9 8 8", 0, "decline")]
)
def test_insurance_pays_off_when_over_a_third_of_the_unseen_cards_are_tens(unseen, value, best):
    answer = solve(ask("T 9", "A", unseen=unseen, insuring=True))
    assert (answer.values, answer.best) == ({"insure": pytest.approx(value), "decline": 0}, best)
    assert answer.dealer["blackjack"] == pytest.approx(unseen.count("T") / 6)


def test_a_shoe_in_which_the_peek_must_have_found_a_blackjack_has_no_odds():
    with pytest.raises(Refusal, match="Every unseen card"):
        solve(ask("T 9", "A", unseen="T T T T T"))


def test_chips_and_hands_already_split_limit_a_split():
    def worth(**circumstances):
        return solve(ask("8 8", "6", **circumstances)).values.get("split")

    assert worth(spare_bets=1) == pytest.approx(worth(max_hands=2, double_after_split=False))
    assert worth(hands=3) == pytest.approx(worth(max_hands=2))
    assert worth(spare_bets=1) < worth(hands=3) < worth()
    assert worth(hands=4) is worth(spare_bets=0) is None
