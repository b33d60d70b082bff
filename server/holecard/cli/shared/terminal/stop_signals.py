"""Being told to stop, by Ctrl-C, `kill` or a closed terminal, without leaving a process behind."""

import signal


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
