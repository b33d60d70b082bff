"""Pacing Python's cycle collector, each run of which stops every table.

Play makes no cycles: only sockets and requests that have ended leave a few. At its own pace the collector
walks the state of every busy table in one pause, and finds nothing.
"""

import asyncio
import gc
import sys
import time

_CHECK_SECONDS = 1
_BUSY_SECONDS = 0.1
# A few hundred megabytes. A full collection of that much takes about a second.
_BLOCKS_BETWEEN_FULL = 5_000_000


def pace_collector() -> None:
    """From now on look through new objects only while there are few, and through all only after growth."""
    gc.disable()
    loop = asyncio.get_running_loop()

    def check(least_blocks: int, worked_before: float) -> None:
        blocks = sys.getallocatedblocks()
        if blocks >= least_blocks + _BLOCKS_BETWEEN_FULL:
            gc.collect()
            blocks = least_blocks = sys.getallocatedblocks()
        elif time.thread_time() - worked_before < _BUSY_SECONDS:
            gc.collect(0)
        else:
            # This moves them to the oldest generation without walking them.
            gc.freeze()
            gc.unfreeze()
        loop.call_later(_CHECK_SECONDS, check, min(least_blocks, blocks), time.thread_time())

    check(sys.getallocatedblocks(), 0)
