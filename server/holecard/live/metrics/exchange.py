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


class _Family(msgspec.Struct):
    name: str
    kind: str
    documentation: str
    samples: list[tuple[str, dict[str, str], float]]


# The tags are fixed, since workers of two releases may run side by side.
class _MetricsWanted(msgspec.Struct, tag="_Call"):
    ticket: int
    caller: str


class _MetricsSent(msgspec.Struct, tag="_Report"):
    ticket: int
    families: list[_Family]


_decoder: msgspec.json.Decoder[_MetricsWanted | _MetricsSent] = msgspec.json.Decoder(
    _MetricsWanted | _MetricsSent
)


class MetricsExchange:
    """Asks the other workers over pub/sub, and answers them. It listens on `channel`."""

    def __init__(self, database: Database, worker: str) -> None:
        self.channel = keys.METRICS % worker
        self._database, self._worker = database, worker
        self._tickets = itertools.count()
        self._reports: dict[int, asyncio.Queue[_MetricsSent]] = {}

    async def exposition(self) -> bytes:
        """Prometheus's text format, with a `worker` label. Workers that do not answer are left out."""
        families, ticket = self._own_families(), next(self._tickets)
        reports = self._reports[ticket] = asyncio.Queue()
        try:
            with suppress(StoreError, TimeoutError):
                async with asyncio.timeout(_PATIENCE_SECONDS):
                    others = await self._database.channel_ids(keys.METRICS) - {self._worker}
                    heard = [
                        await self._publish(other, _MetricsWanted(ticket, self._worker)) for other in others
                    ]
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
            case _MetricsWanted(ticket, caller):
                in_background(self._publish(caller, _MetricsSent(ticket, self._own_families())))
            case _MetricsSent(ticket) as report if ticket in self._reports:
                self._reports[ticket].put_nowait(report)

    def _own_families(self) -> list[_Family]:
        label = {"worker": self._worker}
        return [
            _Family(
                metric.name,
                metric.type,
                metric.documentation,
                [
                    (s.name, s.labels | label, s.value)
                    for s in metric.samples
                    if not s.name.endswith("_created")
                ],
            )
            for metric in REGISTRY.collect()
        ]

    async def _publish(self, worker: str, message: _MetricsWanted | _MetricsSent) -> bool:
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
