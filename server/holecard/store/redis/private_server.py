"""The Redis that Holecard runs for itself when it is given none.

Three file locks in the data folder say what is going on. The kernel drops a lock with its process,
so they stay true through any `kill -9`:

- `redis.lock` is held by the Redis process, which is how a running one is found and never doubled.
- `users.lock` is shared by every Holecard using it; the last one out stops Redis.
- `start.lock` lets one Holecard at a time start or stop it.
"""

import fcntl
import hashlib
import logging
import os
import stat
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO
from urllib.parse import quote

from redis import Redis, RedisError

from holecard.store import keys
from holecard.store.errors import StoreError, StoreUnusable
from holecard.store.redis.private_data import PrivateData
from holecard.store.redis.server_programs import find_program, installed_programs

# Unix socket paths end at 104 bytes on macOS, and 108 on Linux.
_LONGEST_SOCKET_PATH = 100
_START_SECONDS = 60
_STOP_SECONDS = 3
_WATCH_SECONDS = 0.25
_RETRY_SECONDS = 5
# After running for so long, its next trouble is news even if it is the same.
_SETTLED_SECONDS = 10

log = logging.getLogger(__name__)


@contextmanager
def private_redis(folder: Path, is_called_off: Callable[[], bool] = lambda: False) -> Iterator[str]:
    """Keep a Redis running on `folder` and yield its URL. Raises `StoreUnusable` if it cannot start.

    Once `is_called_off`, it no longer waits for Redis to answer.
    """
    stopping = threading.Event()
    with _using(folder):
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        server = _Server(folder.resolve(), lambda: is_called_off() or stopping.is_set())
        membership = (folder / "users.lock").open("a")
    with membership:
        watchdog = threading.Thread(target=server.keep_running, args=(stopping,), daemon=True)
        try:
            with server.starting_or_stopping():
                fcntl.flock(membership, fcntl.LOCK_SH)
                server.start_if_down()
            watchdog.start()
            yield server.url
        except StoreError:
            if cause := server.data.lack_of_room():
                raise StoreUnusable(f"{cause}. Make room, and try again.") from None
            raise
        finally:
            stopping.set()
            if watchdog.is_alive():
                watchdog.join()
            with server.starting_or_stopping():
                if _try_lock(membership):
                    server.stop()
                fcntl.flock(membership, fcntl.LOCK_UN)


