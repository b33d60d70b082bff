"""Handing work to a solver's process, so that it takes neither the event loop's time nor its lock."""

import asyncio
import logging
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress

import msgspec

from holecard.live.metrics import instruments
from holecard.live.odds.jobs import Job, LookUp

_IDLE_SECONDS = 300
_REST_AFTER_FAILURE_SECONDS = 1
_DROPPED = instruments.SOLVED.labels("dropped")

log = logging.getLogger(__name__)


class NoAnswer(Exception):
    """The solver has too much to do, or failed."""


class SolverClient:
    """One process, which runs only while it is in use, and a short queue for it."""

    def __init__(
        self, most_waiting: int, longest_job_seconds: float, admit: Callable[[], bool] = lambda: True
    ) -> None:
        self._longest_job_seconds = longest_job_seconds
        self._room, self._admit = most_waiting, admit
        self._turn = asyncio.Lock()
        self._thread = ThreadPoolExecutor(1, "solver")
        self._process: subprocess.Popen[bytes] | None = None
        self._idle: asyncio.TimerHandle | None = None
        self._closed = threading.Event()

    def has_time(self) -> bool:
        """Whether there is room for a job that can be dropped, and the worker is not busy."""
        if self._room > 0 and self._admit():
            return True
        _DROPPED.inc()
        return False

    async def run(self, job: Job) -> bytes:
        """The job's result as JSON, or `NoAnswer`. Cancelling takes a waiting job off the queue.

        A bot's `LookUp` goes to the head of the queue, full or not, since a table is waiting for it.
        """
        is_urgent = isinstance(job, LookUp)
        if (self._room <= 0 and not is_urgent) or self._closed.is_set():
            _DROPPED.inc()
            raise NoAnswer
        self._room -= 1
        try:
            with instruments.SOLVING.track_inprogress():
                # The thread takes jobs in order, so the others are handed to it one at a time.
                async with nullcontext() if is_urgent else self._turn:
                    if self._closed.is_set():
                        raise NoAnswer
                    return await asyncio.get_running_loop().run_in_executor(self._thread, self._exchange, job)
        finally:
            self._room += 1
            self._rest_when_idle()

    def warm_up(self) -> None:
        """Start the process now, so that the first job does not wait for it."""
        if self._idle is None and not self._closed.is_set():
            self._thread.submit(self._running_process)
            self._rest_when_idle()

    def close(self) -> None:
        """End the process, whatever it is doing."""
        if process := self._process:
            process.kill()
        self._rest()
        self._closed.set()
        self._thread.shutdown(wait=False)

    def _rest_when_idle(self) -> None:
        if self._idle:
            self._idle.cancel()
        self._idle = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self._rest)

    def _rest(self) -> None:
        self._idle = None
        if not self._closed.is_set():
            self._thread.submit(self._end_process)

    def _exchange(self, job: Job) -> bytes:
        if self._closed.is_set():
            raise NoAnswer
        try:
            reply = self._ask(msgspec.json.encode(job))
        except OSError:
            reply = b""
        if reply.endswith(b"\n"):
            instruments.SOLVED.labels("done").inc()
            return reply
        self._end_process()
        if not self._closed.wait(_REST_AFTER_FAILURE_SECONDS):
            instruments.SOLVED.labels("failed").inc()
            log.warning("The solver gave no answer to a %s job, and starts again", type(job).__name__)
        raise NoAnswer

    def _running_process(self) -> subprocess.Popen[bytes]:
        if self._process and self._process.poll() is not None:
            self._end_process()
        # Not the event loop's own subprocesses: under uvloop they inherit the listening socket.
        self._process = self._process or subprocess.Popen(
            [sys.executable, "-P", "-m", "holecard.live.odds.job_runner"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        return self._process

    def _ask(self, line: bytes) -> bytes:
        process = self._running_process()
        assert process.stdin and process.stdout
        patience = threading.Timer(self._longest_job_seconds, process.kill)
        patience.start()
        try:
            process.stdin.write(line + b"\n")
            process.stdin.flush()
            return process.stdout.readline()
        finally:
            patience.cancel()

    def _end_process(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()
