"""Starting `holecard` as a copy of a Python that has already imported it, which is most of a start's cost."""

import multiprocessing
import os
import signal
import subprocess
import sys
from contextlib import suppress

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["holecard.cli", "holecard.api.server.runner", __name__])


def _run(arguments, logs, environment):
    from holecard.cli import main

    for stream, log in enumerate(logs, 1):
        os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND), stream)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["holecard", *arguments]
    main()


class ForkedHolecard:
    """A process of its own, with as much of `Popen`'s interface as the tests use."""

    def __init__(self, arguments, stdout, stderr, environment):
        self._process = _CONTEXT.Process(target=_run, args=(arguments, (stdout, stderr), environment))
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired("holecard", timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)
