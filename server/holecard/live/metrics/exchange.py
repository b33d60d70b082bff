"""Every worker's metrics from any one of them, since a scrape reaches whichever happens to accept it."""

import asyncio
import itertools
from collections.abc import Iterable
from contextlib import suppress

import msgspec
from prometheus_client import Metric, generate_latest

from holecard.live.background import in_background
from holecard.live.metrics.instruments import REGISTRY
from holecard.store import keys
from holecard.store.errors import StoreError
from holecard.store.redis.database import Database

_PATIENCE_SECONDS = 1

# A name, labels and a value.
_Sample = tuple[str, dict[str, str], float]


class _Family(msgspec.Struct):
    name: str
    kind: str
    documentation: str
    samples: list[_Sample]


class _Wanted(msgspec.Struct, tag=True):
    ticket: int
    caller: str


class _Report(msgspec.Struct, tag=True):
    ticket: int
    families: list[_Family]


_decoder: msgspec.json.Decoder[_Wanted | _Report] = msgspec.json.Decoder(_Wanted | _Report)


class MetricsExchange:
    """Asks the other workers over pub/sub, and answers them. It listens on `channel`."""

    def __init__(self, database: Database, worker: str) -> None:
        self.channel = keys.METRICS % worker
        self._database, self._worker = database, worker
        self._tickets = itertools.count()
        self._reports: dict[int, asyncio.Queue[_Report]] = {}

    async def exposition(self) -> bytes:
        """Prometheus's text format, with a `worker` label. Workers that do not answer are left out."""
        families, ticket = self._own_families(), next(self._tickets)
        reports = self._reports[ticket] = asyncio.Queue()
        try:
            with suppress(StoreError, TimeoutError):
                async with asyncio.timeout(_PATIENCE_SECONDS):
                    others = await self._database.channel_ids(keys.METRICS) - {self._worker}
                    heard = [await self._publish(other, _Wanted(ticket, self._worker)) for other in others]
                    for _ in range(sum(heard)):
                        families += (await reports.get()).families
        finally:
            del self._reports[ticket]
        return generate_latest(_Merged(families))

    def on_subscribed(self) -> None:
        """Nothing to catch up on."""

    def on_message(self, message: bytes) -> None:
        """Take another worker's call, or its report to us."""
        match _decoder.decode(message):
            case _Wanted(ticket, caller):
                in_background(self._publish(caller, _Report(ticket, self._own_families())))
            case _Report(ticket) as report if ticket in self._reports:
                self._reports[ticket].put_nowait(report)

    def _own_families(self) -> list[_Family]:
        return [
            _Family(each.name, each.type, each.documentation, self._samples(each))
            for each in REGISTRY.collect()
        ]

    def _samples(self, metric: Metric) -> list[_Sample]:
        samples = [each for each in metric.samples if not each.name.endswith("_created")]
        return [(each.name, each.labels | {"worker": self._worker}, each.value) for each in samples]

    async def _publish(self, worker: str, message: _Wanted | _Report) -> bool:
        return bool(await self._database.call("PUBLISH", keys.METRICS % worker, msgspec.json.encode(message)))


class _Merged:
    def __init__(self, families: list[_Family]) -> None:
        self._families = families

    def collect(self) -> Iterable[Metric]:
        merged: dict[str, Metric] = {}
        for family in self._families:
            metric = merged.setdefault(family.name, Metric(family.name, family.documentation, family.kind))
            for sample in family.samples:
                metric.add_sample(*sample)
        return merged.values()
