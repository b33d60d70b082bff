from collections import Counter

import pytest

from holecard.table.commands import (
    AddBot,
    CloseContest,
    EvenTeams,
    JoinTeam,
    Leave,
    OpenContest,
    Sit,
    StartContest,
)
from tests.support.offline_contests import WIN, lobby, play, running
from tests.support.offline_table import refusal_of

TEAMS = ["Reds", "Blues", "Greens"]


def picks(party):
    return {seat["player"]: seat.get("team") for seat in party.view["seats"] if seat}


def test_people_pick_in_the_lobby_and_everyone_else_goes_to_the_smallest_team():
    party = lobby("", "bob", "cy", "dee", teams=TEAMS)
    party.do("dee", JoinTeam, 0)
    party.do("ann", JoinTeam, 0, "cy")
    assert refusal_of(party, "bob", JoinTeam, 1, "cy") == "not_host"
    assert refusal_of(party, "eve", JoinTeam, 1) == "not_seated"
    assert refusal_of(party, "ann", JoinTeam, 1, "eve") == "no_such_player"
    assert refusal_of(party, "bob", JoinTeam, 3) == refusal_of(party, "bob", JoinTeam, -1) == "bad_contest"
    party.do("ann", StartContest)
    assert refusal_of(party, "bob", JoinTeam, 0) == refusal_of(party, "ann", EvenTeams) == "wrong_phase"
    party.do("dee", Leave)
    for name in ("eve", "dee"):
        party.do(name, Sit)
    expected = {"ann": 1, "bob": 2, "cy": 0, "dee": 0, "eve": 1}
    assert picks(party) == {row["player"]: row["team"] for row in party.view["contest"]["places"]} == expected


def test_teams_go_by_the_average_place_of_those_who_have_one():
    party = lobby(WIN, "bob", "cy", "dee", "eve", "fay", rounds=1, teams=[*TEAMS, "Idle"])
    for name, team in {"ann": 0, "bob": 1, "cy": 0, "dee": 2, "eve": 2, "fay": 3}.items():
        party.do(name, JoinTeam, team)
    party.do("ann", StartContest)
    play(party, ann=4000, bob=3000, cy=2000, dee=1000)
    assert party.view["contest"]["teams"] == [
        {"team": 0, "name": "Reds", "players": 2, "average_place": 2, "place": 1},
        {"team": 1, "name": "Blues", "players": 1, "average_place": 2, "place": 1},
        {"team": 2, "name": "Greens", "players": 1, "average_place": 4, "place": 3},
    ]


def test_one_command_makes_even_teams_of_people_and_of_bots():
    party = lobby("", *"bcdef")
    assert refusal_of(party, "ann", EvenTeams) == refusal_of(party, "b", JoinTeam, 0) == "bad_contest"
    assert refusal_of(party, "b", EvenTeams, TEAMS) == "not_host"
    for _ in range(3):
        party.do("ann", AddBot)
    party.do("ann", EvenTeams, TEAMS)
    sizes = Counter((name.startswith("bot"), team) for name, team in picks(party).items())
    assert sizes == {(is_bot, team): 1 if is_bot else 2 for is_bot in (False, True) for team in range(3)}
    assert party.view["contest"]["team_names"] == TEAMS


def test_a_pick_lasts_as_long_as_its_teams_name():
    party = lobby("", "bob", teams=TEAMS)
    party.do("ann", JoinTeam, 0)
    party.do("bob", JoinTeam, 2)
    party.do("ann", OpenContest, teams=["Greens", "Golds"])
    assert picks(party) == {"ann": None, "bob": 0}
    party.do("ann", CloseContest)
    assert "team" not in str(party.view)


def test_a_contest_without_teams_shows_nothing_of_them():
    view = running("", "bob").view
    assert (view["contest"].pop("teams"), view["contest"].pop("team_names")) == ([], [])
    assert "team" not in str(view)


@pytest.mark.parametrize(
    ("teams", "code"),
    [
        (["Alone"], "bad_contest"),
        (list("abcdefghi"), "bad_contest"),
        (["Reds", " reds"], "bad_contest"),
        (["Reds", " "], "bad_name"),
        (["Reds", "x" * 25], "bad_name"),
    ],
)
def test_bad_teams_are_refused(teams, code):
    party = lobby()
    assert (
        refusal_of(party, "ann", OpenContest, teams=teams)
        == refusal_of(party, "ann", EvenTeams, teams)
        == code
    )
