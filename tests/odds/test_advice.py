"""A hint names the solver's best move, and its reason is true of the cards."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, product
from random import Random

import pytest
from msgspec.structs import replace

from holecard.blackjack.rules import PRESETS
from holecard.cards import Card
from holecard.cli.shared.game.hint_wording import REASON_WORDS, hint_in_words
from holecard.odds.advice import Reason
from holecard.odds.chart import charted_rules, row_for
from holecard.odds.hints import advise
from holecard.odds.question import hand_of
from holecard.refusal import Refusal
from tests.support.enumeration import ask, chart_for, points
from tools.page_sources import WEB

RANKS = "A23456789T"
STARTING_HANDS = [" ".join(cards) for cards in combinations_with_replacement(RANKS, 2)]


def total_of(cards):
    return sum(cards) + 10 * (1 in cards and sum(cards) <= 11)


def chance_that_a_card_makes(question, wanted):
    """Over every hole card that the peek allows, and every card after it."""
    ways = Counter()
    for (hole, holes), (card, cards) in product(enumerate(question.unseen, 1), repeat=2):
        if not (question.rules.hole_card and {hole, question.up} == {1, 10}):
            ways[total_of((*question.hand, card)) in wanted] += holes * (cards - (card == hole))
    return Fraction(ways[True], ways.total())


def is_true(reason, question, answer):
    """What each sentence claims, and the moves that it can speak for."""
    hand, up, best, total = question.hand, question.up, answer.best, total_of(question.hand)
    bust = 0 if question.insuring else chance_that_a_card_makes(question, range(22, 32))
    tens = Fraction(question.unseen[9], sum(question.unseen))
    is_even_money = total == 21 and question.rules.blackjack_pays == "3:2"
    moves, claim = {
        "dealer_weak": ("stand double split", 2 <= up <= 6 and answer.dealer["bust"] >= 0.3),
        "dealer_strong": ("hit", up in (7, 8, 9, 10, 1) and answer.dealer["bust"] < 0.3),
        "strong_hand": ("stand", total >= 19),
        "good_enough": ("stand", total >= 17 and answer.values.get("stand", 0) > 0),
        "likely_bust": ("stand", bust > 0.5),
        "unlikely_bust": ("hit", bust < 0.5),
        "cannot_bust": ("hit", bust == 0),
        "soft_hand": ("hit", bust == 0 and total != sum(hand)),
        "good_start": (
            "double",
            best == "double" and chance_that_a_card_makes(question, (19, 20, 21)) > 1 / 3,
        ),
        "two_aces": ("split", hand == (1, 1)),
        "two_eights": ("split", hand == (8, 8)),
        "two_hands": ("split", True),
        "likely_loss": ("surrender", best == "surrender" and answer.win < 0.5),
        "few_tens": ("decline", tens < Fraction(1, 3) and not is_even_money),
        "many_tens": ("insure", tens > Fraction(1, 3)),
        "keep_blackjack": ("decline", is_even_money and 1.5 * (1 - tens) > 1),
        "long_run": ("stand hit double", True),
    }[reason]
    return best in moves.split() and claim


def checked_reason(question):
    advice = advise(question)
    answer = advice.answer
    first, second = sorted(answer.values.values(), reverse=True)[:2]
    upcard = Card(RANKS[question.up - 1], "S")
    charted = chart_for(charted_rules(question.rules)).move_for(
        hand_of(question.hand), upcard, question.moves
    )
    assert answer.values[answer.best] == pytest.approx(first)
    if first - second < 0.01:
        assert advice.reason == "either" and advice.also != answer.best, question
        assert answer.values[advice.also] == pytest.approx(second)
    elif charted != answer.best and not question.insuring:
        assert (advice.reason, advice.also) == ("cards_left", None), question
    else:
        assert advice.also is None and is_true(advice.reason, question, answer), (advice, question)
    return advice.reason


def dealt_down(question, random, fewest=14):
    cards = [points for points, count in enumerate(question.unseen) for _ in range(count)]
    left = Counter(random.sample(cards, random.randint(fewest, 30)))
    return replace(question, unseen=tuple(left[points] for points in range(10)))


# Having no hole card matters only under an ace or a ten.
@pytest.mark.parametrize(("preset", "upcards"), [("classic", RANKS), ("european", "AT")])
def test_every_starting_hand_has_a_true_reason_and_hardly_any_a_vague_one(preset, upcards):
    hands = [hand for hand in STARTING_HANDS if hand != "A T"]
    reasons = Counter(checked_reason(ask(hand, up, preset=preset)) for hand, up in product(hands, upcards))
    # From one full deck, 10 and 2 hit against a 4, where the chart stands on 12.
    assert reasons["cards_left"] == (preset == "classic") and reasons["long_run"] <= 2, reasons


# With and without rows for pairs.
@pytest.mark.parametrize("preset", ["classic", "plain"])
def test_in_every_cell_a_move_is_called_unusual_only_if_the_chart_gives_another(preset):
    random, reasons, splitting = Random(0), Counter(), PRESETS[preset].max_hands > 1
    hands = {
        row_for(hand_of(points(hand)), splitting=splitting): hand for hand in STARTING_HANDS if hand != "A T"
    }
    for hand, up in product(hands.values(), RANKS):
        reasons[checked_reason(dealt_down(ask(hand, up, preset=preset), random, fewest=30))] += 1
    assert 0 < reasons["cards_left"] < reasons.total() / 4, reasons


def test_reasons_stay_true_of_longer_hands_split_hands_and_insurance_in_shoes_dealt_down():
    random, reasons = Random(1), Counter()
    for _ in range(500):
        insuring, preset = random.random() < 0.15, random.choice(["classic", "plain", "european"])
        hand = random.choices(RANKS + "TTT", k=2 if insuring else random.choice([2, 2, 3]))
        up, hands = ("A", 1) if insuring else (random.choice(RANKS), random.choice([1, 1, 2]))
        question = ask(" ".join(hand), up, preset=preset, insuring=insuring, hands=hands)
        if len(question.moves) > 1:
            try:
                reasons[checked_reason(dealt_down(question, random))] += 1
            except Refusal as refusal:
                assert refusal.code == "too_few_cards"
    assert min(reasons[each] for each in ("cards_left", "either", "many_tens", "few_tens")) >= 5, reasons


@pytest.mark.parametrize(
    ("hand", "up", "setting", "words"),
    [
        ("T 5", "6", {}, "The dealer’s 6 is weak: stand"),
        ("T 4", "K", {}, "The dealer’s king is strong: hit"),
        ("T 6", "T", {}, "Either is fine: surrender or hit"),
        ("T 6", "T", {"preset": "strip"}, "You would probably lose, so save half: surrender"),
        ("T 5", "T", {"unseen": "A 2 3 4 4 5 5 6 6 7 8 9 T T T T"}, "The dealer’s 10 is strong: hit"),
        ("A 7", "9", {}, "Your ace can count 1, so a card is safe: hit"),
        ("6 5", "8", {}, "One card often makes 11 a strong hand: double"),
        ("8 8", "7", {}, "16 is poor, and two 8s do better: split"),
        (
            "T 3",
            "6",
            {"unseen": "4 4 4 5 5 5 7 7 7 8 8 8 8"},
            "The cards left call for an unusual move: double",
        ),
        ("T 9", "A", {"insuring": True}, "Insurance loses in the long run: say no"),
        (
            "A T",
            "A",
            {"insuring": True, "unseen": "T T T T 9 8"},
            "Unusually many 10-point cards are left: take even money",
        ),
    ],
)
def test_a_hint_reads_as_a_friend_would_say_it(hand, up, setting, words):
    question = ask(hand, up.replace("K", "T"), **setting)
    assert hint_in_words(question, advise(question), Card(up, "S")) == words


def test_the_page_and_the_terminal_have_the_same_english_for_every_reason():
    languages = "".join(path.read_text(encoding="utf-8") for path in (WEB / "js/languages").rglob("*.js"))
    on_the_page = set(re.findall(r'"hint\.why\.(\w+)": "(.*?)",', languages))
    assert {(reason, REASON_WORDS[reason]) for reason in Reason} <= on_the_page
