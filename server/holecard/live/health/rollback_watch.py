"""Noticing that the store has gone back while this worker was running."""

import logging
from collections import OrderedDict
from collections.abc import Callable

from holecard.store.commits.ownership import Claimed, Superseded
from holecard.store.commits.rollbacks import note_rollback, read_epoch
from holecard.store.redis.database import Database

_TABLES_REMEMBERED = 10_000

log = logging.getLogger(__name__)


class RollbackWatch:
    """Remembers how far this worker took its tables, and follows the store's epoch."""

    def __init__(self, database: Database, on_rollback: Callable[[], None]) -> None:
        self._database, self._on_rollback = database, on_rollback
        self._reached: OrderedDict[str, tuple[int, int]] = OrderedDict()
        self._epoch: int | None = None

    def remember(self, table_id: str, epoch: int, seq: int) -> None:
        """Note a table's last commit, on letting go of it."""
        self._reached[table_id] = epoch, seq
        self._reached.move_to_end(table_id)
        if len(self._reached) > _TABLES_REMEMBERED:
            self._reached.popitem(last=False)

    async def check(self, table_id: str, claimed: Claimed) -> None:
        """Begin a new epoch, and raise `Superseded`, if a table is behind where we left it."""
        if (claimed.epoch, claimed.seq) < (reached := self._reached.get(table_id, (0, 0))):
            await note_rollback(self._database, since=reached[0])
            raise Superseded

    async def check_epoch(self) -> None:
        """Call `on_rollback` if there is a new epoch, whichever worker began it."""
        epoch = await read_epoch(self._database)
        if self._epoch is None:
            self._epoch = epoch
        elif epoch < self._epoch:
            await note_rollback(self._database, since=self._epoch)
        elif epoch > self._epoch:
            self._epoch = epoch
            log.warning("Redis has restarted, failed over or gone back, so tables change their shoes")
            self._on_rollback()
