"""Going through something long without holding up the tables that share the event loop."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from typing import TypeVar

Item = TypeVar("Item")


async def in_batches(items: Sequence[Item], size: int) -> AsyncIterator[Sequence[Item]]:
    """The items, with a pass of the event loop between batches, which should take about 2 ms each."""
    for start in range(0, len(items), size):
        if start:
            await asyncio.sleep(0)
        yield items[start : start + size]
