"""A worker's proof of life, which is also how it knows whether Redis is there."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from holecard.live.background import every
from holecard.live.metrics import instruments
from holecard.store.commits import ownership
from holecard.store.errors import StoreError
from holecard.store.redis.database import Database

_RENEW_SECONDS = 0.3
# A lease not renewed for this long shows a worker that has stalled.
OVERDUE_MS = 400

log = logging.getLogger(__name__)


class Lease:
    """One lease for all of a worker's tables. After a lapse it has a new `name`, and owns nothing.

    It is held only while it is needed, since each renewal is a write to Redis's disk.
    """

    def __init__(self, database: Database, on_availability: Callable[[bool], None]) -> None:
        self.worker = secrets.token_hex(6)
        self.name = f"{self.worker}.0"
        self.available = True
        self.renewed_at = time.monotonic()
        self._database = database
        self._on_availability = on_availability
        self._taken = self._users = 0
        self._needed_until = 0.0
        self._is_held = False
        self._taking = asyncio.Lock()

    @contextmanager
    def needed(self) -> Iterator[None]:
        """Keep the lease renewed for the length of the block."""
        self._users += 1
        try:
            yield
        finally:
            self._users -= 1

    def need_for(self, seconds: float) -> None:
        """Keep the lease renewed for at least this long."""
        self._needed_until = time.monotonic() + seconds

    async def hold(self) -> str:
        """The lease's name, after taking a new one if none is held."""
        if self._is_held:
            return self.name
        async with self._taking:
            if not self._is_held:
                self._taken += 1
                name = f"{self.worker}.{self._taken}"
                await ownership.take_lease(self._database, name)
                self.name, self._is_held = name, True
        return self.name

    async def renew(self) -> None:
        """Extend the lease, take a new one if it has lapsed, or end one that is not needed."""
        try:
            is_needed = self._users or time.monotonic() < self._needed_until
            await (self._extend() if is_needed else self._do_without())
        except StoreError as error:
            if self.available:
                log.error("Redis is unavailable, so play is on hold: %s", error)
            self._set_available(False)
        else:
            if not self.available:
                log.info("Redis is back")
            self.renewed_at = time.monotonic()
            self._set_available(True)

    async def keep(self) -> None:
        """Renew until cancelled."""
        # With no wait for the last reply, which a busy loop takes several long turns to hear.
        async with asyncio.TaskGroup() as renewals:
            with every(_RENEW_SECONDS, lambda: renewals.create_task(self.renew())):
                await asyncio.Event().wait()

    async def _extend(self) -> None:
        name = self.name
        has_lapsed = self._is_held and not await ownership.renew_lease(self._database, name)
        # An earlier renewal may have found that out meanwhile.
        if has_lapsed and self._is_held and name == self.name:
            instruments.LEASES_LOST.inc()
            log.warning("Worker %s lost its lease; its tables go on from their last commit", self.worker)
            self._is_held = False
        await self.hold()

    async def _do_without(self) -> None:
        if self._is_held:
            self._is_held = False
            await ownership.end_lease(self._database, self.name)
        await ownership.check_writable(self._database)

    def _set_available(self, available: bool) -> None:
        if available != self.available:
            self.available = available
            self._on_availability(available)
