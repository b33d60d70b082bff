"""Being told to stop, by Ctrl-C, `kill` or a closed terminal, without leaving a process behind."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager


class StopRequest:
    """Notes a signal from now on. Raising from it instead could cut any step, or its undoing, in half."""

    def __init__(self) -> None:
        self._has_come = False
        for number in (signal.SIGINT, *_endings()):
            signal.signal(number, self._note)

    def has_come(self) -> bool:
        """Whether to stop."""
        return self._has_come

    def _note(self, *_: object) -> None:
        self._has_come = True


@contextmanager
def ended_like_ctrl_c() -> Iterator[None]:
    """Within the block, signals that would end the process at once let it tidy up first."""
    taken = _endings() if threading.current_thread() is threading.main_thread() else []
    for number in taken:
        signal.signal(number, _interrupt)
    try:
        yield
    finally:
        for number in taken:
            signal.signal(number, signal.SIG_DFL)


def _endings() -> list[signal.Signals]:
    # Not one that is handled already, or ignored as under nohup.
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    return [number for number in numbers if signal.getsignal(number) is signal.SIG_DFL]


def _interrupt(*_: object) -> None:
    # asyncio has a handler of its own, which cancels its task.
    handler = signal.getsignal(signal.SIGINT)
    (handler if callable(handler) else signal.default_int_handler)(signal.SIGINT, None)
