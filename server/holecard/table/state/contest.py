"""A contest's terms, entrants, chips and places. These chips are its own, and never money."""

from collections import Counter
from typing import Annotated, Literal, NotRequired, TypedDict

import msgspec

from holecard.blackjack.money import DOLLAR, check_whole_dollars
from holecard.refusal import Refusal, quoted, refuse_unknown
from holecard.table.state.avatar import Avatar
from holecard.table.state.format_state import FormatState
from holecard.table.state.levels import Level, level_in, read_levels, usual_levels
from holecard.table.state.places import ranked
from holecard.table.state.seat import Seat
from holecard.table.state.teams import TeamPlace, read_teams, team_places

USUAL_ROUNDS, MOST_ROUNDS = 15, 200
USUAL_CHIPS, MOST_CHIPS = 5_000 * DOLLAR, 100_000 * DOLLAR
# Those who have left stay in the places, so seats alone would be no bound.
MOST_ENTRANTS = 2_000
TERMS = ("rounds", "chips", "levels", "teams", "hints")

ContestStatus = Literal["lobby", "running", "finished"]
_LevelFields = Annotated[dict[str, int], msgspec.Meta(extra={"sent_as": Level})]


class Neighbour(TypedDict):
    """The entrant just above or below another in the places."""

    player: str
    name: str
    place: int
    chips: int
    avatar: NotRequired[Annotated[dict[str, object], msgspec.Meta(extra={"sent_as": Avatar})]]


class PlaceView(TypedDict):
    """An entrant, seated or not, with `bets` in so many rounds. Those who are level share a `place`."""

    player: str
    name: str
    place: int
    chips: int
    bets: int
    topped_up: int
    forfeited: int
    team: NotRequired[int]
    # At a large party, where they are not among the rows that every socket is shown.
    neighbours: NotRequired[list[Neighbour]]


class ContestView(TypedDict):
    """`places` and `teams` are best first, and empty in the lobby.

    `next_level` is one that begins in the round after this. A latecomer would start with `late_chips`.
    """

    status: ContestStatus
    rounds: int
    played: int
    chips: int
    levels: list[_LevelFields]
    next_level: _LevelFields | None
    late_chips: int
    hints: bool
    places: list[PlaceView]
    # At a large party, where it is not among the rows that every socket is shown.
    audience_place: NotRequired[PlaceView]
    team_names: list[str]
    teams: list[TeamPlace]


class Entrant(msgspec.Struct, kw_only=True, omit_defaults=True):
    """Someone who has taken part. Their `chips` are always `started_with + won + topped_up - forfeited`."""

    name: str
    chips: int
    place: int | None
    best_round: int
    team: int | None = None
    banned: bool = False
    # How many rounds had been played when they came, and in how many they have had a bet.
    entered_after: int = 0
    bets: int = 0
    started_with: int
    won: int = 0
    topped_up: int = 0
    forfeited: int = 0


