"""The host's orders that begin and end a game. One that comes in mid-round waits for the round's end."""

from holecard.blackjack import Phase
from holecard.table.commands import CloseContest, EndNight, OpenContest
from holecard.table.dealing import rounds
from holecard.table.formats import format_of
from holecard.table.room import team_picking
from holecard.table.seats import seating
from holecard.table.state.contest import TERMS, Contest
from holecard.table.state.step import Step
from holecard.table.state.table import NextOrder, OrderType

_ORDER_TYPES: dict[type, OrderType] = {
    OpenContest: "open_contest",
    CloseContest: "close_contest",
    EndNight: "end_night",
}


def give(step: Step, command: OpenContest | CloseContest | EndNight) -> None:
    """Take an order in. Whether there is a night to end is the ledger's to say."""
    table, order = step.table, NextOrder(_ORDER_TYPES[type(command)])
    format_of(table).check_order(order.type)
    if isinstance(command, OpenContest):
        chosen = {term: getattr(command, term) for term in TERMS}
        terms = Contest.from_dict(chosen, table.chosen_rules.min_bet, step.now)
        levels = terms.levels if command.levels else ()
        order = NextOrder(order.type, terms.rounds, terms.chips, levels, terms.teams, terms.hints)
    table.next_order = order
    if step.game.phase is Phase.RESULT:
        rounds.open_betting(step)


def carry_out_when_due(step: Step) -> None:
    """Between rounds, do what has been ordered."""
    table, order = step.table, step.table.next_order
    if order is None or step.game.phase is not Phase.BETTING:
        return
    table.next_order = table.last_round = None
    # A lobby that only gets other terms is still the same game.
    is_same_lobby = (order.type, format_of(table).status()) == ("open_contest", "lobby")
    table.game_number += not is_same_lobby
    team_picking.keep_picks(step, order.teams)
    match order.type:
        case "open_contest":
            _clear_chips(step)
            began = table.contest.began if is_same_lobby and table.contest else step.now
            terms = {term: getattr(order, term) for term in TERMS}
            table.contest = Contest(**terms, began=began, last_active_at=step.now)
            for seat in table.people:
                seat.away = seat.away or seat.player in step.disconnected
            step.tell({"type": "contest", "status": "lobby"})
        case "close_contest":
            _clear_chips(step)
            table.contest = None
            for seat in table.seats.values():
                seat.active_at = step.now
            step.tell({"type": "contest", "status": None})
        case "end_night":
            table.queue, table.paused = [], False
            for number in sorted(table.seats):
                seating.leave(step, number)
            step.end_with_a_result("night")
            step.tell({"type": "night_ended"})


def _clear_chips(step: Step) -> None:
    """Take every bet and stack away, to wherever the format that is ending sends them."""
    for number, seat in sorted(step.table.seats.items()):
        player = step.game.players[number]
        player.set_bet(0)
        format_of(step.table).cash_out(step, seat, player.stack)
        player.stack, seat.bought_in, seat.sealed_bet = 0, False, None
    step.table.result = None
