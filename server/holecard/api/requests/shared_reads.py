"""Sharing one read of Redis among a crowd that asks the same thing at once."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, TypeVar

_FRESH_SECONDS = 1

Value = TypeVar("Value")


class SharedReads:
    """Answers that are up to a second old. A failure is not kept."""

    def __init__(self) -> None:
        self._reads: dict[Hashable, asyncio.Task[Any]] = {}

    async def get(self, key: Hashable, read: Callable[[], Coroutine[None, None, Value]]) -> Value:
        """What `read` gave for this key within the last second, or gives now."""
        if (task := self._reads.get(key)) is None:
            task = self._reads[key] = asyncio.create_task(read())
            task.add_done_callback(lambda done: self._expire(key, done))
        answer: Value = await asyncio.shield(task)
        return answer

    def _expire(self, key: Hashable, done: asyncio.Task[Any]) -> None:
        failed = done.cancelled() or done.exception() is not None
        asyncio.get_running_loop().call_later(0 if failed else _FRESH_SECONDS, self._reads.pop, key)
