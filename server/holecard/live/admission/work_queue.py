"""The queue in which all of a worker's work takes its turn, so that hands in play come first.

Each kind of work has a lane with a few places, and waits there first come, first served. The fewer things
are under way, the shorter a pass of the event loop, of which a move or a renewal of the lease takes several.
"""

import asyncio
import logging
import math
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from holecard.live.admission.load import Load
from holecard.live.clock import steady_ms
from holecard.live.metrics import instruments
from holecard.store.errors import StoreUnavailable

# A page takes three seconds of silence for a dead link, and reconnecting would only add to the load.
_TELL_EVERY_MS = 2_000
_SHORTEST_REST_SECONDS = 0.002

Value = TypeVar("Value")

log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Work:
    """A kind of work. Its priority is `busy_at_ms`: the lasting delay at which the worker refuses it."""

    name: str
    places: int = 0
    # A place is given back after this time, where 0 is one pass of the loop. Otherwise, when the work ends.
    held_seconds: float | None = None
    most_waiting: float = math.inf
    busy_at_ms: float = math.inf
    # Work that can simply be dropped also gives way, before any delay, when the loop rests too little.
    busy_at_share: float = math.inf


# Never refused, since each table, socket and response has only one of these waiting.
STEP = Work("step", places=128)
SOCKET = Work("socket", places=8, held_seconds=0)
RESPONSE_PIECE = Work("piece", places=8, held_seconds=0)
# Refused only when the lane is full, since a seated player needs these to load the page.
REQUEST = Work("request", places=8, held_seconds=0, most_waiting=10_000)
LOOKUP = Work("lookup", places=128, most_waiting=10_000)
# Refused under load, the last first. A newcomer waits as a request, a socket or a step.
NEWCOMER = Work("newcomer", busy_at_ms=500)
REPORT = Work("report", places=8, most_waiting=1_000, busy_at_ms=250)
ODDS = Work("odds", places=50, held_seconds=0.5, busy_at_ms=25, busy_at_share=0.5)


class TooBusy(StoreUnavailable):
    """The work was refused before it began. Like an outage this passes, so the caller should ask again."""


class WorkQueue:
    """Decides from the worker's `load` what runs now, what waits and what is refused."""

    def __init__(self) -> None:
        self.load = Load()
        self._lanes: dict[tuple[Work, str], _Lane] = {}
        self._rested_at = 0.0

    def is_busy(self, work: Work) -> bool:
        """Whether play has been too late for too long, or the loop too hard at work, to take this kind on."""
        return self.load.lasting_delay_ms >= work.busy_at_ms or self.load.working_share > work.busy_at_share

    def turn(
        self, work: Work, lane: str = "", on_long_wait: Callable[[], None] = lambda: None
    ) -> "QueueTicket":
        """A turn to wait for. Each `lane` has its own places, so that a slow one holds up no other."""
        return QueueTicket(self._lane(work, lane), on_long_wait)

    def try_now(self, work: Work) -> bool:
        """Take a timed place for work that is dropped rather than kept waiting."""
        return not self.is_busy(work) and self._lane(work).take()

    async def compute(self, calculate: Callable[[], Value]) -> Value:
        """Run something that cannot be broken off. All such work together leaves half the time to play."""
        while (rest := self._rested_at - time.monotonic()) > _SHORTEST_REST_SECONDS:  # noqa: ASYNC110 - for time
            await asyncio.sleep(rest)
        began, worked = time.monotonic(), time.thread_time()
        try:
            return calculate()
        finally:
            self._rested_at = max(self._rested_at, began) + 2 * (time.thread_time() - worked)

    async def measure(self) -> None:
        """Measure the load, and tell the tables that have waited long."""
        steps, now, was_busy = self._lane(STEP).waiting, steady_ms(), self.is_busy(REPORT)
        self.load.measure(now, now - steps[0].asked_at if steps else 0)
        if self.is_busy(REPORT) and not was_busy:
            log.warning("This worker is %d ms behind, so hands in play come first", self.load.delay_ms)
        for turn in steps:
            if now - turn.told_at >= _TELL_EVERY_MS:
                turn.told_at = now
                turn.on_long_wait()

    def _lane(self, work: Work, name: str = "") -> "_Lane":
        if (work, name) not in self._lanes:
            self._lanes[work, name] = _Lane(work, self.load)
        return self._lanes[work, name]


def refuse(work: Work) -> TooBusy:
    """Count a refusal, and give its error."""
    instruments.SHED.labels(work.name).inc()
    return TooBusy(f"The worker is too busy for another {work.name}.")


class _Lane:
    def __init__(self, work: Work, load: Load) -> None:
        self.work, self.load, self._free = work, load, work.places
        self.waiting: deque[QueueTicket] = deque()

    def take(self) -> bool:
        if not self._free:
            return False
        self._free -= 1
        self._time_the_place()
        return True

    def give_back(self) -> None:
        while self.waiting:
            if not (called := self.waiting.popleft().called).cancelled():
                called.set_result(None)
                self._time_the_place()
                return
        self._free += 1

    def _time_the_place(self) -> None:
        if self.work.held_seconds is not None:
            asyncio.get_running_loop().call_later(self.work.held_seconds, self.give_back)


class QueueTicket:
    """`async with` holds a place for the block, and `wait` takes a timed one. Both may raise `TooBusy`."""

    __slots__ = ("_lane", "asked_at", "called", "on_long_wait", "told_at")

    def __init__(self, lane: _Lane, on_long_wait: Callable[[], None]) -> None:
        self._lane, self.on_long_wait = lane, on_long_wait
        self.asked_at = self.told_at = steady_ms()

    async def wait(self) -> None:
        """Return once this turn has a place."""
        lane = self._lane
        if lane.take():
            return
        if len(lane.waiting) >= lane.work.most_waiting:
            raise refuse(lane.work)
        self.called: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        lane.waiting.append(self)
        try:
            await self.called
        except asyncio.CancelledError:
            if not self.called.cancelled() and lane.work.held_seconds is None:
                lane.give_back()
            raise

    __aenter__ = wait

    async def __aexit__(self, failure: type[BaseException] | None, *_: object) -> None:
        if failure is None and self._lane.work is STEP:
            # For this long a prompt may have gone unseen, or a page have held its next command back.
            self._lane.load.note_wait(steady_ms() - self.asked_at)
        self._lane.give_back()
