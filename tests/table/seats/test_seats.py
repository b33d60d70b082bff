import pytest

from holecard.blackjack import Refusal
from holecard.table.commands import AddChips, Bet, Leave, MakeMove, Refill, Sit
from holecard.table.state.names import check_chat_line, check_keeps_code_secret, check_name
from tests.support.offline_table import Evening


def test_sitting_down_moves_the_buy_in_to_the_chosen_or_first_free_seat():
    evening = Evening("")
    evening.do("ann", Sit, 10_000, 4)
    evening.do("bob", Sit, 20_000)
    assert [seat and seat["stack"] for seat in evening.view["seats"]] == [
        20_000,
        None,
        None,
        None,
        10_000,
        None,
        None,
    ]
    assert evening.moved("buy_in") == [("ann", 10_000), ("bob", 20_000)]


@pytest.mark.parametrize(
    ("who", "command", "code", "message"),
    [
        ("cat", (Sit, 9900), "bad_amount", "from $100"),
        ("cat", (Sit, 10_050), "bad_amount", "whole dollars"),
        ("cat", (Sit, 10_000, 7), "bad_seat", "0 to 6"),
        ("cat", (Sit, 10_000, -1), "bad_seat", "0 to 6"),
        ("cat", (Sit, 10_000, 0), "seat_taken", "Seat 0"),
        ("ann", (Sit, 10_000), "already_seated", "seat 0"),
        ("cat", (Bet, 1, 1000), "not_seated", "Sit down"),
        ("cat", (Leave,), "not_seated", "Sit down"),
        ("ann", (Bet, 1, 900), "bad_amount", "from $10 to $1,000"),
        ("ann", (Bet, 1, 100_100), "bad_amount", "from $10 to $1,000"),
        ("ann", (Bet, 1, -1000), "bad_amount", "from $10 to $1,000"),
        ("ann", (Bet, 1, 1050), "bad_amount", "whole dollars"),
        ("ann", (Bet, 1, 50_100), "not_enough_chips", "$500"),
        ("ann", (Bet, 2, 1000), "wrong_round", "this is round 1"),
        ("ann", (MakeMove, 1, "hit"), "not_your_turn", "not your turn"),
        ("ann", (AddChips, 0), "bad_amount", "from $1"),
        ("ann", (AddChips, 150), "bad_amount", "whole dollars"),
        ("ann", (AddChips, 10**30), "bad_amount", "whole dollars"),
    ],
)
def test_a_bad_command_is_refused_with_its_cause_and_changes_nothing(who, command, code, message):
    evening = Evening("", "ann", "bob")
    before = evening.view
    with pytest.raises(Refusal) as refusal:
        evening.do(who, *command)
    assert (refusal.value.code, evening.view) == (code, before)
    assert message in refusal.value.message


def test_an_eighth_player_is_told_that_the_table_is_full():
    with pytest.raises(Refusal, match="All 7 seats are taken"):
        Evening("", *"abcdefgh")


def test_a_buy_in_must_also_cover_the_smallest_bet():
    with pytest.raises(Refusal, match=r"from \$250"):
        Evening("", "ann", buy_in=10_000, min_bet=25_000)


def test_a_bet_is_set_and_never_added_to():
    evening = Evening("", "ann", "bob")
    for amount in (50_000, 2000, 2000, 0):
        evening.bet("ann", amount=amount)
        assert (evening.seat("ann")["bet"], evening.seat("ann")["stack"]) == (amount, 50_000 - amount)


def test_someone_who_joins_mid_round_plays_from_the_next_deal():
    evening = Evening("T T 9 8  2 3 4 5 6 7", "ann")
    evening.bet("ann")
    evening.do("bob", Sit, 10_000)
    with pytest.raises(Refusal, match="wait for betting"):
        evening.bet("bob")
    evening.move("ann", "stand")
    assert (evening.view["phase"], evening.seat("bob")["hands"], evening.seat("bob")["net"]) == (
        "result",
        [],
        None,
    )
    evening.wait()
    evening.bet("ann", "bob")
    assert evening.seat("bob")["hands"][0]["total"] == 9


