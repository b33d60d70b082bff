"""When a bot moves, and how. It goes by the stored table alone, so any worker can carry on for it."""

from holecard.live.odds.strategy_cache import StrategyCache
from holecard.live.ownership.order import Order
from holecard.table import Table
from holecard.table.commands import MakeMove
from holecard.table.seat import Turn

_THINKING_MS = (700, 1_300, 900, 1_700, 800, 1_100, 1_500)
_WAIT_FOR_CHART_MS = 200


def next_bot_move(table_id: str, table: Table, charts: StrategyCache, now: int) -> Order | int | None:
    """A bot's move that is due, or else when to ask again, or `None` if no bot is on turn."""
    bots = [(number, seat) for number, seat in table.seats.items() if seat.bot]
    if not bots:
        return None
    # Before any turn, so that the chart is there by the first.
    chart = charts.if_ready(table.game.rules)
    turns = [(_moves_at(table, seat.turn), number, seat.turn.id) for number, seat in bots if seat.turn]
    if not turns or table.paused:
        return None
    moves_at, number, turn = min(turns)
    if moves_at > now:
        return moves_at
    if chart is None:
        return now + _WAIT_FOR_CHART_MS
    game, seat = table.game, table.seats[number]
    hand = game.players[number].hands[game.turns()[number]]
    move = chart.move_for(hand, game.dealer.upcard, game.legal_moves(number))
    return Order(table_id, seat.player, seat.name, MakeMove(f"turn-{turn}", turn, move.value))


def _moves_at(table: Table, turn: Turn) -> int:
    allowed = table.timers.turn_ms(0)
    cards_shown_at = turn.deadline - allowed
    return cards_shown_at + min(_THINKING_MS[turn.id % len(_THINKING_MS)], allowed // 3)
