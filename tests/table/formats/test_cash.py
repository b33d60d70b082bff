from holecard.table.commands import (
    AddBot,
    AddChips,
    Queue,
    Sit,
)
from tests.support.offline_table import Evening, refusal_of


def test_a_largest_buy_in_also_bounds_what_added_chips_come_to():
    table = Evening(None, "ann", "cy", buy_in=15_000, max_buy_in=20_000)
    assert (
        refusal_of(table, "bob", Sit, 20_100)
        == refusal_of(table, "bob", Queue, buy_in=20_100)
        == "bad_amount"
    )
    table.bet("ann", amount=9000)
    assert refusal_of(table, "ann", AddChips, 5100) == "bad_amount"
    table.do("ann", AddChips, 5000)
    table.do("ann", AddBot)
    assert table.seat("botpip")["stack"] == 20_000
