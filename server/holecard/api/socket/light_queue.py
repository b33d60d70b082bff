"""As much of `asyncio.Queue` as one socket needs, without its four deques."""

import asyncio
from typing import Generic, TypeVar

Item = TypeVar("Item")


class LightQueue(Generic[Item]):
    """Unbounded, for one reader."""

    __slots__ = ("_arrival", "_items")

    def __init__(self) -> None:
        self._items: list[Item] = []
        self._arrival: asyncio.Future[None] | None = None

    @property
    def is_awaited(self) -> bool:
        """Whether the reader is waiting, with nothing yet to take."""
        return self._arrival is not None and not self._arrival.done()

    def empty(self) -> bool:
        """Whether there is nothing to take."""
        return not self._items

    def put_nowait(self, item: Item) -> None:
        """Add an item, and wake the reader."""
        self._items.append(item)
        if self._arrival is not None and not self._arrival.done():
            self._arrival.set_result(None)

    async def get(self) -> Item:
        """Take the oldest item, once there is one."""
        if not self._items:
            self._arrival = asyncio.get_running_loop().create_future()
            await self._arrival
        return self._items.pop(0)
