"""Noticing that this worker cannot reach Redis, while other workers may be playing on."""

import time
from collections.abc import Callable

from holecard.live.health.lease import Lease
from holecard.store.redis.database import Database

_ANSWER_SECONDS = 2
# Long enough to replace a dead connection, and shorter than the grace that other workers give our players.
_PATIENCE_SECONDS = 5


class CutOffWatch:
    """A worker cannot tell a dead Redis from a dead link to it, so it takes both for the link.

    A Redis that answers but takes no writes is the same for every worker, and cuts none off.
    """

    def __init__(self, database: Database, lease: Lease, on_cut_off: Callable[[], None]) -> None:
        self._database, self._lease, self._on_cut_off = database, lease, on_cut_off
        self._is_unreachable, self._answered_at = False, 0.0

    @property
    def is_cut_off(self) -> bool:
        """Whether players would do better to try another worker."""
        return self._is_unreachable and not self._lease.available

    async def check(self) -> None:
        """Call `on_cut_off` if that is so now."""
        give_up_at = max(self._answered_at, self._lease.renewed_at) + _PATIENCE_SECONDS
        if self._lease.available or self._database.is_on_unix_socket:
            self._is_unreachable = False
        elif await self._database.is_reachable(_ANSWER_SECONDS):
            self._is_unreachable, self._answered_at = False, time.monotonic()
        else:
            self._is_unreachable = time.monotonic() >= give_up_at
        if self.is_cut_off:
            self._on_cut_off()
