"""Bets, moves and timers: what takes a table from one round to the next."""

from holecard.blackjack import Move, Outcome, Phase
from holecard.blackjack.records import record_round, round_result
from holecard.refusal import Refusal
from holecard.table import bots, seating, shuffling
from holecard.table.changes import Movement
from holecard.table.commands import Bet, MakeMove
from holecard.table.history import PlayedMove, PlayedRound, PlayedSeat
from holecard.table.seat import Turn
from holecard.table.step import Step
from holecard.table.view import last_round_view

_CARD_EVENTS = ("card", "dealer_card", "reveal")


def bet(step: Step, number: int, command: Bet) -> None:
    """Set a seat's bet."""
    if command.round != (current := step.table.round):
        raise Refusal("wrong_round", f"That bet is for round {command.round}, but this is round {current}.")
    step.game.place_bet(number, command.amount)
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


def run_out_timers(step: Step) -> None:
    """Act for those who are late, or end the result."""
    table = step.table
    for number, seat in sorted(table.seats.items()):
        # An earlier seat's stand can end the round, by running the cards out.
        late = seat.turn and seat.turn.deadline <= step.now and step.game.hand_on_turn(number) is not None
        if late and not table.paused:
            _mark_away(step, number)
            if step.game.phase is Phase.PLAYING:
                step.hurried.add(number)
            _play_for(step, number)
    if table.phase_deadline is not None and table.phase_deadline <= step.now:
        if step.game.phase is Phase.RESULT:
            _open_betting(step)
        else:
            for number in _yet_to_bet(step):
                _mark_away(step, number)


def restart_timers(step: Step) -> None:
    """Start the bet and turn timers afresh."""
    table = step.table
    for seat in table.seats.values():
        if seat.turn:
            afresh = step.now + table.timers.turn_ms(0, hurried=seat.away)
            seat.turn.deadline = max(seat.turn.deadline, afresh)
            seat.turn.deadline_if_back = step.now + table.timers.turn_ms(0) if seat.away else None
    if table.phase_deadline is not None and step.game.phase is Phase.BETTING:
        table.phase_deadline = step.now + table.timers.bet_ms()


def carry_on(step: Step) -> None:
    """After any change: deal if all have bet, play for those who left, hand out turns, and pay."""
    table, game = step.table, step.game
    if game.phase is Phase.BETTING:
        _deal_or_wait(step)
    turns = game.turns()
    while leavers := [number for number in turns if table.seats[number].leaving]:
        _play_for(step, leavers[0])
        turns = game.turns()
    step.changes.events += game.take_events()
    cards_shown = sum(event["type"] in _CARD_EVENTS for event in step.changes.events)
    _hand_out_turns(step, turns, cards_shown)
    if step.has_settled:
        table.phase_deadline = step.now + table.timers.result_ms(cards_shown)
        for number, player in game.players.items():
            if player.net is not None:
                blackjack = player.hands[0].outcome is Outcome.BLACKJACK
                paid = Movement("round", table.seats[number].player, player.net, blackjack=blackjack)
                step.changes.movements.append(paid)
        step.changes.played = _played_round(step)


def _played_round(step: Step) -> PlayedRound:
    table, record = step.table, record_round(step.game)
    seats = table.seats
    return PlayedRound(
        round=table.round,
        shoe=table.next_seal.number - 1,
        at=step.now,
        rules=record.rules,
        seats=[
            PlayedSeat(each.seat, each.stack, each.bet, seats[each.seat].player, seats[each.seat].name)
            for each in record.seats
        ],
        cards=record.cards,
        moves=[
            PlayedMove(each.seat, each.move, forced=place in table.forced_moves)
            for place, each in enumerate(record.moves)
        ],
        result=round_result(step.game),
    )


def _mark_away(step: Step, number: int) -> None:
    seat = step.table.seats[number]
    seat.away = not seat.bot
    step.tell("timeout", seat=number)


def _play_for(step: Step, number: int) -> None:
    step.table.forced_moves.append(len(step.game.moves))
    step.game.play(number, Move.DECLINE if step.game.phase is Phase.INSURANCE else Move.STAND)
    step.table.seats[number].turn = None


def _open_betting(step: Step) -> None:
    table = step.table
    table.last_round = last_round_view(table)
    table.round += 1
    table.phase_deadline, table.forced_moves = None, []
    step.tell("round", round=table.round)
    step.game.next_round()
    if any(event["type"] == "shuffle" for event in step.game.events):
        shuffling.retire_shoe(step)
    for number, seat in sorted(table.seats.items()):
        step.game.players[number].stack += seat.pending_chips
        seat.pending_chips, seat.away = 0, seat.away or seat.sitting_out
        if seat.leaving:
            seating.leave(step, number)


def _deal_or_wait(step: Step) -> None:
    table = step.table
    if not any(player.bet for player in step.game.players.values()):
        table.phase_deadline = None
        _take_up_new_settings(step)
    elif table.paused:
        table.phase_deadline = None
    elif not _yet_to_bet(step):
        table.phase_deadline = table.last_round = None
        bots.place_bets(step)
        shuffling.ready_shoe(step, hands=sum(bool(player.bet) for player in step.game.players.values()))
        step.game.deal()
    elif table.phase_deadline is None:
        table.phase_deadline = step.now + table.timers.bet_ms()


def _take_up_new_settings(step: Step) -> None:
    # Only with no bet down: a bet is played under the rules that it was made under.
    table = step.table
    if table.next_rules and table.next_rules != step.game.rules:
        shuffling.retire_shoe(step)
        step.game.change_rules(table.next_rules)
        step.tell("rules")
    if table.next_timers:
        table.timers = table.next_timers
        step.tell("timers")
    table.next_rules = table.next_timers = None


def _yet_to_bet(step: Step) -> list[int]:
    seats, least = step.table.seats, step.game.rules.min_bet
    return [
        number
        for number, player in step.game.players.items()
        if not player.bet and player.stack >= least and not (seats[number].away or seats[number].bot)
    ]


def _hand_out_turns(step: Step, turns: dict[int, int], cards_shown: int) -> None:
    table = step.table
    for number in step.game.players:
        seat = table.seats[number]
        if number not in turns:
            seat.turn = None
        elif seat.turn is None:
            table.last_turn_id += 1
            hurried = seat.bot and number in step.hurried
            seat.turn = Turn(
                table.last_turn_id, step.now + table.timers.turn_ms(cards_shown, hurried=hurried)
            )
        if seat.turn and seat.away != (seat.turn.deadline_if_back is not None):
            _hurry_or_wait(step, seat.turn, cards_shown)


def _hurry_or_wait(step: Step, turn: Turn, cards_shown: int) -> None:
    """A seat that is away holds nobody up, and one that comes back has the time that it would have had."""
    if turn.deadline_if_back is None:
        hurried = step.now + step.table.timers.turn_ms(cards_shown, hurried=True)
        turn.deadline, turn.deadline_if_back = min(turn.deadline, hurried), turn.deadline
    else:
        turn.deadline, turn.deadline_if_back = turn.deadline_if_back, None
