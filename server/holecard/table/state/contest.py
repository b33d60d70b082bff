"""A contest's entrants, their chips and their places. These chips are its own, and never money."""

from typing import Literal, TypedDict

import msgspec

from holecard.blackjack.money import DOLLAR, check_whole_dollars
from holecard.refusal import Refusal, quoted, refuse_unknown
from holecard.table.state.format_state import FormatState
from holecard.table.state.places import ranked
from holecard.table.state.seat import Seat

USUAL_ROUNDS, MOST_ROUNDS = 15, 200
USUAL_CHIPS, MOST_CHIPS = 5_000 * DOLLAR, 100_000 * DOLLAR
# Those who have left stay in the places, so seats alone would be no bound.
MOST_ENTRANTS = 300

ContestStatus = Literal["lobby", "running", "finished"]


def after_missing_a_round(chips: int, min_bet: int) -> int:
    """Whoever has no bet in a round forfeits the smallest, if they have it."""
    return chips - min_bet if chips >= min_bet else chips


class PlaceView(TypedDict):
    """An entrant, seated or not. Those who are level share a `place`."""

    player: str
    name: str
    place: int
    chips: int


class ContestView(TypedDict):
    """`places` are best first, as of the last result, and empty in the lobby."""

    status: ContestStatus
    rounds: int
    played: int
    chips: int
    places: list[PlaceView]


class Entrant(msgspec.Struct):
    """Someone who has had a seat since the start, with their `chips` as of the last result."""

    name: str
    chips: int
    place: int = 1
    # The round of the contest that left them unable to bet.
    out_in: int | None = None
    best_round: int = 0


class Contest(FormatState, kw_only=True):
    """So many `rounds` from equal `chips`. Its `entrants` are kept best first."""

    rounds: int
    chips: int
    status: ContestStatus = "lobby"
    played: int = 0
    entrants: dict[str, Entrant] = msgspec.field(default_factory=dict)
    # From the start: when that was, the table's round then, and the smallest bet, which cannot change.
    began: int = 0
    first_round: int = 0
    # The table's latest round that was dealt in it.
    last_round: int = 0
    min_bet: int = 0
    # The last sign of life, which keeps the seats of those who have nothing to do but wait.
    last_active_at: int = msgspec.field(default=0, name="stirred_at")

    @classmethod
    def from_dict(cls, chosen: object, min_bet: int, now: int) -> "Contest":
        """A lobby with the `rounds` and `chips` chosen, or the usual for any that is `None`, or `Refusal`."""
        if not isinstance(chosen, dict):
            raise Refusal("bad_contest", f"contest must be an object, not {quoted(chosen)}.")
        refuse_unknown("bad_contest", "setting of a contest", chosen, ("rounds", "chips"))
        rounds = USUAL_ROUNDS if chosen.get("rounds") is None else chosen["rounds"]
        chips = USUAL_CHIPS if chosen.get("chips") is None else chosen["chips"]
        if type(rounds) is not int or not 1 <= rounds <= MOST_ROUNDS:
            message = (
                f"A contest's rounds must be a whole number from 1 to {MOST_ROUNDS}, not {quoted(rounds)}."
            )
            raise Refusal("bad_contest", message, "whole_number", field="rounds", low=1, high=MOST_ROUNDS)
        check_whole_dollars("bad_amount", "A contest's chips", chips, min_bet, MOST_CHIPS, "contest_chips")
        return cls(rounds=rounds, chips=chips, last_active_at=now)

    def enter(self, player: str, name: str) -> int:
        """A player's chips: those that they left, or a fresh set less the rounds that they have missed."""
        if player not in self.entrants and self.status == "running":
            self.entrants[player] = entrant = Entrant(name, self.chips)
            for missed in range(1, self.played + 1):
                self._set_chips(entrant, after_missing_a_round(entrant.chips, self.min_bet), missed)
            self._rank()
        if player not in self.entrants:
            return 0
        self.entrants[player].name = name
        return self.entrants[player].chips

    def count_round(self, nets: dict[str, int]) -> None:
        """Take in what those who bet won or lost, charge the others, and finish if it is time."""
        self.played += 1
        for player, entrant in self.entrants.items():
            if player in nets:
                chips = entrant.chips + nets[player]
                entrant.best_round = max(entrant.best_round, nets[player])
            else:
                chips = after_missing_a_round(entrant.chips, self.min_bet)
            self._set_chips(entrant, chips, self.played)
        self._rank()
        still_in = sum(entrant.out_in is None for entrant in self.entrants.values())
        if self.played >= self.rounds or still_in < min(2, len(self.entrants)):
            self.status = "finished"

    def can_play(self, player: str) -> bool:
        """Whether a player has anything to do but wait."""
        return self.status == "running" and self.entrants[player].out_in is None

    def idle_since(self, seat: Seat) -> int:
        """Someone who can only wait keeps their seat for as long as anyone else is active."""
        return seat.active_at if self.can_play(seat.player) else max(seat.active_at, self.last_active_at)

    def _set_chips(self, entrant: Entrant, chips: int, round_number: int) -> None:
        entrant.chips = chips
        if chips < self.min_bet and entrant.out_in is None:
            entrant.out_in = round_number

    def _rank(self) -> None:
        best_first = ranked(
            self.entrants.items(), lambda each: (each[1].chips, each[1].out_in or MOST_ROUNDS + 1)
        )
        self.entrants = {}
        for place, (player, entrant) in best_first:
            self.entrants[player], entrant.place = entrant, place
