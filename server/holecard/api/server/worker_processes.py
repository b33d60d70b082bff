"""Several workers on one port, each replaced if it dies or freezes.

uvicorn's own supervisor ends, without a word, any worker that takes five seconds to import.
"""

import logging
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker

import uvicorn
from uvicorn.supervisors.multiprocess import Multiprocess, Process

# At two a second. They are counted, not timed, so that a pause of our own is not held against a worker.
_SILENT_CHECKS = 30
_STOP_SECONDS = 10

log = logging.getLogger(__name__)


def is_under_nohup() -> bool:
    """Whether we are meant to outlive our terminal."""
    return hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) is signal.SIG_IGN


class _WatchedProcess(Process):
    has_answered = False
    _silent_checks = 0

    def start(self) -> None:
        with _ctrl_c_blocked():
            super().start()

    def is_frozen(self) -> bool:
        with suppress(OSError, EOFError):
            if self._silent_checks and self.parent_conn.poll():
                self.parent_conn.recv()
                self.has_answered, self._silent_checks = True, 0
            if not self._silent_checks:
                self.parent_conn.send(b"ping")
        self._silent_checks += 1
        return self.has_answered and self._silent_checks > _SILENT_CHECKS


class WorkerProcesses(Multiprocess):
    """Runs them until a signal says stop, or one `could_not_start`."""

    def __init__(self, config: uvicorn.Config, sockets: list[socket.socket]) -> None:
        outlives_terminal = is_under_nohup()
        super().__init__(config, sockets)
        if outlives_terminal:
            signal.signal(signal.SIGHUP, signal.SIG_IGN)
        self.could_not_start = False

    def init_processes(self) -> None:
        """Start them all."""
        self.processes += [self._new_worker() for _ in range(self.processes_num)]

    def keep_subprocess_alive(self) -> None:
        """Replace each that has died or frozen, and say so."""
        for place, worker in enumerate(self.processes):
            assert isinstance(worker, _WatchedProcess)
            if self.should_exit.is_set():
                return
            if (status := worker.exitcode) is None:
                if not worker.is_frozen():
                    continue
                log.error("Worker process %s has stopped answering, so it is ended and replaced", worker.pid)
            elif status == uvicorn.config.STARTUP_FAILURE or (status > 0 and not worker.has_answered):
                log.error("Worker process %s could not start, and another would do no better", worker.pid)
                self.could_not_start = True
                self.should_exit.set()
                return
            else:
                how = f"signal {-status}" if status < 0 else f"status {status}"
                log.error("Worker process %s died with %s, and is replaced", worker.pid, how)
            worker.kill()
            worker.join()
            self.processes[place] = self._new_worker()

    def join_all(self) -> None:
        """Wait for them to stop, but not for good."""
        for worker in self.processes:
            worker.process.join(_STOP_SECONDS)
            worker.kill()
            worker.join()

    def handle_hup(self) -> None:
        """Stop with the terminal, as a single worker does. uvicorn would restart the workers."""
        self.should_exit.set()

    def handle_ttin(self) -> None:
        """Add a worker, as uvicorn does, but one of our kind."""
        self.processes_num += 1
        self.processes.append(self._new_worker())

    def _new_worker(self) -> Process:
        worker = _WatchedProcess(self.config, self.sockets)
        worker.start()
        return worker


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    # A worker inherits this, so a Ctrl-C cannot break into its imports. We pass the stop on.
    if sys.platform == "win32":
        yield
        return
    # It would lift the block if it were first started within it.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
