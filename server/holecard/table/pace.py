"""The table's part of a turn order: who is waited for, and for how long."""

from collections.abc import Container

from holecard.table.state.seat import Seat
from holecard.table.state.step import Step
from holecard.table.state.table import Table


class Pace:
    """Each seat has a timer of its own."""

    # Whether bets and moves that arrive together are stored as one step.
    shares_steps = False

    def allow_time_to_bet(self, table: Table, seat: Seat, wanted_until: int) -> None:
        """Someone has become able to bet while the bet timer runs. It is stretched for them once a round."""
        if table.phase_deadline is not None and seat.waited_for_in < table.round:
            table.phase_deadline, seat.waited_for_in = max(table.phase_deadline, wanted_until), table.round

    def is_excused(self, table: Table, seat: Seat) -> bool:
        """Whether a seat may let the bet timer run out without being marked away."""
        return False

    def turn_ms(self, step: Step, number: int) -> int:
        """How long a seat has for a new decision, unless it is one of the `hurried_seats`."""
        return step.table.timers.turn_ms(step.cards_shown, hurried=number in step.hurried)

    def hurried_seats(self, table: Table) -> Container[int]:
        """The seats that get only a short time to decide, for as long as they stay in this list."""
        return [number for number, seat in table.seats.items() if seat.away]

    def not_waited_for(self, table: Table, turns: dict[int, int]) -> list[int]:
        """The seats on turn for which the table decides next."""
        # One at a time, since a seat's stand can end the round.
        return [number for number in turns if table.seats[number].leaving][:1]


class _SharedTimer(Pace):
    """The whole room has one timer, which no single seat can stretch or shorten."""

    shares_steps = True

    def allow_time_to_bet(self, table: Table, seat: Seat, wanted_until: int) -> None:
        # A stream of arrivals would hold the room up for good, so a latecomer is only excused.
        if table.phase_deadline is not None and table.phase_deadline < wanted_until:
            seat.waited_for_in = table.round

    def is_excused(self, table: Table, seat: Seat) -> bool:
        return seat.waited_for_in >= table.round

    def turn_ms(self, step: Step, number: int) -> int:
        return step.table.timers.turn_ms(step.cards_shown)

    def hurried_seats(self, table: Table) -> Container[int]:
        return () if _is_anyone_playing(table) else table.seats

    def not_waited_for(self, table: Table, turns: dict[int, int]) -> list[int]:
        if (leavers := [number for number in turns if table.seats[number].leaving]) or table.paused:
            return leavers
        only_away = all(table.seats[number].away for number in turns)
        return list(turns) if only_away and _is_anyone_playing(table) else []


def _is_anyone_playing(table: Table) -> bool:
    return any(
        table.game.players[number].hands and seat.mover.attends and not (seat.away or seat.leaving)
        for number, seat in table.seats.items()
    )


_PACES = {"seats": Pace(), "together": Pace(), "party": _SharedTimer()}


def pace_of(table: Table) -> Pace:
    """The pace that goes with the table's turn order."""
    return _PACES[table.game.rules.turn_order]
