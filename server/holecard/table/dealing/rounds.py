"""Bets, moves and timers: what takes a table from one round to the next."""

from msgspec.structs import asdict

from holecard.blackjack import Phase
from holecard.blackjack.records import record_round, round_result
from holecard.refusal import Refusal
from holecard.table.commands import Bet, MakeMove
from holecard.table.dealing import betting, turns, voting
from holecard.table.dealing.clock_changes import pull_times_back
from holecard.table.formats import format_of
from holecard.table.pace import pace_of
from holecard.table.seats import seating
from holecard.table.shuffle import shuffling
from holecard.table.state.played_round import PlayedMove, PlayedRound, PlayedSeat
from holecard.table.state.step import Step
from holecard.table.view.public_view import last_round_view


def bet(step: Step, number: int, command: Bet) -> None:
    """Set a seat's bet."""
    if command.round != (current := step.table.round):
        raise Refusal("wrong_round", f"That bet is for round {command.round}, but this is round {current}.")
    format_of(step.table).place_bet(number, command)
    seat = step.table.seats[number]
    seat.away = seat.sitting_out = False


def move(step: Step, number: int, command: MakeMove) -> None:
    """Answer a seat's decision."""
    seat = step.table.seats[number]
    if seat.turn is None:
        raise Refusal("not_your_turn", "It is not your turn.")
    if seat.turn.id != command.turn:
        raise Refusal("stale_turn", f"That move answers turn {command.turn}, but yours is {seat.turn.id}.")
    step.game.play(number, command.move)
    seat.turn, seat.away = None, False
    if step.has_settled or (not step.game.sealed and pace_of(step.table).shares_steps):
        step.table.drop_tally()


def run_out_timers(step: Step) -> None:
    """Act for those who are late, or end the result."""
    table = step.table
    for number, seat in sorted(table.seats.items()):
        # An earlier seat's stand can end the round, by running the cards out.
        late = seat.turn and seat.turn.deadline <= step.now and step.game.hand_on_turn(number) is not None
        if late and not table.paused:
            # Letting insurance go by is a way to decline it, so the hand still has its whole turn.
            if step.game.phase is Phase.PLAYING and seat.mover.attends:
                seat.away = True
            elif step.game.phase is Phase.PLAYING:
                step.hurried.add(number)
            step.tell({"type": "timeout", "seat": number})
            turns.play_for(step, number)
    if table.phase_deadline is not None and table.phase_deadline <= step.now:
        if step.game.phase is Phase.RESULT:
            open_betting(step)
        else:
            voting.give_up_bet(table)
            for number in betting.yet_to_bet(step):
                table.seats[number].away = True
                step.tell({"type": "timeout", "seat": number})


def restart_timers(step: Step) -> None:
    """Start the bet, turn and vote timers afresh."""
    table = step.table
    pull_times_back(table, step.now)
    turns.restart(step)
    voting.restart(step)
    if table.phase_deadline is not None and step.game.phase is Phase.BETTING:
        table.phase_deadline = step.now + table.timers.bet_ms()


def keep_waiting(step: Step) -> bool:
    """`carry_on` from the tally alone, if what some seats did leaves the rest as they were. Says if so."""
    if (tally := step.table.kept_tally) is None:
        return False
    if step.game.phase is Phase.BETTING:
        waits = betting.keep_waiting(step, tally)
    elif turn := tally.first_turn:
        # One seat's going away or coming back can change whether its own turn, or everyone's, is hurried.
        is_unhurried = pace_of(step.table).shares_steps and turn.deadline_if_back is None
        waits = is_unhurried and bool(tally.awaited and tally.playing)
    else:
        waits = step.game.phase is Phase.RESULT
    if waits:
        step.changes.events += step.game.take_events()
    return waits


def carry_on(step: Step) -> None:
    """After any change: deal if all have bet, play for those who left, hand out turns, and pay."""
    table, game = step.table, step.game
    if game.phase is Phase.BETTING:
        shuffling.replace_exposed_seeds(step)
        betting.deal_or_wait(step)
    turns.hand_out(step)
    step.changes.events += game.take_events()
    if step.has_settled:
        table.phase_deadline = step.now + table.timers.result_ms(step.cards_shown)
        step.changes.played = _played_round(step, contest_round=format_of(table).pay_round(step))


def _played_round(step: Step, contest_round: int | None) -> PlayedRound:
    table, record = step.table, record_round(step.game)
    seats, forced = table.seats, set(table.forced_moves)
    return PlayedRound(
        round=table.round,
        shoe=table.next_seed.number - 1,
        at=step.now,
        rules=record.rules,
        seats=[
            PlayedSeat(**asdict(each), player=seats[each.seat].player, name=seats[each.seat].name)
            for each in record.seats
        ],
        cards=record.cards,
        moves=[
            PlayedMove(each.seat, each.move, forced=place in forced)
            for place, each in enumerate(record.moves)
        ],
        result=round_result(step.game),
        contest_round=contest_round,
    )


def open_betting(step: Step) -> None:
    """Clear a settled round away."""
    table = step.table
    table.last_round = last_round_view(table)
    table.round += 1
    table.phase_deadline, table.forced_moves = None, []
    step.tell({"type": "round", "round": table.round})
    step.game.next_round()
    if any(event["type"] == "shuffle" for event in step.game.events):
        shuffling.retire_shoe(step)
    for number, seat in sorted(table.seats.items()):
        step.game.players[number].stack += seat.pending_chips
        seat.pending_chips, seat.away = 0, seat.away or seat.sitting_out
        if seat.leaving:
            seating.leave(step, number)
