import math
from collections import Counter
from itertools import permutations
from random import Random

import pytest

from holecard.cards import KeyedShuffler
from holecard.table.state.shoe_seed import Part, shuffled_shoe
from tests.support.forged_shoes import VECTORS


@pytest.mark.parametrize("vector", VECTORS)
def test_the_order_and_the_reshuffled_discards_match_the_fixed_vectors(vector):
    parts = [Part("", "", "", randomness) for randomness in vector["randomness"]]
    shoe = shuffled_shoe(vector["decks"], vector["secret"], parts)
    drawn = [shoe.draw() for _ in range(len(shoe))]
    assert " ".join(map(str, drawn)) == vector["order"]
    shoe.discard(drawn[:40])
    assert " ".join(str(shoe.draw()) for _ in range(40)) == vector["first_forty_reshuffled"]


def deviations_from_even(counts, cells, freedom, scale=1):
    """Pearson's chi-square against equal counts, in standard deviations from its mean."""
    expected = counts.total() / len(cells)
    chi_square = scale * sum((counts[cell] - expected) ** 2 / expected for cell in cells)
    return (chi_square - freedom) / math.sqrt(2 * freedom)


def position_score(shuffle):
    counts = Counter()
    for _ in range(5200):
        shuffle(cards := list(range(52)))
        counts.update(enumerate(cards))
    cells = [(place, card) for place in range(52) for card in range(52)]
    # Each shuffle fills every row and column exactly once, which widens the statistic by 52/51.
    return deviations_from_even(counts, cells, freedom=51 * 51, scale=51 / 52)


def test_every_card_is_as_likely_in_every_position():
    keys = Random(1)
    assert abs(position_score(lambda cards: KeyedShuffler(keys.randbytes(32)).shuffle(cards))) < 3


def test_that_chi_square_finds_out_a_shuffle_that_swaps_with_any_place():
    random = Random(1)

    def naive(cards):
        for place in range(len(cards)):
            other = random.randrange(len(cards))
            cards[place], cards[other] = cards[other], cards[place]

    assert position_score(naive) > 10


def test_every_order_of_four_is_as_likely_along_one_stream():
    shuffler, counts = KeyedShuffler(b"key"), Counter()
    for _ in range(24_000):
        shuffler.shuffle(items := [0, 1, 2, 3])
        counts[tuple(items)] += 1
    assert abs(deviations_from_even(counts, list(permutations(range(4))), freedom=23)) < 3


def test_a_bound_that_does_not_divide_the_words_favours_no_number():
    # A plain modulo would put half of these in the lowest third.
    shuffler = KeyedShuffler(b"key")
    thirds = Counter(shuffler.below(3 << 30) >> 30 for _ in range(9000))
    assert abs(deviations_from_even(thirds, range(3), freedom=2)) < 3


def test_a_stream_taken_up_again_goes_on_where_it_stopped():
    whole = KeyedShuffler(b"key")
    for _ in range(20):
        resumed = KeyedShuffler(b"key", whole.used)
        assert resumed.below(1 << 32) == whole.below(1 << 32)
