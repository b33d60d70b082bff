import pytest

from holecard.blackjack import Refusal
from holecard.blackjack.money import dollars
from holecard.blackjack.typed_amounts import read_cents
from tests.support.typed_amounts import TYPED_AMOUNTS


def reading_of(typed, decimal_sign):
    try:
        return read_cents(typed, decimal_sign)
    except Refusal as refusal:
        return refusal.key


def test_an_amount_is_read_as_meant_or_said_to_be_ambiguous():
    found = [(typed, language, sign, reading_of(typed, sign)) for typed, language, sign, _ in TYPED_AMOUNTS]
    assert found == TYPED_AMOUNTS


def test_every_amount_that_is_written_reads_back_the_same_in_any_language():
    for cents in (0, 5, *(digits * 10**power for digits in (1, 123, 999) for power in range(9))):
        assert reading_of(dollars(cents), ".") == reading_of(dollars(cents), ",") == cents


@pytest.mark.parametrize("typed", ["", "ten", "-5", "1,0000", "1e3", "1000.999", "9" * 5000])
def test_what_is_no_amount_is_refused(typed):
    with pytest.raises(Refusal, match="not an amount"):
        read_cents(typed, ".")
