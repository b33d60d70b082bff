"""Real Redis and Holecard processes, on loopback, ended by their own ids."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from tempfile import NamedTemporaryFile

import psutil
import pytest
import redis

from holecard.store.redis.server_programs import find_program
from tests.support.forking import ForkedHolecard

HOLECARD = [sys.executable, "-m", "holecard"]
# In place of a program, for a test that is not about how Holecard starts.
FORKED = object()
# A ceiling for a hung test, not a measure of speed.
PATIENCE = 30


def wait_for(condition, what):
    give_up_at = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < give_up_at, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


def require(names, how_to_get_it):
    """The first of these programs on PATH. Without one the test is skipped, or fails in CI."""
    path = os.environ["PATH"] + os.pathsep + "/usr/sbin"
    for name in names:
        if found := shutil.which(name, path=path):
            return found
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"No {names[0]}: {how_to_get_it}.")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def environment(**extra):
    # The tests start a few hundred Pythons, which should not each compile every import.
    unwanted = ("HOLECARD_", "PYTHONDONTWRITEBYTECODE")
    return {name: value for name, value in os.environ.items() if not name.startswith(unwanted)} | extra


def run_holecard(*arguments, stdin=b"", program=HOLECARD, **env):
    done = subprocess.run(
        [*program, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        timeout=PATIENCE,
        env=environment(**env),
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def run_forked(*arguments, **env):
    """Like `run_holecard`, for a command that needs a process to itself but no fresh Python."""
    with NamedTemporaryFile() as out, NamedTemporaryFile() as err:
        process = ForkedHolecard(list(map(str, arguments)), out.name, err.name, environment(**env))
        try:
            return process.wait(PATIENCE), out.read().decode(), err.read().decode()
        finally:
            process.kill()


def solvers_of(server):
    children = psutil.Process(server.process.pid).children(recursive=True)
    return [child for child in children if "holecard.live.odds.job_runner" in child.cmdline()]


def has_ended(process):
    """For a `psutil.Process` that is not our child, and that nobody may have waited for."""
    with suppress(psutil.NoSuchProcess):
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    return True


def private_client(folder):
    return redis.Redis.from_url(f"unix://{folder}/redis.sock", protocol=2)


class RedisProcess:
    def __init__(self, folder, *options):
        folder.mkdir(exist_ok=True)
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.client = redis.Redis.from_url(self.url, protocol=2)
        self._command = [
            find_program(),
            "--bind",
            "127.0.0.1",
            "--port",
            str(self.port),
            "--dir",
            str(folder),
        ]
        # With no rewrite, the file is a log of every write, which the chaos test reads.
        self._command += ["--auto-aof-rewrite-percentage", "0"]
        self._command += ["--appendonly", "yes", "--appendfsync", "always", "--save", "", *options]
        self.folder = folder
        self.start()

    def start(self):
        self.process = subprocess.Popen(self._command, stdout=subprocess.DEVNULL)
        wait_for(self._answers, "Redis")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def _answers(self):
        with suppress(redis.RedisError):
            return self.client.ping()


class ServerProcess:
    """`holecard serve`. It comes back on the same port when started again."""

    def __init__(self, log, *options, port=0, program=HOLECARD, **env):
        self._program, self.may_log_tracebacks = program, False
        self._log, self._options, self._env, self.port = log, options, env, port
        self.launch()

    def launch(self):
        self._earlier = len(self.log) if self._log.exists() else 0
        arguments, env = (
            ["serve", "--port", str(self.port), *map(str, self._options)],
            environment(**self._env),
        )
        with self._log.open("a") as log:
            if self._program is FORKED:
                self.process = ForkedHolecard(arguments, self._log, self._log, env)
            else:
                command = [*self._program, *arguments]
                self.process = subprocess.Popen(
                    command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, env=env
                )

    def ready(self):
        self.port = int(wait_for(self._printed_port, "the link")[1])
        self.url = f"http://127.0.0.1:{self.port}"
        wait_for(self._is_ready, "/readyz")
        return self

    def start(self):
        self.launch()
        return self.ready()

    @property
    def log(self):
        return self._log.read_text()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGCONT)
            self.process.terminate()
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.kill()

    def _printed_port(self):
        assert self.process.poll() is None, self.log
        return re.search(
            r"http://(?:127\.0\.0\.1|\[::1\]):(\d+)/.*Ctrl-C", self.log[self._earlier :], re.DOTALL
        )

    def _is_ready(self):
        with (
            suppress(OSError, HTTPException),
            closing(HTTPConnection("127.0.0.1", self.port, timeout=5)) as link,
        ):
            link.request("GET", "/readyz")
            return link.getresponse().status == 200