class Contest(FormatState, kw_only=True, dict=True):
    """So many `rounds` from equal `chips`. Its `entrants` are kept best first."""

    rounds: int
    chips: int
    levels: tuple[Level, ...] = ()
    teams: tuple[str, ...] = ()
    hints: bool = False
    status: ContestStatus = "lobby"
    played: int = 0
    entrants: dict[str, Entrant] = msgspec.field(default_factory=dict)
    # What a latecomer would start with now.
    late_chips: int = 0
    # When its lobby opened, and from the start when that was.
    began: int = 0
    # The table's first and latest rounds in it.
    first_round: int = 0
    last_round: int = 0
    # The last sign of life, which keeps the seats of those who have nothing to do but wait.
    last_active_at: int = msgspec.field(default=0, name="stirred_at")

    def __post_init__(self) -> None:
        # Neither is stored. They spare each of a crowd of latecomers a look at all the entrants.
        self.is_ranked = True
        self._team_sizes: Counter[int | None] | None = None
        self.levels = self.levels or usual_levels(self.rounds, self.chips)
        self.late_chips = self.late_chips if self.played else self.chips

    @classmethod
    def from_dict(cls, chosen: object, min_bet: int, now: int) -> "Contest":
        """A lobby with the `TERMS` chosen, or the usual for any that is `None`, or `Refusal`."""
        if not isinstance(chosen, dict):
            raise Refusal("bad_contest", f"contest must be an object, not {quoted(chosen)}.")
        refuse_unknown("bad_contest", "setting of a contest", chosen, TERMS)
        given = {term: value for term, value in chosen.items() if value is not None}
        rounds, chips = given.get("rounds", USUAL_ROUNDS), given.get("chips", USUAL_CHIPS)
        if type(rounds) is not int or not 1 <= rounds <= MOST_ROUNDS:
            message = (
                f"A contest's rounds must be a whole number from 1 to {MOST_ROUNDS}, not {quoted(rounds)}."
            )
            raise Refusal("bad_contest", message, "whole_number", field="rounds", low=1, high=MOST_ROUNDS)
        check_whole_dollars("bad_amount", "A contest's chips", chips, min_bet, MOST_CHIPS, "contest_chips")
        if type(hints := given.get("hints", False)) is not bool:
            raise Refusal("bad_contest", f"hints must be true or false, not {quoted(hints)}.")
        return cls(
            rounds=rounds,
            chips=chips,
            levels=read_levels(given["levels"], rounds, chips) if "levels" in given else (),
            teams=read_teams(given["teams"]) if "teams" in given else (),
            hints=hints,
            began=now,
            last_active_at=now,
        )

    @property
    def level(self) -> Level:
        """The limits of the first round that is not yet counted."""
        return level_in(self.levels, self.played + 1)

    def enter(self, player: str, name: str, team: int | None) -> None:
        """Take a new entrant in, to the smallest team unless they have picked one."""
        sizes = self._team_sizes or Counter(each.team for each in self.entrants.values() if not each.banned)
        if self.teams and team is None:
            team = min(range(len(self.teams)), key=lambda each: sizes[each])
        sizes[team] += 1
        chips, self._team_sizes, self.is_ranked = self.late_chips, sizes, False
        self.entrants[player] = Entrant(
            name=name,
            chips=chips,
            place=1,
            best_round=0,
            team=team,
            entered_after=self.played,
            started_with=chips,
        )

    def top_up(self, player: str) -> int:
        """Give an entrant what they lack for the minimum, and say how much that was."""
        entrant = self.entrants[player]
        amount = max(0, self.level.min_bet - entrant.chips)
        entrant.chips += amount
        entrant.topped_up += amount
        return amount

    def count_round(self, nets: dict[str, int]) -> None:
        """Take in what those who bet won or lost, charge the others, and finish if it is time."""
        least = self.level.min_bet
        for player, entrant in self.entrants.items():
            if (net := nets.get(player)) is None:
                entrant.forfeited += (forfeit := min(least, entrant.chips))
                entrant.chips -= forfeit
            else:
                entrant.chips += net
                entrant.won += net
                entrant.bets += 1
                entrant.best_round = max(entrant.best_round, net)
        self.played += 1
        missed = sum(level_in(self.levels, number + 1).min_bet for number in range(self.played))
        self.late_chips = min(max(0, self.chips - missed), *(self.entrants[player].chips for player in nets))
        if self.played >= self.rounds:
            self.status = "finished"

    def rank(self) -> None:
        """Give out the places. Whoever has yet to bet comes last, and at the finish has none."""
        placed = [
            (player, entrant)
            for player, entrant in self.entrants.items()
            if not entrant.banned and (entrant.bets or self.status == "running")
        ]
        for entrant in self.entrants.values():
            entrant.place = None
        best_first = {}
        for place, (player, entrant) in ranked(placed, lambda each: _score(each[1])):
            best_first[player], entrant.place = entrant, place
        self.entrants, self._team_sizes, self.is_ranked = best_first | self.entrants, None, True

    def team_places(self) -> list[TeamPlace]:
        """The teams that have a member with a place, best first."""
        members = self.entrants.values() if self.teams else ()
        return team_places(self.teams, ((each.team or 0, each.place) for each in members if each.place))

    def idle_since(self, seat: Seat) -> int:
        """Someone who can only wait keeps their seat for as long as anyone else is active."""
        return seat.active_at if self.status == "running" else max(seat.active_at, self.last_active_at)


def _score(entrant: Entrant) -> tuple[bool, int, int]:
    return entrant.bets > 0, entrant.chips, entrant.bets
