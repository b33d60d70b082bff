"""One process's share of the live tables."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Self

from holecard.blackjack import Move
from holecard.live.admission.load import MEASURE_EVERY_MS
from holecard.live.admission.shared_reads import SharedReads
from holecard.live.admission.work_queue import ODDS, WorkQueue
from holecard.live.audience.counting import VoteCounter
from holecard.live.deletions import Deletions
from holecard.live.failures import counting_stray_failures, report_damage, report_failure
from holecard.live.feeds.registry import FeedRegistry
from holecard.live.health.cut_off_watch import CutOffWatch
from holecard.live.health.lease import Lease
from holecard.live.health.rollback_watch import RollbackWatch
from holecard.live.metrics import instruments
from holecard.live.metrics.exchange import MetricsExchange
from holecard.live.odds.accuracy import AccuracyReviews
from holecard.live.odds.answer_cache import AnswerCache
from holecard.live.odds.solver_client import SolverClient
from holecard.live.ownership.actor import TableActor
from holecard.live.ownership.router import Router
from holecard.live.ownership.supervisor import ActorSupervisor
from holecard.odds.advice import Grading
from holecard.odds.chart import Chart
from holecard.protocol.closing import Closing
from holecard.protocol.outgoing import Status
from holecard.store.commits import ownership
from holecard.store.commits.rollbacks import new_epoch_for_each_new_server
from holecard.store.errors import StoreUnavailable
from holecard.store.players.presence import Presence
from holecard.store.redis.database import Database
from holecard.store.redis.subscriber import Subscriber
from holecard.store.upkeep.repairs import repair_shared_keys
from holecard.store.upkeep.store_upgrades import upgrade_store

_Duty = Callable[[], Awaitable[object]]

log = logging.getLogger(__name__)


class Worker:
    """Wires a lease, actors, a router, feeds and solvers to one Redis."""

    def __init__(self, database: Database) -> None:
        self.database, database.on_damage = database, report_damage
        new_epoch_for_each_new_server(database)
        self._has_upgraded = False
        self._subscriber = Subscriber(database, report_failure)
        self.presence = Presence(self._subscriber)
        self._rollbacks = RollbackWatch(database, on_rollback=self._read_afresh)
        self.queue = WorkQueue()
        self.reads = SharedReads(self.queue)
        self.lease = Lease(database, self._tell_viewers)
        self.cut_off = CutOffWatch(database, self.lease, self._send_viewers_away)
        # Four, so that a hint or a bot never queues behind Practise or a review, nor any behind a chart.
        self.quick_solver = SolverClient(
            most_waiting=32, longest_job_seconds=30, admit=partial(self.queue.try_now, ODDS)
        )
        # A chart is seconds of work, which a slow and busy machine can stretch to minutes.
        self._chart_solver = SolverClient(most_waiting=8, longest_job_seconds=300)
        self.charts = AnswerCache(self._chart_solver, Chart, most_kept=128)
        self._review_solver = SolverClient(most_waiting=8, longest_job_seconds=300)
        self.reviews = AccuracyReviews(database, self._review_solver)
        practise_solver = SolverClient(most_waiting=64, longest_job_seconds=30)
        self.gradings = AnswerCache(practise_solver, Grading, most_kept=4096)
        chart_cells = AnswerCache(self.quick_solver, list[Move], most_kept=4096)
        votes = VoteCounter(database, self.lease.worker)
        self._subscriber.listen(votes.channel, votes)
        new_actor = partial(TableActor, database, self.lease, chart_cells, self._rollbacks, self.queue, votes)
        self.actors = ActorSupervisor(database, self.lease, self.queue.load, new_actor)
        self.router = Router(database, self.lease, self.actors)
        self._subscriber.listen(self.router.channel, self.router)
        self.deletions = Deletions(database, self.router)
        self.metrics = MetricsExchange(database, self.lease.worker)
        self._subscriber.listen(self.metrics.channel, self.metrics)
        self.feeds = FeedRegistry(database, self._subscriber)
        instruments.SOCKETS.set_function(lambda: sum(len(feed.viewers) for feed in self.feeds.tables()))
        instruments.TABLES.set_function(lambda: len(self.actors))
        instruments.DELAY.set_function(lambda: self.queue.load.delay_ms / 1000)
        instruments.REDIS_UP.set_function(lambda: self.lease.available)

    @asynccontextmanager
    async def running(self, *, adopting: bool = True) -> AsyncIterator[Self]:
        """Serve for the length of the block, and then hand every table over.

        Unless `adopting`, it runs only the tables and the deletions that it is asked for.
        """
        with suppress(StoreUnavailable):
            await upgrade_store(self.database)
        await self.lease.renew()
        # Each with the seconds to rest before it is done again. The first three never end.
        duties: dict[_Duty, float] = {
            self.lease.keep: 0,
            self.database.follow_primary: 0,
            self._subscriber.run: 0,
            self.queue.measure: MEASURE_EVERY_MS / 1000,
            self.cut_off.check: 0.25,
            self._rollbacks.check_epoch: 0.5,
            self._keep_store_sound: 1,
            self.feeds.check_versions: 1,
            self.feeds.tend_tables: 1,
        }
        if adopting:
            duties |= {self.actors.sweep: 0.25, self.deletions.resume: 30}
        tasks = [asyncio.create_task(_repeat(duty, rest)) for duty, rest in duties.items()]
        log.info("Worker %s is serving", self.lease.worker)
        try:
            with counting_stray_failures():
                yield self
        finally:
            log.info(
                "Worker %s is stopping, with %d tables to hand over", self.lease.worker, len(self.actors)
            )
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks, timeout=0.5)
            await self.actors.stop()
            for solver in (self.quick_solver, self._chart_solver, self._review_solver, self.gradings.solver):
                solver.close()
            with suppress(StoreUnavailable, TimeoutError):
                async with asyncio.timeout(1):
                    await ownership.end_lease(self.database, self.lease.name)
                    await self.database.close()

    async def _keep_store_sound(self) -> None:
        # Redis may have been away when the worker started.
        if not self._has_upgraded:
            await upgrade_store(self.database)
            self._has_upgraded = True
        await repair_shared_keys(self.database)

    def _read_afresh(self) -> None:
        self._subscriber.start_over()
        self.reviews.forget()

    def _tell_viewers(self, available: bool) -> None:
        frame = Status(available).encode()
        for feed in self.feeds.tables():
            if feed.loaded.is_set():
                feed.broadcast(frame)

    def _send_viewers_away(self) -> None:
        for feed in self.feeds.tables():
            for viewer in feed.viewers:
                viewer.close(Closing.UNAVAILABLE)


async def _repeat(duty: _Duty, rest_seconds: float) -> None:
    while True:
        try:
            await duty()
        except StoreUnavailable:
            pass
        except Exception as error:
            report_failure(f"{duty.__qualname__} failed and starts again", error)
            await asyncio.sleep(1)
        await asyncio.sleep(rest_seconds)
