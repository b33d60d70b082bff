"""Holding a bet or turn timer back for as long as this worker may have held a player up."""

from holecard.blackjack import Phase
from holecard.live.stalls import LONGEST_STALL_MS, Stalls
from holecard.table import Table

# One stall can make the prompt late, and another the reading of the answer.
_STALLS_A_TURN = 2


def end_of_grace(table: Table, stalls: Stalls, now: int) -> int | None:
    """When to act on the bet and turn timers that have run out, or `None` if none has."""
    if table.game.phase is Phase.RESULT or table.deadline is None or table.deadline > now:
        return None
    turns = [seat.turn.deadline for seat in table.seats.values() if seat.turn and seat.turn.deadline <= now]
    timer_ms = max(table.timers.bet_ms(), table.timers.turn_ms(len(table.game.drawn)))
    stall_ms = stalls.longest(within_ms=timer_ms + _STALLS_A_TURN * LONGEST_STALL_MS)
    # The last of them, since one step ends all that have run out.
    return max(turns, default=table.deadline) + _STALLS_A_TURN * stall_ms
