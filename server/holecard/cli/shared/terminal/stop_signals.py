"""Being told to stop, by Ctrl-C, `kill` or a closed terminal, without leaving a process behind."""

import signal
from collections.abc import Callable


def note_stop_signals() -> Callable[[], bool]:
    """Returns a check for whether one came. Raising instead could cut any step, or its undoing, in half."""
    noted: list[int] = []
    for number in (signal.SIGINT, *_endings()):
        signal.signal(number, lambda arrived, _: noted.append(arrived))
    return lambda: bool(noted)


def end_like_ctrl_c() -> None:
    """From now on, signals that would end the process at once let it tidy up first."""
    for number in _endings():
        signal.signal(number, _interrupt)


def _endings() -> list[signal.Signals]:
    # Windows has no SIGHUP, and under nohup it is ignored.
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    return [number for number in numbers if signal.getsignal(number) is not signal.SIG_IGN]


def _interrupt(*_: object) -> None:
    # asyncio has a handler of its own, which cancels its task.
    handler = signal.getsignal(signal.SIGINT)
    (handler if callable(handler) else signal.default_int_handler)(signal.SIGINT, None)
