from itertools import combinations_with_replacement, product

import pytest

from holecard.blackjack import BlackjackHand, Dealer, Rules
from holecard.cards import RANKS, Card, Shoe

VALUES = {rank: (int(rank),) if rank.isdigit() else (10,) for rank in RANKS} | {"A": (1, 11)}


def hand_of(ranks, **fields):
    return BlackjackHand([Card(rank, "S") for rank in ranks], **fields)


def by_trying_every_value(ranks):
    totals = {sum(values) for values in product(*(VALUES[rank] for rank in ranks))}
    best = max((total for total in totals if total <= 21), default=min(totals))
    return best, best > min(totals)


def every_hand(longest):
    for size in range(1, longest + 1):
        yield from combinations_with_replacement(RANKS, size)


def test_aces_drop_to_1_one_at_a_time_in_every_hand_of_up_to_six_cards():
    for ranks in every_hand(6):
        hand = hand_of(ranks)
        assert (hand.total, hand.is_soft) == by_trying_every_value(ranks), ranks


def test_a_hand_may_hold_any_number_of_cards():
    assert (hand_of("A" * 21).total, hand_of("A" * 21).is_bust, hand_of("A" * 22).is_bust) == (
        21,
        False,
        True,
    )


def test_only_an_ace_and_a_ten_card_on_an_unsplit_hand_are_a_blackjack():
    assert {"".join(ranks) for ranks in every_hand(4) if hand_of(ranks).is_blackjack} == {
        "AT",
        "AJ",
        "AQ",
        "AK",
    }
    assert not hand_of("AK", from_split=True).is_blackjack


@pytest.mark.parametrize("hit_soft_17", [False, True])
def test_the_dealer_hits_16_and_stands_on_17_unless_it_is_soft_and_the_rules_say_hit(hit_soft_17):
    rules, shoe = Rules(hit_soft_17=hit_soft_17), Shoe()
    for ranks in every_hand(5):
        total, soft = by_trying_every_value(ranks)
        hits = total <= 16 or (hit_soft_17 and (total, soft) == (17, True))
        assert Dealer(shoe, hand_of(ranks)).must_hit(rules) == hits, ranks
