"""When the audience acts, and on what counts. A new owner starts over, since the workers keep their votes."""

import asyncio
from collections.abc import Callable
from typing import Literal

from holecard.live.audience.counting import WAIT_FOR_WORKERS_SECONDS, Count, VoteCounter
from holecard.live.background import in_background
from holecard.live.ownership.bot_moves import WAIT_FOR_SOLVER_MS, ChartCells, move_by_the_chart
from holecard.live.ownership.order import Order
from holecard.table import Table
from holecard.table.commands import CloseVote
from holecard.table.movers import AUDIENCE_ID
from holecard.table.state.audience import OpenVote, VoteCounts
from holecard.table.state.names import AUDIENCE_NAME

# Enough for two questions to the workers, of which one may be silent.
_LONGEST_COUNT_MS = round(2 * WAIT_FOR_WORKERS_SECONDS * 1000) + 1_000
# The last watcher may leave during a vote.
_ASK_WHO_IS_THERE_EVERY_MS = 2_000

_Question = Literal["is anyone there", "has anyone voted", "close"]


class AudienceMoves:
    """Asks the workers about a table's open vote without blocking, and calls `wake` at each answer."""

    def __init__(self, table_id: str, counter: VoteCounter, cells: ChartCells) -> None:
        self._table_id, self._counter, self._cells = table_id, counter, cells
        # The vote's id and deadline, for which the rest holds.
        self._running: tuple[int, int] | None = None
        # The id of a vote that gets its whole time, whoever is there.
        self._taken_over: int | None = None
        self._asked: dict[_Question, asyncio.Task[Count]] = {}
        self._is_ordered, self._counted_by, self._ask_again_at = False, 0, 0

    def start_from(self, table: Table) -> None:
        """Take up a table that has been loaded. If it was in play, its watchers may be reconnecting."""
        vote = table.audience and table.audience.vote
        self._running, self._taken_over = None, vote.id if vote and table.deadline is not None else None

    def next_move(self, table: Table, now: int, wake: Callable[[], None]) -> Order | int | None:
        """The audience's order if it is ready, or else when to ask again, or `None` with no vote running."""
        if (running := self._follow(table)) is None:
            return None
        vote, deadline = running

        def answer_to(question: _Question) -> Count | None:
            if question not in self._asked:
                asking = self._counter.ask(self._table_id, vote.id, deadline, closes=question == "close")
                self._asked[question] = in_background(asking)
                self._asked[question].add_done_callback(lambda _: wake())
            return self._asked[question].result() if self._asked[question].done() else None

        self._cells.solver.warm_up()
        # Asked at once, so that the solver works while the watchers vote.
        book = (
            move_by_the_chart(table.game, table.seat_of(AUDIENCE_ID) or 0, self._cells) if vote.turn else None
        )
        has_bets = table.phase_deadline is not None
        if "close" in self._asked:
            pass
        elif now < deadline:
            if vote.id == self._taken_over:
                return deadline
            holds_others_up = vote.turn or (has_bets and not table.tally.awaited)
            if now >= self._ask_again_at:
                self._ask_again_at = now + _ASK_WHO_IS_THERE_EVERY_MS
                self._asked.pop("is anyone there", None)
            there = answer_to("is anyone there") if holds_others_up else None
            if not there or there.has_votes:
                return deadline
            if there.has_watchers:
                return min(deadline, self._ask_again_at)
        elif not (vote.turn or has_bets):
            # Not closed yet, since it stays open if nobody has voted.
            if (voted := answer_to("has anyone voted")) is None:
                return now + _LONGEST_COUNT_MS
            if not voted.has_votes:
                return self._order(vote, deadline, None, None)
        if (count := answer_to("close")) is None:
            return now + _LONGEST_COUNT_MS
        if vote.turn and not (book or count.counts.leading_move):
            return now + WAIT_FOR_SOLVER_MS
        return self._order(vote, deadline, count.counts, book.value if book else None)

    def counted_by(self, table: Table, now: int) -> int:
        """Until when the table's timers wait for the counts of a vote whose time is up, or else 0."""
        if (running := self._follow(table)) is None or now < running[1]:
            return 0
        self._counted_by = self._counted_by or now + _LONGEST_COUNT_MS
        return self._counted_by

    def _follow(self, table: Table) -> tuple[OpenVote, int] | None:
        """The vote and its deadline, unless it has none or has had its order."""
        vote, deadline = table.audience and table.audience.vote, table.vote_deadline
        if not vote or deadline is None:
            self._running = None
            return None
        if (vote.id, deadline) != self._running:
            self._running, self._asked = (vote.id, deadline), {}
            self._is_ordered, self._counted_by = False, 0
        return None if self._is_ordered else (vote, deadline)

    def _order(self, vote: OpenVote, deadline: int, counts: VoteCounts | None, book: str | None) -> Order:
        self._is_ordered = True
        command = CloseVote(f"vote-{vote.id}-{deadline}", vote.id, deadline, counts, book)
        return Order(self._table_id, AUDIENCE_ID, AUDIENCE_NAME, command)
