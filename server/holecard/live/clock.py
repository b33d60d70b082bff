"""The time, as the protocol and the tables count it."""

import time


def now_ms() -> int:
    """Unix milliseconds."""
    return time.time_ns() // 1_000_000


def steady_ms() -> int:
    """Milliseconds on a clock that nobody can set, for spans within this process."""
    return time.monotonic_ns() // 1_000_000
