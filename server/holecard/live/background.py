"""Work that nobody waits for."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import TypeVar

from holecard.store.errors import StoreUnavailable

Product = TypeVar("Product")

# The event loop keeps only weak references to its tasks.
_running: set[asyncio.Task[object]] = set()


def in_background(work: Coroutine[object, None, Product]) -> asyncio.Task[Product]:
    """Run something to its end, whether or not anyone waits. It may be lost if Redis is away."""
    task = asyncio.create_task(work)
    _running.add(task)
    task.add_done_callback(_finish)
    return task


@contextmanager
def every(seconds: float, action: Callable[[], object]) -> Iterator[None]:
    """Repeat something for the length of the block. A timer keeps time on a busy loop better than a task."""
    loop = asyncio.get_running_loop()
    timer: asyncio.TimerHandle

    def repeat() -> None:
        nonlocal timer
        timer = loop.call_later(seconds, repeat)
        action()

    timer = loop.call_later(seconds, repeat)
    try:
        yield
    finally:
        timer.cancel()


def _finish(task: asyncio.Task[object]) -> None:
    _running.discard(task)
    if not task.cancelled() and not isinstance(task.exception(), StoreUnavailable):
        task.result()
