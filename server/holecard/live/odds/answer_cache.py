"""The solver's answers that never change, such as a chart, kept so that each is worked out once."""

import asyncio
from collections import OrderedDict
from typing import Generic, TypeVar

import msgspec

from holecard.live.odds.jobs import Job
from holecard.live.odds.solver_client import SolverClient

Result = TypeVar("Result")


class AnswerCache(Generic[Result]):
    """The results of the jobs last asked for. However many ask, a job runs once, unless it fails."""

    def __init__(self, solver: SolverClient, kind: type[Result], most_kept: int) -> None:
        self.solver, self._kind, self._most_kept = solver, kind, most_kept
        self._tasks: OrderedDict[Job, asyncio.Task[Result]] = OrderedDict()

    def __contains__(self, job: Job) -> bool:
        return job in self._tasks

    async def get(self, job: Job) -> Result:
        """A job's result, or `NoAnswer`."""
        return await asyncio.shield(self._task_for(job))

    def if_ready(self, job: Job) -> Result | None:
        """The result if it is there already. If not, it is on its way."""
        task = self._task_for(job)
        return task.result() if task.done() and not task.exception() else None

    def _task_for(self, job: Job) -> asyncio.Task[Result]:
        if job not in self._tasks:
            self._tasks[job] = asyncio.create_task(self._work_out(job))
            self._tasks[job].add_done_callback(lambda task: self._forget_if_failed(job, task))
            if len(self._tasks) > self._most_kept:
                self._tasks.popitem(last=False)
        self._tasks.move_to_end(job)
        return self._tasks[job]

    async def _work_out(self, job: Job) -> Result:
        return msgspec.json.decode(await self.solver.run(job), type=self._kind)

    def _forget_if_failed(self, job: Job, task: asyncio.Task[Result]) -> None:
        if task.cancelled() or task.exception():
            self._tasks.pop(job, None)
