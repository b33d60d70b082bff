"""Whether this worker has time to spare for work that can be dropped."""

import time

_WINDOW_SECONDS = 0.5
_BUSY_SHARE = 0.5


class Strain:
    """How much of its time the event loop's thread has lately spent working."""

    def __init__(self) -> None:
        self._since, self._worked = time.monotonic(), time.thread_time()
        self._high = False

    def is_high(self) -> bool:
        """Whether that was over half, in the last half second or since the last asking."""
        now = time.monotonic()
        if now - self._since >= _WINDOW_SECONDS:
            worked = time.thread_time()
            self._high = worked - self._worked > _BUSY_SHARE * (now - self._since)
            self._since, self._worked = now, worked
        return self._high
