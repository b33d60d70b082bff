"""The basic-strategy charts that this worker has had worked out."""

import asyncio
from collections import OrderedDict

import msgspec

from holecard.blackjack import Rules
from holecard.live.odds.jobs import Analyse
from holecard.live.odds.solver_client import SolverClient
from holecard.odds.chart import Chart, charted_rules

_MOST_KEPT = 128


class StrategyCache:
    """Works each chart out once, however many ask."""

    def __init__(self, solver: SolverClient) -> None:
        self._solver = solver
        self._charts: OrderedDict[Rules, asyncio.Task[Chart]] = OrderedDict()

    def __contains__(self, rules: Rules) -> bool:
        return charted_rules(rules) in self._charts

    async def get(self, rules: Rules) -> Chart:
        """The chart for some rules, or `NoAnswer`."""
        return await asyncio.shield(self._task_for(rules))

    def if_ready(self, rules: Rules) -> Chart | None:
        """The chart if it is there already. If not, it is on its way."""
        task = self._task_for(rules)
        return task.result() if task.done() and not task.exception() else None

    def _task_for(self, rules: Rules) -> asyncio.Task[Chart]:
        key = charted_rules(rules)
        if key not in self._charts:
            self._charts[key] = asyncio.create_task(self._work_out(key))
            self._charts[key].add_done_callback(lambda task: self._forget_if_failed(key, task))
            if len(self._charts) > _MOST_KEPT:
                self._charts.popitem(last=False)
        self._charts.move_to_end(key)
        return self._charts[key]

    async def _work_out(self, rules: Rules) -> Chart:
        return msgspec.json.decode(await self._solver.run(Analyse(rules)), type=Chart)

    def _forget_if_failed(self, key: Rules, task: asyncio.Task[Chart]) -> None:
        if task.cancelled() or task.exception():
            self._charts.pop(key, None)
