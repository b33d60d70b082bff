from collections import Counter
from itertools import permutations
from random import Random, SystemRandom

import pytest

from holecard.cards import RANKS, Card, Deck, Hand, OutOfCards, Shoe


@pytest.mark.parametrize("typed", ["TH", "th", "10h", "10H", "t♥", "10♥", " 10 ♡ ", "T♥\ufe0f"])
def test_a_card_is_read_as_people_type_it(typed):
    assert Card.parse(typed) == Card("T", "H")


@pytest.mark.parametrize("typed", ["", "T", "1H", "11H", "TX", "HT", "ASS", "0S"])
def test_what_is_no_card_is_refused_with_the_ranks_and_suits(typed):
    with pytest.raises(ValueError, match=r"is not a card: give a rank .* and a suit"):
        Card.parse(typed)


def test_a_card_has_a_code_and_a_label():
    card = Card("T", "D")
    assert (str(card), card.label, card.is_red) == ("TD", "10♦", True)


def test_a_deck_has_52_different_cards_and_then_no_more():
    deck = Deck()
    assert len({deck.draw() for _ in range(52)}) == 52
    with pytest.raises(OutOfCards):
        deck.draw()


def test_a_shoe_holds_each_card_once_for_each_deck():
    assert Counter(Shoe(6)) == dict.fromkeys(Deck(), 6)


def test_shuffles_come_from_the_operating_system_unless_handed_a_source():
    assert type(Shoe().random) is SystemRandom
    assert list(Shoe()) != list(Shoe())
    assert list(Shoe(random=Random(1))) == list(Shoe(random=Random(1)))


def test_every_order_is_as_likely_as_any_other():
    cards, random, shuffles = list(Deck())[:4], Random(7), 24_000
    seen = Counter()
    for _ in range(shuffles):
        deck = Deck(cards, random=random)
        deck.shuffle()
        seen[tuple(deck)] += 1
    expected = shuffles / 24
    chi_square = sum((seen[order] - expected) ** 2 / expected for order in permutations(cards))
    # The 99.9th percentile at 23 degrees of freedom.
    assert chi_square < 49.7


def test_an_empty_shoe_goes_on_with_its_discards_and_never_with_cards_still_held():
    shoe = Shoe()
    drawn = [shoe.draw() for _ in range(52)]
    shoe.discard(drawn[:5])
    assert not shoe.ran_out
    assert {shoe.draw() for _ in range(5)} == set(drawn[:5])
    assert shoe.ran_out
    with pytest.raises(OutOfCards):
        shoe.draw()


def test_a_hand_gives_up_only_what_it_holds():
    hand = Hand([Card("A", "S")])
    with pytest.raises(ValueError, match="does not hold KS"):
        hand.remove(Card("K", "S"))
    assert str(hand) == "AS"


def test_another_game_can_be_built_on_the_same_classes():
    """Old Maid for two: pairs are laid down, and whoever keeps the odd queen loses."""

    class MaidHand(Hand):
        def lay_down_pairs(self, pile):
            for rank in RANKS:
                held = [card for card in self if card.rank == rank]
                for card in held[len(held) % 2 :]:
                    self.remove(card)
                    pile.discard([card])

    random = Random(3)
    shoe = Shoe(cards=[card for card in Deck() if card != Card("Q", "C")], random=random)
    shoe.shuffle()
    taker, giver = MaidHand(), MaidHand()
    while len(shoe):
        taker.add(shoe.draw())
        taker, giver = giver, taker
    giver.lay_down_pairs(shoe)
    taker.lay_down_pairs(shoe)
    while len(taker) and len(giver):
        card = random.choice(giver.cards)
        giver.remove(card)
        taker.add(card)
        taker.lay_down_pairs(shoe)
        taker, giver = giver, taker

    assert [card.rank for card in [*taker, *giver]] == ["Q"]
    assert len(shoe.discards) == 50
