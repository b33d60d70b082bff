"""What the host opens and closes between rounds: a contest, the night, and the season."""

from holecard.blackjack import Phase
from holecard.blackjack.money import dollars
from holecard.blackjack.rules import Rules
from holecard.refusal import Refusal
from holecard.table import rounds, seating
from holecard.table.commands import OpenContest
from holecard.table.contest import Contest
from holecard.table.stakes import stakes_of
from holecard.table.step import Step


def open_contest(step: Step, command: OpenContest) -> None:
    """Send all cash back to the bankrolls, and open the lobby. A contest that was running has no result."""
    table = step.table
    min_bet = (table.next_rules or step.game.rules).min_bet
    contest = Contest.chosen(command.rounds, command.chips, min_bet, step.now)
    _clear_the_felt(step)
    table.contest = contest
    step.tell("contest", status="lobby")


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


def close_contest(step: Step) -> None:
    """Go back to cash play, with everyone seated and nobody bought in."""
    table = step.table
    if table.contest is None:
        raise Refusal("wrong_phase", "This table has no contest.", "no_contest")
    _clear_the_felt(step)
    table.contest = None
    for seat in table.seats.values():
        seat.active_at = step.now
    table.host_seen_at = step.now
    step.tell("contest", status=None)


def check_rules_may_change(step: Step, rules: Rules) -> None:
    """Refuse rules that a contest cannot take."""
    contest = step.table.contest
    if contest and contest.status == "running" and rules != step.game.rules:
        raise Refusal("in_contest", "The rules cannot change while a contest runs.", "rules_are_fixed")
    if contest and contest.status == "lobby" and rules.min_bet > contest.chips:
        message = f"min_bet must not be above the contest's {dollars(contest.chips)} in chips."
        raise Refusal("bad_rules", message, "min_above_chips", field="min_bet", chips=contest.chips)


def end_night(step: Step) -> None:
    """Cash everyone out. Whether there is a night to end is the ledger's to say."""
    table = step.table
    if table.contest:
        raise Refusal(
            "in_contest", "A contest ends by itself. Only cash play has a night to end.", "not_cash"
        )
    _go_to_betting(step)
    table.queue, table.paused = [], False
    for number in sorted(table.seats):
        seating.leave(step, number)
    step.end_with_a_result("night")
    step.tell("night_ended")


def new_season(step: Step) -> None:
    """Count the contests that finish from now on apart from the earlier ones."""
    step.table.season += 1
    step.tell("season")


def _go_to_betting(step: Step) -> None:
    if step.game.phase is Phase.RESULT:
        rounds.open_betting(step)
    elif step.game.phase is not Phase.BETTING:
        raise Refusal("wrong_phase", "That waits until this round is over.", "round_in_play")
    step.table.last_round = None


def _clear_the_felt(step: Step) -> None:
    """Take every bet and stack away, to wherever the present stakes send them."""
    _go_to_betting(step)
    for number, seat in sorted(step.table.seats.items()):
        player = step.game.players[number]
        player.set_bet(0)
        stakes_of(step).cash_out(seat, player.stack)
        player.stack, seat.bought_in, seat.sealed_bet = 0, False, None
    step.table.result = None
