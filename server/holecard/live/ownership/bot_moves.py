"""When a bot moves, and how. It goes by the stored table alone, so any worker can carry on for it."""

from holecard.blackjack import Game, Move
from holecard.blackjack.hand import POINTS
from holecard.live.odds.answer_cache import AnswerCache
from holecard.live.odds.jobs import LookUp
from holecard.live.ownership.order import Order
from holecard.odds.chart import charted_rules, first_allowed, row_for
from holecard.table import Table
from holecard.table.commands import MakeMove
from holecard.table.state.seat import Turn

_THINKING_MS = (700, 1_300, 900, 1_700, 800, 1_100, 1_500)
WAIT_FOR_SOLVER_MS = 200

ChartCells = AnswerCache[list[Move]]


def next_bot_move(table_id: str, table: Table, cells: ChartCells, now: int) -> Order | int | None:
    """A bot's move that is due, or else when to ask again, or `None` if no bot is on turn."""
    bots = [
        (number, seat) for number in table.tally.bots if (seat := table.seats[number]).mover.plays_by_chart
    ]
    if not bots:
        return None
    cells.solver.warm_up()
    turns = [(_moves_at(table, seat.turn), number, seat.turn.id) for number, seat in bots if seat.turn]
    if not turns or table.paused:
        return None
    moves_at, number, turn = min(turns)
    # Asked at once, so that the solver works while the bot seems to think.
    move = move_by_the_chart(table.game, number, cells)
    if moves_at > now:
        return moves_at
    if move is None:
        return now + WAIT_FOR_SOLVER_MS
    seat = table.seats[number]
    return Order(table_id, seat.player, seat.name, MakeMove(f"turn-{turn}", turn, move.value))


def move_by_the_chart(game: Game, seat: int, cells: ChartCells) -> Move | None:
    """The chart's move for a seat on turn, or `None` until the solver has it."""
    allowed = game.legal_moves(seat)
    if Move.DECLINE in allowed:
        return Move.DECLINE
    # One cell, since a whole chart can take a slow machine longer than a turn.
    row = row_for(game.players[seat].hands[game.hand_on_turn(seat) or 0], splitting=game.rules.max_hands > 1)
    cell = cells.if_ready(LookUp(charted_rules(game.rules), row, POINTS[game.dealer.upcard.rank]))
    return None if cell is None else first_allowed(cell, allowed)


def _moves_at(table: Table, turn: Turn) -> int:
    allowed = table.timers.turn_ms(0)
    cards_shown_at = turn.deadline - allowed
    return cards_shown_at + min(_THINKING_MS[turn.id % len(_THINKING_MS)], allowed // 3)
