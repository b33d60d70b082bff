"""Comparing servers in short turns, so that a drift in the machine's own speed falls on all alike."""

import gc
import time
from collections import Counter
from dataclasses import dataclass

from tools.bench.rivals import cpu_seconds

# Node's compiler needs the longer first turn, which is not counted.
WARM_UP_SECONDS, TURNS, TURN_SECONDS = 2, 6, 1


@dataclass
class Cost:
    """Microseconds of the servers' CPU for a command and for a frame, and of Redis's for a command."""

    command: float
    frame: float
    redis: float
    commands_a_second: float


async def in_turns(rivals):
    """Each rival's `Cost` over all its turns. A median would leave out those in which most tables deal."""
    for rival in rivals.values():
        await rival.play(WARM_UP_SECONDS)
    gc.freeze()
    totals = {name: Counter() for name in rivals}
    for _ in range(TURNS):
        for name, rival in rivals.items():
            totals[name].subtract(_clocks(rival))
            commands, frames = await rival.play(TURN_SECONDS)
            totals[name].update(_clocks(rival), commands=commands, frames=frames)
    return {
        name: Cost(
            command=1e6 * total["own"] / total["commands"],
            frame=1e6 * total["own"] / total["frames"],
            redis=1e6 * total["redis"] / total["commands"],
            commands_a_second=total["commands"] / total["wall"],
        )
        for name, total in totals.items()
    }


def compare(what, unit, figures):
    """Print figures, each with the first's ratio to it."""
    ours = next(iter(figures.values()))
    print(what)
    for name, figure in figures.items():
        print(f"  {name:<34}{figure:9.2f} {unit}   first row: {ours / figure:.2f}x", flush=True)


def _clocks(rival):
    return {
        "own": sum(map(cpu_seconds, rival.processes)),
        "redis": cpu_seconds(rival.redis_process) if rival.redis_process else 0,
        "wall": time.monotonic(),
    }
