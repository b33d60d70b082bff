"""Who is asked to decide and by when, and deciding for those who are not waited for."""

from holecard.blackjack import Move, Phase
from holecard.table.pace import pace_of
from holecard.table.state.seat import Turn
from holecard.table.state.step import Step


def hand_out(step: Step) -> None:
    """Play for those who are not waited for, and give each decision that is left a turn."""
    table, turns, pace = step.table, step.game.turns(), pace_of(step.table)
    while turns and (skipped := pace.not_waited_for(table, turns)):
        for number in skipped:
            play_for(step, number)
        turns = step.game.turns()
    for number, seat in table.seats.items():
        if seat.turn and number not in turns:
            seat.turn = None
            step.touch(number)
    hurried = pace.hurried_seats(table) if turns else ()
    for number in turns:
        seat = table.seats[number]
        if seat.turn is None:
            table.last_turn_id += 1
            seat.turn = Turn(table.last_turn_id, step.now + pace.turn_ms(step, number))
            step.touch(number)
        if (number in hurried) != (seat.turn.deadline_if_back is not None):
            _hurry_or_wait(step, seat.turn)
            step.touch(number)


def restart(step: Step) -> None:
    """Start every turn's timer afresh."""
    timers, hurried_seats = step.table.timers, pace_of(step.table).hurried_seats(step.table)
    for number, seat in step.table.seats.items():
        if seat.turn:
            hurried = number in hurried_seats
            seat.turn.deadline = max(seat.turn.deadline, step.now + timers.turn_ms(0, hurried=hurried))
            seat.turn.deadline_if_back = step.now + timers.turn_ms(0) if hurried else None


def play_for(step: Step, number: int) -> None:
    """Stand or decline insurance for a seat, and note that it did not choose to."""
    step.table.forced_moves.append(len(step.game.moves))
    step.game.play(number, Move.DECLINE if step.game.phase is Phase.INSURANCE else Move.STAND)
    step.table.seats[number].turn = None


def _hurry_or_wait(step: Step, turn: Turn) -> None:
    """A seat that is away holds nobody up, and one that comes back has the time that it would have had."""
    if turn.deadline_if_back is None:
        hurried = step.now + step.table.timers.turn_ms(step.cards_shown, hurried=True)
        turn.deadline, turn.deadline_if_back = min(turn.deadline, hurried), turn.deadline
    else:
        turn.deadline, turn.deadline_if_back = turn.deadline_if_back, None
