import pytest

from holecard.table.commands import (
    AddChips,
    Configure,
    HandOver,
    Here,
    Leave,
    NewInvite,
    Remove,
    Sit,
)
from holecard.table.state.timers import HOST_GONE_MS
from tests.support.offline_table import Evening, refusal_of


def test_the_host_hands_over_only_to_someone_seated():
    evening = Evening("", "ann", "bob")
    assert refusal_of(evening, "ann", HandOver, "cat") == "no_such_player"
    evening.do("ann", HandOver, "bob")
    evening.do("ann", Here)
    assert evening.view["host"] == "bob"


def test_the_role_passes_when_the_host_leaves_and_returns_to_the_owner_once_everyone_has():
    evening = Evening("", "ann", "bob")
    for leaver, host in (("ann", "bob"), ("bob", "ann")):
        evening.do(leaver, Leave)
        assert evening.view["host"] == host


@pytest.mark.parametrize("in_a_hand", [False, True])
@pytest.mark.parametrize(("others", "next_host"), [(["cat"], "cat"), ([], "ann")])
def test_a_removed_host_loses_the_role_and_can_then_be_banned(others, next_host, in_a_hand):
    evening = Evening("T T T  9 9 8", "ann", "bob")
    evening.do("ann", Leave)
    if in_a_hand:
        evening.bet("bob")
    for name in others:
        evening.do(name, Sit, 10_000)
    evening.do("ann", Remove, "bob")
    assert (evening.view["host"], refusal_of(evening, "bob", Configure)) == (next_host, "not_host")
    evening.do("ann", Remove, "bob", ban=True)
    assert evening.view["banned"] == ["bob"]


@pytest.mark.parametrize(("owner_left", "next_host"), [(True, "cat"), (False, "ann")])
def test_of_absent_hosts_who_were_removed_only_the_owner_gets_the_role_back(owner_left, next_host):
    evening = Evening("", "ann", "bob")
    if owner_left:
        evening.do("ann", Leave)
    absent = evening.view["host"]
    evening.do("cat", Sit, 10_000)
    evening.now += HOST_GONE_MS
    evening.do("cat", AddChips, 100)
    assert evening.view["absent_host"] == absent
    evening.do("cat", Remove, absent)
    evening.do(absent, Here)
    assert evening.view["host"] == next_host


def test_a_host_who_goes_quiet_lends_the_role_until_they_return():
    evening = Evening("", "bob")
    evening.now += 60_000
    evening.do("ann", Here)
    seen_at, evening.now = evening.now, evening.now + 1
    evening.do("bob", AddChips, 100)
    evening.wait()
    assert (evening.view["host"], evening.now - seen_at) == ("bob", HOST_GONE_MS)
    evening.do("bob", Configure, paused=True)
    evening.do("ann", Here)
    assert (evening.view["host"], evening.view["absent_host"]) == ("ann", None)


def test_a_host_who_waited_long_alone_keeps_the_role_when_the_first_friend_sits():
    evening = Evening("")
    evening.now += 10 * HOST_GONE_MS
    evening.do("bob", Sit, 10_000)
    evening.bet("bob", amount=0)
    assert evening.view["host"] == "ann"


def test_an_absent_host_gets_the_role_back_even_after_the_stand_in_has_left():
    evening = Evening("", "bob", "cat")
    evening.now += HOST_GONE_MS
    evening.do("bob", AddChips, 100)
    evening.do("bob", Leave)
    assert (evening.view["host"], evening.table.members) == ("cat", ["cat", "ann", "cat"])
    evening.do("ann", Here)
    assert evening.view["host"] == "ann"


def test_the_owner_gets_into_a_table_that_the_next_host_locked():
    evening = Evening("", "ann", "bob")
    evening.do("ann", Leave)
    evening.do("bob", Configure, locked=True)
    assert refusal_of(evening, "cat", Sit, 10_000) == "table_locked"
    evening.do("ann", Sit, 10_000)


def test_the_owner_gives_the_hosts_commands_without_a_seat_or_the_role():
    evening = Evening("", "ann", "bob")
    evening.do("ann", Leave)
    evening.do("ann", Configure, paused=True)
    evening.do("ann", NewInvite)
    assert (evening.view["host"], evening.view["paused"], "ann" in evening.table.members) == (
        "bob",
        True,
        True,
    )


def test_only_the_owners_hand_over_gives_the_table_away():
    evening = Evening("", "ann", "bob", "cat")
    evening.do("ann", HandOver, "bob")
    assert (evening.view["owner"], refusal_of(evening, "ann", Configure)) == ("bob", "not_host")
    evening.do("bob", Leave)
    evening.do(evening.view["host"], HandOver, "cat")
    assert (evening.view["owner"], evening.view["host"]) == ("bob", "cat")


def test_whoever_sits_first_at_a_table_that_everyone_has_left_is_its_host():
    evening = Evening("", "ann")
    evening.do("ann", Leave)
    for name in ("bob", "cat"):
        evening.do(name, Sit, 10_000)
    assert (evening.view["host"], evening.view["owner"]) == ("bob", "ann")


def test_a_host_who_pauses_and_goes_lends_the_role_though_nobody_can_play():
    evening = Evening("", "ann", "bob", "cat")
    evening.do("ann", Configure, paused=True)
    paused_at = evening.now
    evening.wait()
    assert (evening.view["host"], evening.view["absent_host"]) == ("bob", "ann")
    assert evening.now - paused_at == HOST_GONE_MS
    evening.wait()
    assert evening.view["host"] == "cat"
