"""One process's share of the live tables."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress

from holecard.live.feeds.registry import FeedRegistry
from holecard.live.metrics import instruments
from holecard.live.metrics.exchange import MetricsExchange
from holecard.live.odds.accuracy import AccuracyReviews
from holecard.live.odds.solver_client import SolverClient
from holecard.live.odds.strategy_cache import StrategyCache
from holecard.live.ownership.lease import Lease
from holecard.live.ownership.router import Router
from holecard.live.ownership.supervisor import ActorSupervisor
from holecard.protocol.outgoing import Status
from holecard.store import ownership
from holecard.store.errors import StoreUnavailable
from holecard.store.redis.database import Database
from holecard.store.redis.subscriber import Subscriber

log = logging.getLogger(__name__)


class Worker:
    """Wires a lease, actors, a router, feeds and solvers to one Redis."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.lease = Lease(database, self._tell_viewers)
        # Two, so that a hint never queues behind a chart or a review.
        self.quick_solver, self._patient_solver = SolverClient(most_waiting=32), SolverClient(most_waiting=8)
        self.charts = StrategyCache(self._patient_solver)
        self.reviews = AccuracyReviews(database, self._patient_solver)
        self.actors = ActorSupervisor(database, self.lease, self.charts)
        self.router = Router(database, self.lease, self.actors)
        self._subscriber = Subscriber(database)
        self._subscriber.listen(self.router.channel, self.router)
        self.metrics = MetricsExchange(database, self.lease.worker)
        self._subscriber.listen(self.metrics.channel, self.metrics)
        self.feeds = FeedRegistry(database, self._subscriber)
        instruments.SOCKETS.set_function(lambda: sum(len(feed.viewers) for feed in self.feeds.tables()))
        instruments.TABLES.set_function(lambda: len(self.actors))
        instruments.REDIS_UP.set_function(lambda: self.lease.available)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[Worker]:
        """Serve for the length of the block, and then hand every table over."""
        await self.lease.renew()
        duties = (
            self.lease.keep,
            self._subscriber.run,
            self.actors.sweep,
            self.feeds.check,
            self.feeds.tend_tables,
        )
        tasks = [asyncio.create_task(_keep_at(duty)) for duty in duties]
        log.info("Worker %s is serving", self.lease.worker)
        try:
            yield self
        finally:
            log.info(
                "Worker %s is stopping, with %d tables to hand over", self.lease.worker, len(self.actors)
            )
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks, timeout=0.5)
            await self.actors.stop()
            self.quick_solver.close()
            self._patient_solver.close()
            with suppress(StoreUnavailable, TimeoutError):
                async with asyncio.timeout(1):
                    await ownership.end_lease(self.database, self.lease.name)
                    await self.database.close()

    def _tell_viewers(self, available: bool) -> None:
        frame = Status(available).encode()
        for feed in self.feeds.tables():
            if feed.loaded.is_set():
                feed.broadcast(frame)


async def _keep_at(duty: Callable[[], Coroutine[None, None, None]]) -> None:
    while True:
        try:
            await duty()
        except Exception:
            log.exception("%s failed and starts again", duty.__qualname__)
            await asyncio.sleep(1)
