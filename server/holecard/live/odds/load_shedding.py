"""Whether this worker has time to spare for work that can be dropped."""

import time

_WINDOW_SECONDS = 0.5
_BUSY_SHARE = 0.5
# Or one quiet window would let in a burst that spoils the next.
_MOST_A_WINDOW = 50


class LoadShedder:
    """Goes by how much of its time the event loop's thread has lately spent working."""

    def __init__(self) -> None:
        self._since, self._worked = time.monotonic(), time.thread_time()
        self._allowed = _MOST_A_WINDOW

    def admit(self) -> bool:
        """Let one piece of work in, unless that share was over half or many have just been let in."""
        now = time.monotonic()
        if now - self._since >= _WINDOW_SECONDS:
            worked = time.thread_time()
            busy = worked - self._worked > _BUSY_SHARE * (now - self._since)
            self._since, self._worked, self._allowed = now, worked, 0 if busy else _MOST_A_WINDOW
        self._allowed -= 1
        return self._allowed >= 0
