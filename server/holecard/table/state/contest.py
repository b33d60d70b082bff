"""A contest's entrants, their chips and their places. These chips are its own, and never money."""

from typing import Literal

import msgspec

from holecard.blackjack.money import DOLLAR, check_whole_dollars
from holecard.refusal import Refusal, quoted
from holecard.table.state.places import places_of

USUAL_ROUNDS, MOST_ROUNDS = 15, 200
USUAL_CHIPS, MOST_CHIPS = 5_000 * DOLLAR, 100_000 * DOLLAR
# Those who have left stay in the places, so seats alone would be no bound.
MOST_ENTRANTS = 300

ContestStatus = Literal["lobby", "running", "finished"]


def after_missing_a_round(chips: int, min_bet: int) -> int:
    """Whoever has no bet in a round forfeits the smallest, if they have it."""
    return chips - min_bet if chips >= min_bet else chips


class Entrant(msgspec.Struct):
    """Someone who has had a seat since the start, with their `chips` as of the last result."""

    name: str
    chips: int
    place: int = 1
    # The round of the contest that left them unable to bet.
    out_in: int | None = None
    best_round: int = 0


class Contest(msgspec.Struct, kw_only=True):
    """So many `rounds` from equal `chips`. Its `entrants` are kept best first."""

    rounds: int
    chips: int
    status: ContestStatus = "lobby"
    played: int = 0
    entrants: dict[str, Entrant] = {}
    # From the start: when that was, the table's round then, and the smallest bet, which cannot change.
    began: int = 0
    first_round: int = 0
    # The table's latest round that was dealt in it.
    last_round: int = 0
    min_bet: int = 0
    # The last sign of life, which keeps the seats of those who have nothing to do but wait.
    last_active_at: int = msgspec.field(default=0, name="stirred_at")

    @classmethod
    def chosen(cls, rounds: object, chips: object, min_bet: int, now: int) -> "Contest":
        """A lobby with these settings, the usual one for any that is `None`, or `Refusal`."""
        rounds, chips = USUAL_ROUNDS if rounds is None else rounds, USUAL_CHIPS if chips is None else chips
        if type(rounds) is not int or not 1 <= rounds <= MOST_ROUNDS:
            message = (
                f"A contest's rounds must be a whole number from 1 to {MOST_ROUNDS}, not {quoted(rounds)}."
            )
            raise Refusal("bad_contest", message, "whole_number", field="rounds", low=1, high=MOST_ROUNDS)
        check_whole_dollars("bad_amount", "A contest's chips", chips, min_bet, MOST_CHIPS, "contest_chips")
        assert isinstance(chips, int)
        return cls(rounds=rounds, chips=chips, last_active_at=now)

    def enter(self, player: str, name: str) -> int:
        """A player's chips: those that they left, or a fresh set less the rounds that they have missed."""
        if player not in self.entrants and self.status == "running":
            self.entrants[player] = entrant = Entrant(name, self.chips)
            for missed in range(1, self.played + 1):
                self._leave_with(entrant, after_missing_a_round(entrant.chips, self.min_bet), missed)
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
                chips, entrant.best_round = (
                    entrant.chips + nets[player],
                    max(entrant.best_round, nets[player]),
                )
            else:
                chips = after_missing_a_round(entrant.chips, self.min_bet)
            self._leave_with(entrant, chips, self.played)
        self._rank()
        still_in = sum(entrant.out_in is None for entrant in self.entrants.values())
        if self.played >= self.rounds or still_in < min(2, len(self.entrants)):
            self.status = "finished"

    def has_a_part_for(self, player: str) -> bool:
        """Whether a player has anything to do but wait."""
        return self.status == "running" and self.entrants[player].out_in is None

    def _leave_with(self, entrant: Entrant, chips: int, round_number: int) -> None:
        entrant.chips = chips
        if chips < self.min_bet and entrant.out_in is None:
            entrant.out_in = round_number

    def _rank(self) -> None:
        def score(entrant: Entrant) -> tuple[int, int]:
            return entrant.chips, entrant.out_in or MOST_ROUNDS + 1

        self.entrants = dict(sorted(self.entrants.items(), key=lambda each: score(each[1]), reverse=True))
        ranked = self.entrants.values()
        for entrant, place in zip(ranked, places_of(map(score, ranked)), strict=True):
            entrant.place = place
