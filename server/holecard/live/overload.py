"""A worker that is offered more than it can do: tables wait in line, and other work is turned away."""

import logging
from collections.abc import Callable
from typing import Literal

from holecard.live.clock import steady_ms
from holecard.live.metrics import instruments
from holecard.live.stalls import Stalls
from holecard.live.step_line import Place, StepLine
from holecard.refusal import Refusal

Sheddable = Literal["report", "newcomer"]

# Each is shed once play has been this late for `_LASTING_MS`, so that one hiccup sheds nothing.
_SHED_AT_MS: dict[Sheddable, int] = {"report": 250, "newcomer": 500}
_LASTING_MS = 1_000

BUSY = Refusal("unavailable", "The server is busy with hands in play. Try again shortly.", "busy")

log = logging.getLogger(__name__)


class Overload:
    """Bounds the steps under way, and knows how far behind that leaves the worker."""

    def __init__(self) -> None:
        self.stalls = Stalls()
        self.delay_ms = 0
        self._line = StepLine(self.stalls)
        self._late_since: dict[Sheddable, int] = {}
        self._shedding: set[Sheddable] = set()

    def is_shedding(self, work: Sheddable) -> bool:
        """Whether the worker is too far behind for this kind of work."""
        return work in self._shedding

    def refuse(self, work: Sheddable) -> Refusal:
        """Count something as turned away, and give its error."""
        instruments.SHED.labels(work).inc()
        return BUSY

    def step(self, on_long_wait: Callable[[], None]) -> Place:
        """A place in line for one table's step. `on_long_wait` is called every so often while it waits."""
        return Place(self._line, on_long_wait)

    async def watch(self) -> None:
        """Until cancelled, measure the delay and decide what to shed."""
        while True:
            loop_late_ms, now = await self.stalls.tick(), steady_ms()
            self.note_delay(max(loop_late_ms, self._line.longest_wait(now)), now)
            self._line.tell_long_waits(now)

    def note_delay(self, delay_ms: int, now: int) -> None:
        """Take one measurement of how long play waits."""
        self.delay_ms = delay_ms
        self._late_since = {
            work: self._late_since.get(work, now) for work, most in _SHED_AT_MS.items() if delay_ms >= most
        }
        shedding = {work for work, since in self._late_since.items() if now - since >= _LASTING_MS}
        if shedding and not self._shedding:
            log.warning("This worker is %d ms behind, so hands in play come first", delay_ms)
        self._shedding = shedding
