"""Working out what callers ask to see: once for all who ask together, and only a few at a time."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from holecard.live.admission.shared_reads import Read, Value
from holecard.store.errors import StoreUnavailable

AT_ONCE_OF_A_KIND = 8
MOST_WAITING_OF_A_KIND = 1_000
_SHORTEST_REST_SECONDS = 0.002

# The kind of report, and then whatever tells it from others of that kind.
ReportKey = tuple[str, *tuple[Hashable, ...]]


class TooManyReports(StoreUnavailable):
    """A queue is full. Like an outage, it passes, and the caller should ask again."""


class Reports:
    """Each kind of report has its own queue, so that a slow kind holds up no other.

    A report may ask for one of another kind, but never of its own.
    """

    def __init__(self) -> None:
        self._places: dict[str, asyncio.Semaphore] = defaultdict(
            partial(asyncio.Semaphore, AT_ONCE_OF_A_KIND)
        )
        self._asked: Counter[str] = Counter()
        self._latest: dict[ReportKey, asyncio.Task[Any]] = {}
        self._not_begun: set[ReportKey] = set()
        self._rested_at = 0.0

    async def fresh(self, key: ReportKey, read: Read[Value]) -> Value:
        """What `read` gives when begun after this call, and so never stale. Nobody may change the answer.

        All who ask while one read is under way share the next.
        """
        if key not in self._not_begun:
            if self._asked[key[0]] >= AT_ONCE_OF_A_KIND + MOST_WAITING_OF_A_KIND:
                raise TooManyReports(f"Too many reports of the kind {key[0]!r} are waiting.")
            self._asked[key[0]] += 1
            self._not_begun.add(key)
            self._latest[key] = asyncio.create_task(self._work_out(key, read, after=self._latest.get(key)))
            self._latest[key].add_done_callback(partial(self._forget, key))
        answer: Value = await asyncio.shield(self._latest[key])
        return answer

    async def compute(self, work: Callable[[], Value]) -> Value:
        """Do work that cannot be broken off. All such work together leaves half the time to the tables."""
        while (rest := self._rested_at - time.monotonic()) > _SHORTEST_REST_SECONDS:  # noqa: ASYNC110 - for time
            await asyncio.sleep(rest)
        began, worked = time.monotonic(), time.thread_time()
        try:
            return work()
        finally:
            self._rested_at = max(self._rested_at, began) + 2 * (time.thread_time() - worked)

    async def _work_out(self, key: ReportKey, read: Read[Value], after: asyncio.Task[Any] | None) -> Value:
        if after:
            await asyncio.wait([after])
        async with self._places[key[0]]:
            self._not_begun.remove(key)
            return await read()

    def _forget(self, key: ReportKey, done: asyncio.Task[Any]) -> None:
        self._asked[key[0]] -= 1
        if self._latest.get(key) is done:
            del self._latest[key]
            self._not_begun.discard(key)
        if not done.cancelled():
            # Or a failure would be logged if all who asked have gone.
            done.exception()
