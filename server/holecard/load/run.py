"""A whole load test: opening the tables, playing them for a time, and the figures."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass

from holecard.load.loaded_table import LoadedTable, Measurements
from holecard.load.target_server import TargetServer
from holecard.load.voting_table import VotingTable

_TABLES_OPENING_AT_ONCE = 8


@dataclass(frozen=True)
class LoadReport:
    """The times run from when a command was due to be sent until the last viewer had seen it."""

    commands: int
    commands_per_second: float
    rounds: int
    p50_ms: float | None
    p99_ms: float | None
    worst_ms: float | None
    errors: dict[str, int]
    # Those that the server counted.
    votes: int


async def open_tables(
    server: TargetServer,
    tables: int,
    players: int,
    spectators: int,
    on_table: Callable[[], None] = lambda: None,
    *,
    party: bool = False,
) -> list[LoadedTable]:
    """Tables with their players seated and their spectators in."""
    opened = [LoadedTable(server, Measurements(), party=party) for _ in range(tables)]
    room = asyncio.Semaphore(_TABLES_OPENING_AT_ONCE)

    async def open_one(table: LoadedTable) -> None:
        async with room:
            await table.make()
            await table.seat(players)
            await table.fill(spectators)
        on_table()

    await asyncio.gather(*map(open_one, opened))
    return opened


async def play(
    tables: list[LoadedTable],
    seconds: float,
    rate: float,
    measured: Measurements | None = None,
    beside: VotingTable | None = None,
) -> LoadReport:
    """Play `rate` commands a second at each table, with their ticks spread evenly; 0 is flat out.

    The table `beside` them holds votes meanwhile. Its own commands are not timed, since they wait for those.
    """
    measured, start, interval = measured or Measurements(), time.monotonic(), 1 / rate if rate else 0
    for table in tables:
        table.measured = measured
    end, starts = start + seconds, [start + interval * n / len(tables) for n in range(len(tables))]
    playing = asyncio.gather(
        *(table.play(at, end, interval) for table, at in zip(tables, starts, strict=True))
    )
    voting = asyncio.gather(*([beside.hold_votes(seconds)] if beside else []))
    await playing
    played_for = max(seconds, time.monotonic() - start)
    await voting
    times = sorted(measured.seconds)

    def percentile(share: float) -> float | None:
        return round(times[min(len(times) - 1, int(share * len(times)))] * 1000, 1) if times else None

    per_second = round(len(times) / played_for, 1)
    p50, p99, worst = map(percentile, (0.5, 0.99, 1))
    return LoadReport(
        len(times), per_second, measured.rounds, p50, p99, worst, dict(measured.errors), measured.votes
    )
