"""A worker's proof of life, which is also how it knows whether Redis is there."""

import asyncio
import logging
import secrets
from collections.abc import Callable

from holecard.store import ownership
from holecard.store.errors import StoreError
from holecard.store.redis.database import Database

_RENEW_SECONDS = 0.3

log = logging.getLogger(__name__)


class Lease:
    """One lease for all of a worker's tables. After a lapse it has a new `name`, and owns nothing."""

    def __init__(self, database: Database, on_availability: Callable[[bool], None]) -> None:
        self.worker = secrets.token_hex(6)
        self.name = f"{self.worker}.0"
        self.available = True
        self._database = database
        self._on_availability = on_availability
        self._taken = 0

    async def renew(self) -> None:
        """Extend the lease, or take a new one if it has lapsed."""
        try:
            if not await ownership.renew_lease(self._database, self.name):
                if self._taken:
                    log.warning(
                        "Worker %s lost its lease; its tables go on from their last commit", self.worker
                    )
                self._taken += 1
                name = f"{self.worker}.{self._taken}"
                await ownership.take_lease(self._database, name)
                self.name = name
        except StoreError as error:
            if self.available:
                log.error("Redis is unavailable, so play is on hold: %s", error)
            self._set_available(False)
        else:
            if not self.available:
                log.info("Redis is back")
            self._set_available(True)

    async def keep(self) -> None:
        """Renew until cancelled."""
        while True:
            await asyncio.sleep(_RENEW_SECONDS)
            await self.renew()

    def _set_available(self, available: bool) -> None:
        if available != self.available:
            self.available = available
            self._on_availability(available)
