from holecard.blackjack.records import record_round
from holecard.odds.review import judge_round
from holecard.odds.solver import solve
from tests.support.enumeration import ask
from tests.support.stacked_rounds import play


def test_a_review_prices_each_move_against_the_best_in_cents():
    record = record_round(play("6 6 5 T 2 5", "hit stand", bet=2500))
    hit, stand = judge_round(record, gone=[])
    values = solve(ask("6 5", "6")).values
    assert (hit.move, hit.best, hit.cost) == (
        "hit",
        "double",
        round(2500 * (values["double"] - values["hit"])),
    )
    assert (stand.cards, stand.upcard, stand.best, stand.cost) == (["6S", "5S", "2S"], "6H", "stand", 0)
    assert list(judge_round(record, gone=[], skipped=[0])) == [stand]


def test_a_review_goes_by_the_cards_gone_before():
    record = record_round(play("T 7 6 T", "stand"))
    small_cards = [rank + suit for rank in "A2345" for suit in "SHDC"]
    assert [verdict.best for gone in ([], small_cards) for verdict in judge_round(record, gone)] == [
        "hit",
        "stand",
    ]
