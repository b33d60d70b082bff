"""How long play stops when a table's owner goes: `python -m tools.bench.recovery`."""

import asyncio
import random
import signal
import statistics
import tempfile
import time
from pathlib import Path

from tests.support.clients import Casino
from tests.support.processes import RedisProcess, ServerProcess

TRIALS = 10


async def trial(casino, stop_with):
    code = await casino.table(cards="2 T 3 8  4")
    ann = await casino.join(code, (await casino.sit(code)).person, on=1)
    await ann.bet()
    await asyncio.sleep(random.random() / 2)
    owner, started = casino.servers[0], time.monotonic()

    async def seconds_until(awaited):
        await awaited
        return time.monotonic() - started

    owner.process.send_signal(stop_with)
    carried_on, exited = await asyncio.gather(
        seconds_until(ann.until(lambda: ann.events("resume"))),
        seconds_until(asyncio.to_thread(owner.process.wait)),
    )
    await ann.move("stand")
    await asyncio.to_thread(owner.start)
    return carried_on, exited


async def main(folder):
    redis = RedisProcess(folder / "redis")
    servers = [ServerProcess(folder / f"{n}.log", "--redis-url", redis.url) for n in range(2)]
    try:
        casino = Casino(redis.client, [server.ready() for server in servers])
        for stop_with in (signal.SIGKILL, signal.SIGTERM):
            trials = [await trial(casino, stop_with) for _ in range(TRIALS)]
            for what, seconds in zip(
                ("play goes on", "the owner has exited"), zip(*trials, strict=True), strict=True
            ):
                median, worst = statistics.median(seconds), max(seconds)
                print(f"{stop_with.name}: {what} in {median:.2f} s, at worst {worst:.2f} s")
        await casino.close()
    finally:
        for server in servers:
            server.stop()
        redis.kill()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
