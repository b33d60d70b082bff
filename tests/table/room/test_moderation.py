import pytest

from holecard.table import apply_command
from holecard.table.commands import (
    AddBot,
    AddChips,
    Configure,
    Here,
    HideName,
    Leave,
    NewInvite,
    Queue,
    Refill,
    Remove,
    Sit,
    Unban,
)
from holecard.table.state.names import HIDDEN_NAME
from holecard.table.state.timers import HOST_GONE_MS
from tests.support.forged_shoes import take_part
from tests.support.offline_table import Evening, refusal_of


def test_a_paused_round_plays_out_once_only_a_bot_and_a_leaver_are_left():
    evening = Evening("T T 7  T 9 T", "ann")
    evening.do("ann", AddBot)
    evening.bet("ann")
    evening.do("ann", Configure, paused=True)
    evening.do("ann", Leave)
    evening.wait()
    evening.wait()
    assert dict(evening.moved("cash_out"))["ann"] == 51_000


@pytest.mark.parametrize("seated", [True, False])
def test_a_ban_keeps_someone_out_until_it_is_lifted(seated):
    evening = Evening("", "ann", *["bob"] * seated)
    evening.do("ann", Remove, "bob", ban=True)
    assert (evening.view["banned"], evening.moved("cash_out")) == (["bob"], [("bob", 50_000)] * seated)
    for command in ((Sit, 10_000), (Queue,), (Refill,)):
        assert refusal_of(evening, "bob", *command) == "banned"
    evening.do("ann", Unban, "bob")
    evening.do("bob", Sit, 10_000)


def test_the_owner_cannot_ban_themselves():
    assert refusal_of(Evening("", "ann"), "ann", Remove, "ann", ban=True) == "cannot_ban"


def test_a_banned_host_who_was_absent_does_not_get_the_role_back():
    evening = Evening("", "ann", "bob", "cat")
    evening.do("ann", Leave)
    evening.now += HOST_GONE_MS
    evening.do("cat", AddChips, 100)
    assert evening.view["absent_host"] == "bob"
    evening.do("ann", Remove, "bob", ban=True)
    evening.do("bob", Here)
    assert (evening.view["host"], refusal_of(evening, "bob", Configure)) == ("cat", "not_host")


def test_a_hidden_name_is_nowhere_in_the_view_or_the_record_until_it_is_allowed_again():
    evening = Evening(None, "ann", "bob")
    take_part(evening, "ann", "bob")
    assert evening.do("ann", HideName, "bob").names == {"bob": HIDDEN_NAME}
    evening.bet("ann", "bob")
    while not evening.played:
        evening.wait()
    named = (evening.seat("bob"), evening.view["seal"]["parts"][1], {"name": evening.played[0].seats[1].name})
    assert [each["name"] for each in named] == [HIDDEN_NAME] * 3
    allow = HideName("id", "bob", hidden=False)
    apply_command(evening.table, "ann", "ann", allow, evening.now, present_names={"bob": "Rob"})
    assert (evening.seat("bob")["name"], evening.view["seal"]["parts"][1]["name"]) == ("Rob", "Rob")


def test_a_new_invite_takes_the_table_off_the_home_page():
    evening = Evening("", "ann")
    evening.do("ann", Configure, listed=True)
    evening.do("ann", NewInvite)
    assert not evening.view["listed"]


def test_someone_removed_mid_round_stands_and_gets_their_chips():
    evening = Evening("9 T T  9 T 8", "ann", "bob")
    evening.bet("ann", "bob")
    evening.do("ann", Remove, "bob")
    evening.move("ann", "stand")
    evening.wait()
    assert (evening.seat("bob"), evening.moved("cash_out")) == (None, [("bob", 51_000)])
