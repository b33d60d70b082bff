"""When the betting ends: who is waited for, the bet timer, and the deal."""

from holecard.table.dealing import voting
from holecard.table.formats import format_of
from holecard.table.pace import pace_of
from holecard.table.seats import bots, seating
from holecard.table.shuffle import shuffling
from holecard.table.state.step import Step
from holecard.table.state.tally import SeatTally


def deal_or_wait(step: Step) -> None:
    """Deal if nobody is waited for, or else see that the bet timer runs just while it should."""
    table, players = step.table, step.game.players
    format_of(table).prepare_betting(step)
    # The audience's bet starts no timer and no round.
    has_bets = any(
        (players[n].bet or seat.sealed_bet) and seat.mover.attends for n, seat in table.seats.items()
    )
    if not has_bets:
        take_up_new_settings(step)
    if has_bets and not (table.paused or voting.is_yet_to_bet(table) or yet_to_bet(step)):
        _deal(step)
    else:
        _run_timer(step, has_bets)


def keep_waiting(step: Step, tally: SeatTally) -> bool:
    """`deal_or_wait` from the tally alone, if it comes to waiting. Says whether it did."""
    table = step.table
    is_late = table.phase_deadline is not None and table.phase_deadline <= step.now
    if is_late or table.next_rules or table.next_timers or (tally.playing and not tally.awaited):
        return False
    _run_timer(step, has_bets=bool(tally.playing))
    return True


def _run_timer(step: Step, has_bets: bool) -> None:
    table = step.table
    if table.paused or not has_bets:
        table.phase_deadline = None
    elif table.phase_deadline is None:
        table.phase_deadline = step.now + table.timers.bet_ms()


def _deal(step: Step) -> None:
    table, game = step.table, step.game
    table.phase_deadline = table.last_round = table.result = None
    for number, seat in sorted(table.seats.items()):
        if sealed := seat.sealed_bet:
            game.place_bet(number, sealed.amount, sealed.side, sealed.box)
            seat.sealed_bet = None
    bots.place_bets(step)
    shuffling.ready_shoe(step, game.hands_to_allow_for())
    game.deal()


def take_up_new_settings(step: Step) -> None:
    """Call it only with no person's bet down: a bet is played under the rules that it was made under."""
    table = step.table
    if table.next_rules and table.next_rules != step.game.rules:
        voting.take_back_bet(step)
        shuffling.retire_shoe(step)
        if (seats := table.next_rules.order.seats) != step.game.rules.order.seats:
            seating.close_up(step, seats)
            table.last_round = None
        step.game.change_rules(table.next_rules)
        step.tell({"type": "rules"})
    if table.next_timers:
        table.timers = table.next_timers
        step.tell({"type": "timers"})
    table.next_rules = table.next_timers = None


def yet_to_bet(step: Step) -> list[int]:
    """The people whom the deal waits for."""
    table, least, pace = step.table, step.game.rules.min_bet, pace_of(step.table)
    is_late = table.phase_deadline is not None and table.phase_deadline <= step.now
    return [
        number
        for number, player in step.game.players.items()
        if not player.bet
        and player.stack >= least
        and (seat := table.seats[number]).mover.attends
        and not (seat.away or seat.sealed_bet or (is_late and pace.is_excused(table, seat)))
    ]
