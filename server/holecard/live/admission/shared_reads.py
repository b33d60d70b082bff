"""Reading something once for all who ask for it together."""

import asyncio
from collections import OrderedDict, defaultdict
from collections.abc import Awaitable, Callable, Hashable
from contextlib import AsyncExitStack
from typing import Any
from weakref import WeakValueDictionary

from holecard.live.admission.work_queue import REPORT, Value, Work, WorkQueue
from holecard.store.retention import KEEP

MOST_KEPT_OF_A_KIND = 200

Read = Callable[[], Awaitable[Value]]
# The kind of thing that is read, and then whatever tells it from others of that kind.
ReadKey = tuple[str, *tuple[Hashable, ...]]


class SharedReads:
    """Each kind has its own lane in the queue. So a read may ask for another kind, but never for its own."""

    def __init__(self, queue: WorkQueue) -> None:
        self._queue = queue
        self._not_begun: dict[ReadKey, asyncio.Task[Any]] = {}
        self._one_at_a_time: WeakValueDictionary[ReadKey, asyncio.Lock] = WeakValueDictionary()
        self._kept: dict[str, OrderedDict[ReadKey, Any]] = defaultdict(OrderedDict)

    async def get(
        self, key: ReadKey, read: Read[Value], *, recent: bool = False, work: Work = REPORT
    ) -> Value:
        """What `read` gives when begun after this call: all who ask during one read share the next.

        With `recent`, an answer may be a second old, but a failure never is. Nobody may change the answer.
        """
        answer: Value
        if recent and key in self._kept[key[0]]:
            answer = self._kept[key[0]][key]
            return answer
        if key not in self._not_begun:
            task = self._not_begun[key] = asyncio.create_task(self._read_in_turn(key, read, recent, work))
            # Or a failure would be logged if all who asked have gone.
            task.add_done_callback(lambda done: done.cancelled() or done.exception())
        answer = await asyncio.shield(self._not_begun[key])
        return answer

    async def _read_in_turn(self, key: ReadKey, read: Read[object], recent: bool, work: Work) -> object:
        async with AsyncExitStack() as held:
            try:
                await held.enter_async_context(self._one_at_a_time.setdefault(key, asyncio.Lock()))
                await held.enter_async_context(self._queue.turn(work, lane=key[0]))
            finally:
                del self._not_begun[key]
            if not recent:
                return await read()
            if key not in (kept := self._kept[key[0]]):
                kept[key] = await read()
                asyncio.get_running_loop().call_later(KEEP.shared_read_ms / 1000, kept.pop, key, None)
                if len(kept) > MOST_KEPT_OF_A_KIND:
                    kept.popitem(last=False)
            return kept[key]