def test_chips_added_mid_round_join_the_stack_for_the_next():
    evening = Evening("5 T 6 8", "ann", buy_in=10_000)
    evening.bet("ann", amount=10_000)
    evening.do("ann", AddChips, 20_000)
    assert "double" not in evening.seat("ann")["turn"]["moves"]
    assert (evening.seat("ann")["stack"], evening.seat("ann")["pending_chips"]) == (0, 20_000)
    evening.move("ann", "stand")
    evening.wait()
    assert (evening.seat("ann")["stack"], evening.seat("ann")["pending_chips"]) == (20_000, 0)


def test_leaving_before_the_deal_returns_the_bet_too():
    evening = Evening("", "ann", "bob")
    evening.bet("ann")
    evening.do("ann", Leave)
    assert (evening.moved("cash_out"), evening.view["deadline"]) == ([("ann", 50_000)], None)


def test_the_deal_comes_when_the_last_one_yet_to_bet_leaves():
    evening = Evening("T T 9 8", "ann", "bob")
    evening.bet("ann")
    evening.do("bob", Leave)
    assert evening.view["phase"] == "playing"


def test_someone_who_leaves_mid_round_stands_and_is_still_paid():
    evening = Evening("9 T A  9 T 6", "ann", "bob")
    evening.bet("ann", "bob")
    evening.do("bob", AddChips, 700)
    evening.do("bob", Leave)
    evening.move("ann", "decline")
    evening.move("ann", "stand")
    assert (evening.view["phase"], evening.seat("bob")["net"]) == ("result", 1000)
    evening.wait()
    assert (evening.seat("bob"), evening.moved("cash_out")) == (None, [("bob", 51_700)])


def test_the_last_round_stays_in_view_until_the_next_deal():
    evening = Evening("T T 9 8", "ann")
    evening.bet("ann")
    assert (evening.view["dealer"]["cards"][1], evening.view["dealer"]["total"]) == (None, None)
    evening.move("ann", "stand")
    result = evening.view
    evening.wait()
    last = evening.view["last_round"]
    assert (evening.view["round"], evening.seat("ann")["hands"], evening.seat("ann")["net"]) == (2, [], None)
    assert (last["dealer"], last["seats"][0]["hands"]) == (result["dealer"], result["seats"][0]["hands"])
    evening.bet("ann")
    assert evening.view["last_round"] is None


def test_a_refill_keeps_the_seat_and_puts_a_buy_in_on_it_but_not_while_a_bet_is_open():
    evening = Evening("T T 7 9", "ann", buy_in=10_000)
    evening.bet("ann", amount=10_000)
    with pytest.raises(Refusal, match=r"until your \$100 bet is settled"):
        evening.do("ann", Refill)
    evening.move("ann", "stand")
    refill, buy_in = evening.do("ann", Refill).movements
    assert (refill.amount, refill.only_below, buy_in.amount) == (1_000_000, 10_000, 10_000)
    assert evening.seat("ann")["stack"] == 10_000


@pytest.mark.parametrize(
    "name", ["A", "x" * 24, "李\u3000明", "علی\u200cرضا", "👨\u200d👩\u200d👧", "<b>=1+1", "हिन्दी"]
)
def test_a_name_in_any_script_is_trimmed_and_otherwise_kept(name):
    assert check_name(f" {name}\n") == name


@pytest.mark.parametrize(
    "name", ["", "  ", "x" * 25, "a\x00b", "a\x1b[2J", "\u202e", "\u2065", "\u200d", "\u3164", 7, None]
)
def test_a_name_that_is_blank_long_or_unprintable_is_refused(name):
    with pytest.raises(Refusal, match="1 to 24 printable characters"):
        check_name(name)


@pytest.mark.parametrize(
    "pasted",
    [
        "Zoë\tLee",
        "Zoë \r\n Lee",
        "\ufeffZo\u200bë Lee",
        "\u202aZoë Lee\u202c",
        "\u202eZoë Lee\u2065",
        "\uf0b7 Zoe\u0308 Lee\xad",
    ],
)
def test_what_a_paste_drags_along_is_cleaned_off(pasted):
    assert check_name(pasted) == check_chat_line(pasted) == "Zoë Lee"


@pytest.mark.parametrize("name", ["abc234", "ＡＢＣ２３４", "ABC\u200d234", "ABC 234 é"])
def test_no_spelling_of_the_code_gets_into_a_name(name):
    with pytest.raises(Refusal, match="cannot hold the table's code"):
        check_keeps_code_secret(name, "ABC234")