@contextmanager
def _using(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoreUnusable(f"Cannot use the data folder {folder}: {error.strerror}.") from None


class _Server:
    def __init__(self, folder: Path, is_called_off: Callable[[], bool]) -> None:
        self._folder, self._is_called_off = folder, is_called_off
        self._socket = _socket_path(folder)
        self._child: subprocess.Popen[bytes] | None = None
        self._told: set[str] = set()
        self._was_full = False
        self.data = PrivateData(folder)
        self.url = f"unix://{quote(str(self._socket))}"

    @contextmanager
    def starting_or_stopping(self) -> Iterator[None]:
        with _using(self._folder), (self._folder / "start.lock").open("a") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield

    def start_if_down(self) -> None:
        if self._wait_until_ready():
            return
        self.data.drop_trailing_zeros()
        # Redis and Valkey cannot read each other's later snapshots, nor either one a newer version's.
        is_snapshot = self.data.has_snapshot()
        if not (self._start(find_program()) or (is_snapshot and any(map(self._start, installed_programs())))):
            raise StoreUnusable(self.data.why_it_did_not_start())
        if is_snapshot:
            self._rewrite_as_commands(self._is_called_off)
        # Only now, since they might be of use with data that does not open.
        self.data.remove_stray_copies()

    def keep_running(self, stopping: threading.Event) -> None:
        troubled_at = 0.0
        while not stopping.wait(_WATCH_SECONDS):
            try:
                with self.starting_or_stopping():
                    if not self._is_running():
                        self._revive()
                        troubled_at = time.monotonic()
                    elif time.monotonic() > troubled_at + _SETTLED_SECONDS:
                        self._told.clear()
            except StoreUnusable as error:
                self._tell_once(logging.ERROR, str(error))
                stopping.wait(_RETRY_SECONDS)

    def stop(self) -> None:
        # Or a deletion that was cut off would stay in the files until the next start.
        with suppress(RedisError), self._connect() as redis:
            if redis.exists(keys.PURGE):
                self._rewrite_as_commands(lambda: False)
        if self._child:
            # One that has only just started has no socket yet.
            self._child.terminate()
        give_up_at = time.monotonic() + _STOP_SECONDS
        while self._is_running() and time.monotonic() < give_up_at:
            if not (self._child and self._child.poll() is None):
                with suppress(RedisError), self._connect() as redis:
                    redis.shutdown()
            time.sleep(0.02)

    def _revive(self) -> None:
        if cause := self.data.lack_of_room():
            # Started now, it would die again at its first write.
            self._tell_once(logging.ERROR, f"{cause}. Nothing is lost, and play goes on once there is room.")
            self._was_full = True
            return
        if not self._was_full:
            self._tell_once(
                logging.WARNING, f"The private Redis died; starting it again. See {self.data.log}"
            )
        self._was_full = False
        self.start_if_down()

    def _tell_once(self, level: int, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            log.log(level, "%s", message)

    def _rewrite_as_commands(self, is_called_off: Callable[[], bool]) -> None:
        # If this fails the data is as it was, and the next start tries again.
        with suppress(RedisError), self._connect() as redis:
            _wait_for_rewrite(redis, is_called_off)
            redis.bgrewriteaof()
            _wait_for_rewrite(redis, is_called_off)

    def _start(self, program: str) -> bool:
        settings = {
            "port": "0",
            "unixsocket": str(self._socket),
            "unixsocketperm": "600",
            "appendonly": "yes",
            "appendfsync": "always",
            # Plain commands, which Redis and Valkey both read. Their snapshot formats have parted ways.
            "aof-use-rdb-preamble": "no",
            "save": "",
            # A backup with `redis-cli --rdb` would otherwise wait five seconds for other takers.
            "repl-diskless-sync-delay": "0",
            # A table's history is a list that repeats itself, and is seldom read but at its end.
            "list-compress-depth": "1",
            # A crash report quotes the command in hand, and no deletion reaches the log.
            "crash-log-enabled": "no",
            "pidfile": "redis.pid",
        }
        options = [word for name, value in settings.items() for word in (f"--{name}", value)]
        with self.data.open_log() as output, (self._folder / "redis.lock").open("a") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            # In a session of its own, so that Ctrl-C does not stop it before we have finished with it.
            self._child = subprocess.Popen(
                [program, *options],
                cwd=self._folder,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
                pass_fds=[lock.fileno()],
                start_new_session=True,
                umask=0o077,
            )
        return self._wait_until_ready()

    def _wait_until_ready(self) -> bool:
        """`False` means that it is not running."""
        give_up_at = time.monotonic() + _START_SECONDS
        while self._is_running():
            with suppress(RedisError), self._connect() as redis:
                redis.ping()
                return True
            if self._is_called_off():
                return True
            if time.monotonic() > give_up_at:
                raise StoreUnusable(f"The private Redis does not answer. See {self.data.log}.")
            time.sleep(0.02)
        return False

    def _is_running(self) -> bool:
        if self._child:
            self._child.poll()
        with (self._folder / "redis.lock").open("a") as lock:
            return not _try_lock(lock)

    def _connect(self) -> Redis:
        return Redis.from_url(self.url, socket_timeout=1)


def _wait_for_rewrite(redis: Redis, is_called_off: Callable[[], bool]) -> None:
    while not is_called_off() and redis.info("persistence")["aof_rewrite_in_progress"]:
        time.sleep(0.02)


def _try_lock(file: IO[str]) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _socket_path(folder: Path) -> Path:
    if len(os.fsencode(folder / "redis.sock")) <= _LONGEST_SOCKET_PATH:
        return folder / "redis.sock"
    # Not TMPDIR: it may be as long, and the next start must work out the same path.
    short = Path(f"/tmp/holecard-{os.getuid()}")
    short.mkdir(exist_ok=True, mode=0o700)
    found = short.lstat()
    if found.st_uid != os.getuid() or not stat.S_ISDIR(found.st_mode) or found.st_mode & 0o077:
        raise StoreUnusable(f"{short} is not private to this user. Remove it, or use a shorter --data-dir.")
    return short / f"{hashlib.sha256(os.fsencode(folder)).hexdigest()[:16]}.sock"
