"""Picking teams in a contest's lobby."""

from msgspec.structs import replace

from holecard.refusal import Refusal
from holecard.table.commands import EvenTeams, JoinTeam
from holecard.table.room.table_naming import team_name_without
from holecard.table.state.contest import Contest
from holecard.table.state.step import Step
from holecard.table.state.teams import read_teams


def join(step: Step, player: str, command: JoinTeam) -> None:
    """Put one's own seat in a team or, as the host, anyone's."""
    table = step.table
    if command.player in (None, player):
        number = step.seat_of(player)
    elif not table.may_host(player):
        raise Refusal("not_host", "Only the host can do that.")
    elif (found := table.seat_of(command.player or "")) is None:
        raise Refusal("no_such_player", "That player is not seated.")
    else:
        number = found
    teams = _check_named(_lobby(step).teams)
    if command.team not in range(len(teams)):
        raise Refusal("bad_contest", f"Teams are 0 to {len(teams) - 1}, not {command.team}.", "no_such_team")
    table.seats[number].team = command.team
    step.touch(number)


def make_even(step: Step, command: EvenTeams) -> None:
    """Deal everyone seated into the teams at random."""
    lobby, seats = _lobby(step), list(step.table.seats.values())
    lobby.teams = _check_named(lobby.teams) if command.teams is None else read_teams(command.teams)
    step.random.shuffle(seats)
    # Bots and those who are away go last, so that the people who play are spread evenly too.
    for place, seat in enumerate(sorted(seats, key=lambda seat: (seat.away, not seat.mover.attends))):
        seat.team = place % len(lobby.teams)


def keep_picks(step: Step, teams: tuple[str, ...]) -> None:
    """Before a contest gives way to one with these teams, or to cash play: a pick goes by its team's name."""
    before = step.table.contest.teams if step.table.contest else ()
    for seat in step.table.seats.values():
        name = None if seat.team is None else before[seat.team]
        seat.team = teams.index(name) if name in teams else None


def drop_name(step: Step, player: str) -> None:
    """Rename the teams that are called after a player who is being deleted."""
    table, contest = step.table, step.table.contest
    names = [seat.name for seat in table.people if seat.player == player]
    if contest and player in contest.entrants:
        names.append(contest.entrants[player].name)

    def renamed(teams: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(team_name_without(names, *each) for each in enumerate(teams))

    if contest:
        contest.teams = renamed(contest.teams)
    if table.next_order:
        table.next_order = replace(table.next_order, teams=renamed(table.next_order.teams))


def _lobby(step: Step) -> Contest:
    if not (contest := step.table.contest) or contest.status != "lobby":
        raise Refusal("wrong_phase", "Teams are picked in a contest's lobby.", "teams_are_fixed")
    return contest


def _check_named(teams: tuple[str, ...]) -> tuple[str, ...]:
    if not teams:
        raise Refusal("bad_contest", "This contest has no teams.", "no_teams")
    return teams
