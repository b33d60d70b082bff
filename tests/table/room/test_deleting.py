"""A table forgets a deleted player, or closes, whatever is going on at it."""

import pytest

from holecard.store.formats.table_encoding import decode_table, encode_table
from holecard.table import apply_command, public_view
from holecard.table.commands import (
    AddBot,
    AddChips,
    CloseTable,
    Configure,
    Forget,
    HandOver,
    OpenContest,
    Pledge,
    Queue,
    Rename,
    Sit,
    StartContest,
)
from holecard.table.room.table_naming import named_in
from tests.support.forged_shoes import pledge_of
from tests.support.offline_table import Evening, refusal_of
from tests.support.random_evenings import PEOPLE
from tests.support.random_evenings import evening as evening_of

NAME = "Zebedee"


def betting():
    evening = Evening("T T 9  9 8 T", "ann", "bob")
    evening.do("ann", Pledge, 2, pledge_of("ann"))
    evening.bet("ann")
    return evening


def mid_hand():
    (evening := betting()).bet("bob")
    evening.do("ann", AddChips, 700)
    return evening


def paused_mid_hand():
    (evening := mid_hand()).do("ann", Configure, paused=True)
    return evening


def settled():
    evening = mid_hand()
    for name in ("ann", "bob"):
        evening.move(name, "stand")
    return evening


def with_a_sealed_move():
    evening = Evening("5 9 6 8  T", "ann", "bob", preset="party")
    evening.do("ann", AddBot)
    evening.bet("ann", "bob")
    evening.move("ann", "double")
    return evening


def with_a_sealed_bet():
    evening = Evening(None, "ann", "bob")
    evening.do("ann", OpenContest)
    evening.do("ann", StartContest)
    evening.bet("ann", amount=10_000)
    return evening


def queued():
    evening = Evening(None, "bob", *"cdefgh")
    evening.do("ann", Queue)
    return evening


MOMENTS = [betting, mid_hand, paused_mid_hand, settled, with_a_sealed_move, with_a_sealed_bet, queued]


def chips_left_with(evening, player):
    signs = {"buy_in": 1, "round": 1, "cash_out": -1}
    return sum(signs[each.kind] * each.amount for each in evening.movements if each.player == player)


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_forgotten_player_leaves_no_name_role_or_chips_and_the_others_play_on(moment):
    evening = moment()
    table = evening.table
    table.named_after = {}
    apply_command(table, "ann", NAME, Configure("id", name=f"Mesa de {NAME}"), evening.now)
    apply_command(table, "ann", NAME, Rename("id"), evening.now)
    assert b"".join(encode_table(table).values()).count(NAME.encode()) >= 3

    evening.do("ann", Forget)
    assert NAME.encode() not in b"".join(encode_table(table).values())
    assert (table.name, table.owner, table.host in ("ann", None)) == ("Blackjack", table.host, False)
    assert {part.name for part in table.next_seed.parts} <= {"(deleted)"}
    evening.do(table.owner, Configure, paused=False)
    while evening.seat("ann"):
        evening.wait()
    assert (chips_left_with(evening, "ann"), table.queue, bool(evening.seat("bob"))) == (0, [], True)


@pytest.mark.parametrize("moment", MOMENTS)
def test_closing_voids_the_round_and_returns_every_chip(moment):
    evening = moment()
    paid = evening.moved("round")
    assert refusal_of(evening, "bob", CloseTable) == "not_owner"
    evening.do("ann", CloseTable)
    assert {chips_left_with(evening, each.player) for each in evening.movements} == {0}
    assert (evening.moved("round"), evening.table.due_at) == (paid, None)
    assert decode_table(encode_table(evening.table)).closed
    assert refusal_of(evening, "bob", Sit, 50_000) == "no_such_table"


def test_a_locked_table_whose_owner_is_deleted_goes_to_whoever_sits_down_next():
    evening = Evening(None, "ann")
    evening.do("ann", Configure, locked=True, paused=True, listed=True)
    evening.do("ann", Forget)
    for name in ("bob", "cy"):
        evening.do(name, Sit, 50_000)
    table = evening.table
    assert (table.owner, table.host, table.paused, table.listed) == ("bob", "bob", False, False)


def test_a_table_keeps_its_name_unless_that_holds_the_deleted_players():
    evening = Evening(None, "ann", "bob", "cy")
    evening.table.named_after = {}
    evening.do("ann", Configure, name="Ann and Bob’s")
    evening.do("ann", HandOver, "cy")
    evening.do("cy", Configure, name="Ann’s big night")
    evening.do("bob", Forget)
    assert evening.table.name == "Ann’s big night"
    evening.do("ann", Forget)
    assert evening.table.name == "Blackjack"


def test_a_name_is_found_in_a_tables_name_in_any_language_but_not_inside_another_word():
    for table_name in ("Ann’s table", "Mesa de Ann", "Anns Tisch", "Annのテーブル", "Стол: ANN", "Ann"):
        assert named_in(table_name, {"id": "Ann"}), table_name
    assert named_in("李的牌桌", {"id": "李"})
    assert not any(named_in(table_name, {"id": "Ann"}) for table_name in ("Annual party", "Joann’s table"))


@pytest.mark.parametrize("seed", range(4))
def test_at_any_moment_of_a_random_evening_anyone_can_be_forgotten_and_the_table_closed(seed):
    for count, (table, step) in enumerate(evening_of(seed, steps=200)):
        step(table)
        player, now = PEOPLE[count % len(PEOPLE)], table.host_seen_at
        copy = decode_table(encode_table(table))
        apply_command(copy, player, "", Forget("id"), now)
        # There, a player's name is their id.
        assert f'"name":"{player}"'.encode() not in b"".join(encode_table(copy).values())
        assert copy.owner_vacant or not copy.may_host(player)

        held = {each: holding.chips for each, holding in copy.holdings().items() if holding.chips}
        closing = apply_command(copy, "", "", CloseTable("id", by_server=True), now)
        assert {each.player: each.amount for each in closing.movements if each.amount} == held
        assert (public_view(copy)["deadline"], copy.due_at) == (None, None)
