"""Someone can always run a game, and only the owner, Ann, can do what outlasts it."""

import pytest

from holecard.table.commands import (
    AddBot,
    CloseContest,
    Configure,
    EndNight,
    HandOver,
    Here,
    HideName,
    Leave,
    Mute,
    NewInvite,
    NewSeason,
    OpenContest,
    Remove,
    Rename,
    Sit,
    StartContest,
    Unban,
)
from holecard.table.state.timers import HOST_GONE_MS
from tests.support.offline_table import Evening, refusal_of


def run_by_bob(*others):
    evening = Evening(None, "bob", *others)
    evening.do("bob", Here)
    evening.wait()
    return evening


def settings_of(evening):
    return [evening.view[name] for name in ("rules", "timers", "paused", "locked", "odds", "muted")]


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        (NewSeason, {}),
        (NewInvite, {}),
        (Remove, {"player": "cat", "ban": True}),
        (Unban, {"player": "cat"}),
        (HideName, {"player": "cat"}),
        (Configure, {"name": "Mine"}),
        (Configure, {"listed": True}),
    ],
)
def test_a_stand_in_is_refused_what_outlasts_the_game(command, fields):
    evening = run_by_bob()
    assert refusal_of(evening, "bob", command, **fields) == "not_owner"
    evening.do("ann", command, **fields)


def test_a_stand_in_runs_a_whole_game():
    evening = run_by_bob()
    evening.do("cat", Sit, 10_000)
    for command in (
        (Remove, "cat"),
        (AddBot,),
        (OpenContest,),
        (StartContest,),
        (CloseContest,),
        (EndNight,),
    ):
        evening.do("bob", *command)
    assert (evening.view["host"], evening.table.seats) == ("ann", {})


def test_what_a_stand_in_sets_lasts_until_everyone_has_left_unless_the_owner_sets_it_too():
    evening = run_by_bob()
    before, changes = (
        settings_of(evening),
        {"rule_changes": {"blackjack_pays": "6:5"}, "timer_changes": {"turn": 5}},
    )
    evening.do("bob", Configure, paused=True, locked=True, odds=False, **changes)
    evening.do("bob", Mute, "cat")
    assert all(was != now for was, now in zip(before, settings_of(evening), strict=True))
    evening.do("ann", Configure, timer_changes={"bet": 9})
    evening.do("bob", Leave)
    assert settings_of(evening) == [before[0], {"bet": 9, "turn": 5, "result": 3, "audience": 8}, *before[2:]]


def test_in_a_lobby_the_role_is_lent_though_the_host_was_heard_from_last():
    evening = Evening(None)
    evening.do("ann", OpenContest)
    evening.do("bob", Sit)
    evening.now += 60_000
    evening.do("ann", Here)
    seen_at = evening.now
    evening.wait()
    assert (evening.view["host"], evening.now - seen_at) == ("bob", HOST_GONE_MS)
    evening.do("bob", StartContest)


def test_past_a_stand_in_who_is_asleep_the_role_goes_to_someone_whose_page_is_awake():
    evening = Evening(None, "dan")
    for name in ("cat", "bob"):
        evening.now += 1
        evening.do(name, Sit, 10_000)
    evening.wait()
    assert evening.view["host"] == "bob"
    evening.do("dan", Here)
    evening.wait()
    assert (evening.view["host"], evening.view["absent_host"]) == ("dan", "ann")


@pytest.mark.parametrize(("silence", "host"), [(HOST_GONE_MS - 1, "ann"), (HOST_GONE_MS, "bob")])
def test_after_the_night_an_owner_who_is_there_stays_host_and_one_who_is_not_lends_the_role(silence, host):
    evening = Evening(None, "ann", "bob")
    evening.do("ann", EndNight)
    evening.now += silence
    evening.do("bob", Sit, 10_000)
    assert evening.view["host"] == host
    evening.do("ann", Here)
    assert evening.view["host"] == "ann"


def test_a_new_name_given_elsewhere_does_not_take_the_role_back():
    evening = run_by_bob()
    evening.do("ann", Rename)
    assert evening.view["host"] == "bob"


@pytest.mark.parametrize(
    "command", [(Configure,), (Mute, "ann"), (Remove, "ann"), (HandOver, "bob"), (NewInvite,)]
)
def test_only_the_host_gives_the_hosts_commands(command):
    assert refusal_of(Evening("", "ann", "bob"), "bob", *command) == "not_host"
