"""Work that nobody waits for."""

import asyncio
from collections.abc import Coroutine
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


def _finish(task: asyncio.Task[object]) -> None:
    _running.discard(task)
    if not task.cancelled() and not isinstance(task.exception(), StoreUnavailable):
        task.result()
