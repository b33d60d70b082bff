"""A contest's teams: their names, and their places."""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import TypedDict

from holecard.refusal import Refusal, quoted
from holecard.table.state.names import check_name
from holecard.table.state.places import ranked

FEWEST_TEAMS, MOST_TEAMS = 2, 8


class TeamPlace(TypedDict):
    """`team` is an index into the teams' names. `players` counts the members who have a place."""

    team: int
    name: str
    players: int
    average_place: float
    place: int


def read_teams(chosen: object) -> tuple[str, ...]:
    """The `teams` that a host has named, or `Refusal`."""
    if not isinstance(chosen, list) or not FEWEST_TEAMS <= len(chosen) <= MOST_TEAMS:
        message = f"teams must be a list of {FEWEST_TEAMS} to {MOST_TEAMS} names."
        raise Refusal("bad_contest", message, "team_count", field="teams", low=FEWEST_TEAMS, high=MOST_TEAMS)
    names = tuple(check_name(name, "A team's name") for name in chosen)
    folded = [name.casefold() for name in names]
    for name in names:
        if folded.count(name.casefold()) > 1:
            message = f"Two teams are called {quoted(name)}."
            raise Refusal("bad_contest", message, "team_named_twice", field="teams", name=name)
    return names


def team_places(names: Sequence[str], members: Iterable[tuple[int, int]]) -> list[TeamPlace]:
    """The teams, best first, given each placed member's team and place."""
    places: dict[int, list[int]] = {}
    for team, place in members:
        places.setdefault(team, []).append(place)
    averages = {team: fmean(places[team]) for team in sorted(places)}
    return [
        TeamPlace(
            team=team, name=names[team], players=len(places[team]), average_place=averages[team], place=place
        )
        for place, team in ranked(averages, lambda team: -averages[team])
    ]
