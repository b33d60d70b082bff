"""Sharing one read of Redis among a crowd that asks the same thing at once."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, TypeVar

from holecard.store.retention import KEEP

_FRESH_SECONDS = KEEP.shared_read_ms / 1000

Value = TypeVar("Value")
Read = Callable[[], Coroutine[None, None, Value]]


class SharedReads:
    """Answers that are up to a second old, and at most so many. A failure is not kept."""

    def __init__(self, most_kept: int = 10_000) -> None:
        self._most_kept = most_kept
        self._reads: OrderedDict[Hashable, asyncio.Task[Any]] = OrderedDict()

    async def get(self, key: Hashable, read: Read[Value]) -> Value:
        """What `read` gave for this key within the last second, or gives now."""
        if (task := self._reads.get(key)) is None or _has_failed(task):
            task = self._reads[key] = asyncio.create_task(read())
            task.add_done_callback(lambda done: self._expire(key, done))
            if len(self._reads) > self._most_kept:
                self._reads.popitem(last=False)
        answer: Value = await asyncio.shield(task)
        return answer

    def _expire(self, key: Hashable, done: asyncio.Task[Any]) -> None:
        seconds = 0 if _has_failed(done) else _FRESH_SECONDS
        asyncio.get_running_loop().call_later(seconds, self._reads.pop, key, None)


def _has_failed(task: asyncio.Task[Any]) -> bool:
    return task.done() and (task.cancelled() or task.exception() is not None)
