"""Who is asked to decide and by when, and deciding for those who are not waited for."""

from holecard.blackjack import Move, Phase
from holecard.table.state.seat import Turn
from holecard.table.state.step import Step


def hand_out(step: Step) -> None:
    """Play for those who are not waited for, and give each decision that is left a turn."""
    table, turns = step.table, step.game.turns()
    while turns and (skipped := _not_waited_for(step, turns)):
        for number in skipped if table.is_party else skipped[:1]:
            play_for(step, number)
        turns = step.game.turns()
    for number, seat in table.seats.items():
        if seat.turn and number not in turns:
            seat.turn = None
    whole_room = _hurries_the_whole_room(step) if turns else None
    for number in turns:
        seat = table.seats[number]
        if seat.turn is None:
            table.last_turn_id += 1
            hurried = seat.bot and number in step.hurried and whole_room is None
            allowed = table.timers.turn_ms(step.cards_shown, hurried=hurried)
            seat.turn = Turn(table.last_turn_id, step.now + allowed)
        if (seat.away if whole_room is None else whole_room) != (seat.turn.deadline_if_back is not None):
            _hurry_or_wait(step, seat.turn)


def restart(step: Step) -> None:
    """Start every turn's timer afresh."""
    timers, whole_room = step.table.timers, _hurries_the_whole_room(step)
    for seat in step.table.seats.values():
        if seat.turn:
            hurried = seat.away if whole_room is None else whole_room
            seat.turn.deadline = max(seat.turn.deadline, step.now + timers.turn_ms(0, hurried=hurried))
            seat.turn.deadline_if_back = step.now + timers.turn_ms(0) if hurried else None


def play_for(step: Step, number: int) -> None:
    """Stand or decline insurance for a seat, and note that it did not choose to."""
    step.table.forced_moves.append(len(step.game.moves))
    step.game.play(number, Move.DECLINE if step.game.phase is Phase.INSURANCE else Move.STAND)
    step.table.seats[number].turn = None


def _not_waited_for(step: Step, turns: dict[int, int]) -> list[int]:
    """Those who have left or, once the rest of a party has chosen, those who are away."""
    table = step.table
    leavers = [number for number in turns if table.seats[number].leaving]
    if leavers or not table.is_party or table.paused:
        return leavers
    only_away = all(table.seats[number].away for number in turns)
    return list(turns) if only_away and not _hurries_the_whole_room(step) else []


def _hurries_the_whole_room(step: Step) -> bool | None:
    """A party has one clock, which is hurried if every person with cards is away. `None` at other tables."""
    if not step.table.is_party:
        return None
    players = step.game.players
    return not any(
        players[number].hands and not (seat.away or seat.bot or seat.leaving)
        for number, seat in step.table.seats.items()
    )


def _hurry_or_wait(step: Step, turn: Turn) -> None:
    """A seat that is away holds nobody up, and one that comes back has the time that it would have had."""
    if turn.deadline_if_back is None:
        hurried = step.now + step.table.timers.turn_ms(step.cards_shown, hurried=True)
        turn.deadline, turn.deadline_if_back = min(turn.deadline, hurried), turn.deadline
    else:
        turn.deadline, turn.deadline_if_back = turn.deadline_if_back, None
