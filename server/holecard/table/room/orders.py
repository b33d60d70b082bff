"""The host's orders that begin and end a game. One that comes in mid-round waits for the round's end."""

from holecard.blackjack import Phase
from holecard.blackjack.money import dollars
from holecard.blackjack.rules import Rules
from holecard.refusal import Refusal
from holecard.table.commands import OpenContest
from holecard.table.dealing import rounds
from holecard.table.formats.stakes import stakes_of
from holecard.table.seats import seating
from holecard.table.state.contest import Contest
from holecard.table.state.step import Step
from holecard.table.state.table import NextOrder


def open_contest(step: Step, command: OpenContest) -> None:
    """Order a lobby to be opened, or give the one that is open other terms."""
    table = step.table
    if table.contest and table.contest.status == "running":
        raise Refusal("in_contest", "A contest is running. Let it finish, or close it.", "contest_is_running")
    min_bet = (table.next_rules or step.game.rules).min_bet
    terms = Contest.chosen(command.rounds, command.chips, min_bet, step.now)
    _give(step, NextOrder("open_contest", terms.rounds, terms.chips))


def close_contest(step: Step) -> None:
    """Order a return to cash play, with everyone seated and nobody bought in."""
    if step.table.contest is None:
        raise Refusal("wrong_phase", "This table has no contest.", "no_contest")
    _give(step, NextOrder("close_contest"))


def end_night(step: Step) -> None:
    """Order everyone to be cashed out. Whether there is a night to end is the ledger's to say."""
    if step.table.contest:
        message = "A contest ends by itself. Only cash play has a night to end."
        raise Refusal("in_contest", message, "not_cash")
    _give(step, NextOrder("end_night"))


def start_contest(step: Step) -> None:
    """Give everyone seated the same chips."""
    table, contest = step.table, step.table.contest
    if contest is None or contest.status != "lobby":
        raise Refusal("wrong_phase", "No contest is waiting to start.", "no_lobby")
    if not table.people:
        raise Refusal("nobody_seated", "A contest needs someone in it. Sit down first.", "empty_lobby")
    contest.status, contest.began = "running", step.now
    contest.first_round, contest.min_bet = table.round, step.game.rules.min_bet
    for number, seat in sorted(table.seats.items()):
        stakes_of(step).enter(number, None)
        seat.active_at, seat.away = step.now, seat.sitting_out
    table.host_seen_at = step.now
    step.tell("contest", status="running")


def carry_out_when_due(step: Step) -> None:
    """Between rounds, do what has been ordered."""
    table, order = step.table, step.table.next_order
    if order is None or step.game.phase is not Phase.BETTING:
        return
    table.next_order = table.last_round = None
    if not (order.type == "open_contest" and table.contest and table.contest.status == "lobby"):
        table.game_number += 1
    match order.type:
        case "open_contest":
            _clear_the_felt(step)
            table.contest = Contest(rounds=order.rounds, chips=order.chips, last_active_at=step.now)
            step.tell("contest", status="lobby")
        case "close_contest":
            _clear_the_felt(step)
            table.contest = None
            for seat in table.seats.values():
                seat.active_at = step.now
            step.tell("contest", status=None)
        case "end_night":
            table.queue, table.paused = [], False
            for number in sorted(table.seats):
                seating.leave(step, number)
            step.end_with_a_result("night")
            step.tell("night_ended")


def check_rules_may_change(step: Step, rules: Rules) -> None:
    """Refuse rules that a contest, or one that has been ordered, cannot take."""
    contest, order = step.table.contest, step.table.next_order
    if contest and contest.status == "running" and rules != step.game.rules:
        raise Refusal("in_contest", "The rules cannot change while a contest runs.", "rules_are_fixed")
    chips = contest.chips if contest and contest.status == "lobby" else order and order.chips
    if chips and rules.min_bet > chips:
        message = f"min_bet must not be above the contest's {dollars(chips)} in chips."
        raise Refusal("bad_rules", message, "min_above_chips", field="min_bet", chips=chips)


def _give(step: Step, order: NextOrder) -> None:
    step.table.next_order = order
    if step.game.phase is Phase.RESULT:
        rounds.open_betting(step)


def _clear_the_felt(step: Step) -> None:
    """Take every bet and stack away, to wherever the present stakes send them."""
    for number, seat in sorted(step.table.seats.items()):
        player = step.game.players[number]
        player.set_bet(0)
        stakes_of(step).cash_out(seat, player.stack)
        player.stack, seat.bought_in, seat.sealed_bet = 0, False, None
    step.table.result = None
