"""When the betting ends: who is waited for, the bet timer, and the deal."""

from holecard.table.formats.stakes import stakes_of
from holecard.table.seats import bots, seating
from holecard.table.shuffle import shuffling
from holecard.table.state.step import Step
from holecard.table.state.timers import BOTS_ALONE_MS


def deal_or_wait(step: Step) -> None:
    """Deal if nobody is waited for, or else see that the bet timer runs just while it should."""
    table, players = step.table, step.game.players
    has_bets = any(player.bet for player in players.values()) or (
        table.contest is not None and any(seat.sealed_bet for seat in table.seats.values())
    )
    if not has_bets:
        take_up_new_settings(step)
    if table.paused or not (has_bets or _only_the_beaten_are_present(step)):
        table.phase_deadline = None
    elif has_bets and not yet_to_bet(step):
        _deal(step)
    elif table.phase_deadline is None:
        only_bots = not has_bets and _only_bots_can_bet(step)
        table.phase_deadline = step.now + (BOTS_ALONE_MS if only_bots else table.timers.bet_ms())
    elif not has_bets and table.phase_deadline <= step.now:
        _deal(step)


def _deal(step: Step) -> None:
    table, game = step.table, step.game
    table.phase_deadline = table.last_round = table.result = None
    for number, seat in sorted(table.seats.items()) if table.contest else ():
        if seat.sealed_bet:
            game.place_bet(number, seat.sealed_bet.amount, seat.sealed_bet.side)
            seat.sealed_bet = None
    bots.place_bets(step)
    if hands := sum(bool(player.bet) for player in game.players.values()):
        shuffling.ready_shoe(step, hands)
        game.deal()
    else:
        # A contest's round in which nobody bet: all forfeit.
        stakes_of(step).pay_round()
        deal_or_wait(step)


def _only_the_beaten_are_present(step: Step) -> bool:
    """Then no bet will come, and a contest goes on without one, or they would never see it end."""
    contest = step.table.contest
    if contest is None or contest.status != "running":
        return False
    people = step.table.people
    # Someone who ran out of time on their last hand has no bet to come back with.
    is_watched = any(not (seat.sitting_out or contest.has_a_part_for(seat.player)) for seat in people)
    return is_watched and not any(contest.has_a_part_for(seat.player) for seat in people if not seat.away)


def _only_bots_can_bet(step: Step) -> bool:
    table, least = step.table, step.game.rules.min_bet
    can_bet = [seat for number, seat in table.seats.items() if step.game.players[number].stack >= least]
    return bool(can_bet) and all(seat.bot for seat in can_bet)


def take_up_new_settings(step: Step) -> None:
    """Call it only with no bet down: a bet is played under the rules that it was made under."""
    table = step.table
    if table.next_rules and table.next_rules != step.game.rules:
        shuffling.retire_shoe(step)
        if (seats := table.next_rules.order.seats) != step.game.rules.order.seats:
            seating.close_up(step, seats)
            table.last_round = None
        step.game.change_rules(table.next_rules)
        step.tell("rules")
    if table.next_timers:
        table.timers = table.next_timers
        step.tell("timers")
    table.next_rules = table.next_timers = None


def yet_to_bet(step: Step) -> list[int]:
    """The seats that the deal waits for."""
    table, least = step.table, step.game.rules.min_bet
    seats = table.seats
    awaited = [
        number
        for number, player in step.game.players.items()
        if not player.bet
        and player.stack >= least
        and not ((seat := seats[number]).away or seat.bot or seat.sealed_bet)
    ]
    if table.is_party and table.phase_deadline is not None and table.phase_deadline <= step.now:
        return [number for number in awaited if seats[number].waited_for_in < table.round]
    return awaited
