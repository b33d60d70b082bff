"""The time, as the protocol and the tables count it."""

import time

from holecard.table.dealing.clock_changes import CLOCK_SLACK_MS


def now_ms() -> int:
    """Unix milliseconds."""
    return time.time_ns() // 1_000_000


def steady_ms() -> int:
    """Milliseconds on a clock that nobody can set, for spans within this process."""
    return time.monotonic_ns() // 1_000_000


class ClockWatch:
    """Notices the clock being set back."""

    def __init__(self) -> None:
        self._lead = now_ms() - steady_ms()

    def has_gone_back(self) -> bool:
        """Whether it has since the last call."""
        before, self._lead = self._lead, now_ms() - steady_ms()
        return self._lead < before - CLOCK_SLACK_MS
