"""A clock that has been set back, which would leave a table waiting for as long as it went back."""

from msgspec.structs import replace

from holecard.blackjack import Phase
from holecard.table.formats import format_of
from holecard.table.state.table import Table
from holecard.table.state.timers import IDLE_SEAT_MS, PLEDGES_OPEN_MS, SEAT_HELD_MS

# Workers' clocks may differ by this much.
CLOCK_SLACK_MS = 1_000
# No table is due later than this, unless the clock has gone back.
LONGEST_WAIT_MS = IDLE_SEAT_MS + 60_000


def pull_times_back(table: Table, now: int) -> bool:
    """Make each of a table's times no later than if it had been set just now. Says whether any was."""
    pulled = False

    def within(wait_ms: int, moment: int) -> int:
        nonlocal pulled
        if moment <= now + wait_ms + CLOCK_SLACK_MS:
            return moment
        pulled = True
        return now + wait_ms

    timers, most_cards = table.timers, len(table.game.drawn) + 1
    table.host_seen_at = within(0, table.host_seen_at)
    format_of(table).set_last_active(lambda moment: within(0, moment))
    if table.phase_deadline is not None:
        wait_ms = timers.result_ms(most_cards) if table.game.phase is Phase.RESULT else timers.bet_ms()
        table.phase_deadline = within(wait_ms, table.phase_deadline)
    if (fix_at := table.next_seed.fix_at) is not None:
        table.next_seed = replace(table.next_seed, fix_at=within(PLEDGES_OPEN_MS, fix_at))
    if table.audience and (vote := table.audience.vote):
        vote.ends_at = vote.ends_at and within(timers.audience_ms(most_cards), vote.ends_at)
    for waiting in table.queue:
        waiting.held_until = waiting.held_until and within(SEAT_HELD_MS, waiting.held_until)
    for seat in table.seats.values():
        seat.active_at, seat.seen_at = within(0, seat.active_at), within(0, seat.seen_at)
        if turn := seat.turn:
            hurried = turn.deadline_if_back is not None
            turn.deadline = within(timers.turn_ms(most_cards, hurried=hurried), turn.deadline)
            turn.deadline_if_back = turn.deadline_if_back and within(
                timers.turn_ms(most_cards), turn.deadline_if_back
            )
    table.drop_tally()
    return pulled
