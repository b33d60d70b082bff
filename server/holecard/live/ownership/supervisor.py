"""The actors that this worker runs, and the sweep that finds tables in need of one."""

import asyncio
import logging
from collections.abc import Callable

from holecard.live.admission.load import LONGEST_WAIT_MS, Load
from holecard.live.clock import now_ms, steady_ms
from holecard.live.health.lease import OVERDUE_MS, Lease
from holecard.live.ownership.actor import RETRY_BROKEN_MS, TableActor
from holecard.store.commits import ownership
from holecard.store.redis.database import Database
from holecard.table.dealing.clock_changes import CLOCK_SLACK_MS

_LAPSING_MS = ownership.LEASE_MS * 2 // 3

log = logging.getLogger(__name__)


class ActorSupervisor:
    """At most one actor a table. A table at rest has none, and holds no memory."""

    def __init__(
        self, database: Database, lease: Lease, load: Load, new_actor: Callable[[str], TableActor]
    ) -> None:
        self._database, self._lease, self._load, self._new_actor = database, lease, load, new_actor
        self._running: dict[str, tuple[TableActor, asyncio.Task[None]]] = {}
        # Kept here too, since a table may be too damaged, or too new, to store when to try it again.
        self._broken: set[str] = set()
        self._clock_lead_ms = now_ms() - steady_ms()

    def __contains__(self, table_id: str) -> bool:
        return table_id in self._running

    def __len__(self) -> int:
        return len(self._running)

    def of(self, table_id: str) -> TableActor:
        """A table's actor, started if need be. It ends at once if another worker owns the table."""
        if table_id not in self._running:
            actor = self._new_actor(table_id)
            self._running[table_id] = actor, asyncio.create_task(self._run(table_id, actor))
        return self._running[table_id][0]

    async def sweep(self) -> None:
        """Adopt the tables of dead workers, and wake those that have fallen due at rest."""
        lead_before_ms, self._clock_lead_ms = self._clock_lead_ms, now_ms() - steady_ms()
        if self._clock_lead_ms < lead_before_ms - CLOCK_SLACK_MS:
            log.warning("The clock has gone back, so running timers start afresh")
            for actor, _ in self._running.values():
                actor.reload()
        table_ids, silence_ms = await ownership.sweep(self._database, self._lease.name, now_ms())
        if silence_ms > OVERDUE_MS:
            # That worker may hold the sockets of our tables' players. Once its lease has lapsed
            # we cannot see how long it stays silent, so they get time to come to another.
            self._load.note_wait(LONGEST_WAIT_MS if silence_ms > _LAPSING_MS else silence_ms)
        for table_id in table_ids:
            if table_id not in self._broken:
                self.of(table_id).wake()

    async def stop(self) -> None:
        """Stop every actor where it stands. Whatever it had acknowledged is in Redis."""
        tasks = [task for _, task in self._running.values()]
        for task in tasks:
            task.cancel()
        if tasks:
            await asyncio.wait(tasks, timeout=1)

    async def _run(self, table_id: str, actor: TableActor) -> None:
        try:
            with self._lease.needed():
                is_sound = await actor.run()
            if not is_sound and table_id not in self._broken:
                self._broken.add(table_id)
                asyncio.get_running_loop().call_later(RETRY_BROKEN_MS / 1000, self._broken.remove, table_id)
        finally:
            del self._running[table_id]
