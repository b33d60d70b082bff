"""As much of `asyncio.Queue` as one socket needs, without its four deques."""

import asyncio
from collections.abc import Callable
from typing import Generic, TypeVar

Item = TypeVar("Item")


class LightQueue(Generic[Item]):
    """Unbounded, for one reader."""

    __slots__ = ("_arrival", "_items", "on_arrival")

    def __init__(self, on_arrival: Callable[[], None]) -> None:
        self.on_arrival: Callable[[], None] | None = on_arrival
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
        """Add an item, and wake the reader or, with none waiting, call `on_arrival`."""
        self._items.append(item)
        if self._arrival is not None and not self._arrival.done():
            self._arrival.set_result(None)
        elif self.on_arrival:
            self.on_arrival()

    async def get(self) -> Item:
        """Take the oldest item, once there is one."""
        if not self._items:
            self._arrival = asyncio.get_running_loop().create_future()
            await self._arrival
            self._arrival = None
        return self._items.pop(0)
