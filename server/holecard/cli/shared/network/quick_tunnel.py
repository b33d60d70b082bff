"""A public address for this machine, from one of Cloudflare's quick tunnels."""

import logging
import os
import re
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from holecard.cli.shared.terminal.output import fail, printable

_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"
_INSTALLS = {"darwin": "brew install cloudflared", "win32": "winget install Cloudflare.cloudflared"}
# Its other settings could run one of the owner's own tunnels instead, or hide the address.
_HARMLESS_SETTINGS = ("TUNNEL_TRANSPORT_PROTOCOL", "TUNNEL_EDGE_IP_VERSION", "TUNNEL_REGION")

# The service that it asks for an address is named in its errors.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?![\w.-])")
_CONNECTED = "Registered tunnel connection"
_RETRYING = "Retrying connection"
# Cloudflare forgets a tunnel that was away for long, and cloudflared then retries it for good.
_REVOKED = "Unauthorized: Tunnel not found"
_TIME_AND_LEVEL = re.compile(r"\d{4}-\S+ ([A-Z]{3}) ")
# An error may quote a request's path, and a path holds the invite.
_PATH = re.compile(r"(?<=\.trycloudflare\.com)/\S*")
# cloudflared gives its own request for an address 15 seconds.
_ADDRESS_SECONDS = 30
_CONNECT_SECONDS = 20
_FIRST_PAUSE_SECONDS = 0.5
_LONGEST_PAUSE_SECONDS = 60

log = logging.getLogger(__name__)


def find_cloudflared() -> str:
    """The program on PATH. Without one it ends the command, and says how to get it."""
    if program := shutil.which("cloudflared"):
        return program
    command = f"with `{_INSTALLS[sys.platform]}`, or " if sys.platform in _INSTALLS else ""
    fail(f"--share needs Cloudflare's cloudflared on PATH. Install it {command}from {_DOWNLOADS}")


@contextmanager
def quick_tunnel(
    program: str,
    port: int,
    is_called_off: Callable[[], bool],
    patience: float = _ADDRESS_SECONDS,
    on_move: Callable[[str], None] = lambda address: None,
) -> Iterator[str | None]:
    """Yield a public address that leads to a loopback port, or `None` if called off before it has one.

    A tunnel that ends or is revoked is replaced. `on_move` then gets the new address, in another thread.
    """
    start, closing = partial(_Tunnel, program, port), threading.Event()
    first = start()
    try:
        address = first.wait_for_address(is_called_off, patience)
    except _NoAddress as error:
        first.close()
        fail(str(error))
    upkeep = threading.Thread(target=_keep_open, args=(first, start, closing, patience, on_move), daemon=True)
    upkeep.start()
    try:
        yield address
    finally:
        closing.set()
        upkeep.join()


def _keep_open(
    tunnel: "_Tunnel",
    start: Callable[[], "_Tunnel"],
    closing: threading.Event,
    patience: float,
    on_move: Callable[[str], None],
) -> None:
    pause = _FIRST_PAUSE_SECONDS
    while True:
        tunnel.watch_until_lost(closing)
        tunnel.close()
        # Cloudflare limits how often it is asked, so the pause grows until a tunnel has worked.
        pause = _FIRST_PAUSE_SECONDS if tunnel.has_connected else min(2 * pause, _LONGEST_PAUSE_SECONDS)
        if closing.wait(pause):
            return
        tunnel = start()
        try:
            if address := tunnel.wait_for_address(closing.is_set, patience):
                on_move(address)
        except _NoAddress as error:
            log.warning("There is no new tunnel yet, and Holecard keeps asking. %s", error)


class _NoAddress(Exception):
    pass


class _Tunnel:
    def __init__(self, program: str, port: int) -> None:
        keeper = [sys.executable, "-I", "-S", str(Path(__file__).with_name("tunnel_keeper.py"))]
        # With an empty configuration: the ingress rules in the owner's own would win over --url.
        options = ["--config", os.devnull, "--no-autoupdate", "--url", f"http://127.0.0.1:{port}"]
        self._keeper = subprocess.Popen(
            [*keeper, program, "tunnel", *options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={
                name: value
                for name, value in os.environ.items()
                if not name.startswith(("TUNNEL_", "HOLECARD_")) or name in _HARMLESS_SETTINGS
            },
            # Out of Ctrl-C's reach, so that it lasts until the sockets have been closed properly.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._address: str | None = None
        # Its last error, as a sentence to add to a message of ours.
        self._said = ""
        self._is_connected = self._was_reported_down = self._is_closing = False
        self.has_connected = self._is_lost = False
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def wait_for_address(self, is_called_off: Callable[[], bool], patience: float) -> str | None:
        give_up_at = time.monotonic() + patience
        while not self._address:
            self._reader.join(0.05)
            if is_called_off():
                return None
            if not self._address and not self._reader.is_alive():
                raise _NoAddress(f"cloudflared ended before it gave an address.{self._said}")
            if not self._address and time.monotonic() > give_up_at:
                raise _NoAddress(
                    f"cloudflared gave no address in {patience:g} s. Are you online?{self._said}"
                )
        return f"{self._address}/"

    def watch_until_lost(self, closing: threading.Event) -> None:
        connect_by = time.monotonic() + _CONNECT_SECONDS
        while self._address and not (self._is_lost or closing.wait(0.1)):
            if time.monotonic() > connect_by:
                self._report_down()

    def close(self) -> None:
        self._is_closing = True
        assert self._keeper.stdin
        self._keeper.stdin.close()
        self._keeper.wait()

    def _read(self) -> None:
        assert self._keeper.stdout
        with self._keeper.stdout as output:
            for line in output:
                self._note(line.decode(errors="replace").strip())
        self._give_up()

    def _give_up(self) -> None:
        if self._address and not self._is_closing:
            self._is_closing = True
            log.error(
                "The tunnel has ended, so %s no longer works. Play from this network goes on, "
                "while Holecard asks for a new address.%s",
                self._address,
                self._said,
            )
        self._is_lost = True

    def _note(self, line: str) -> None:
        is_error = not (stamp := _TIME_AND_LEVEL.match(line)) or stamp[1] in ("ERR", "FTL")
        if not self._address and (found := _ADDRESS.search(line)):
            self._address = found[0]
        elif _CONNECTED in line:
            if self._was_reported_down:
                log.info("The tunnel is connected")
            self._is_connected, self._was_reported_down, self._said = True, False, ""
            self.has_connected = True
        elif _RETRYING in line and self._is_connected:
            self._is_connected = False
            self._report_down()
        elif line and is_error and not line.endswith(f"{os.devnull} was empty"):
            self._said = " It said: " + printable(_PATH.sub("/…", line[stamp.end() if stamp else 0 :]))[:300]
            # A tunnel that is new may only not have reached all of Cloudflare yet.
            if _REVOKED in line and (self.has_connected or self._was_reported_down):
                self._give_up()

    def _report_down(self) -> None:
        if not (self._is_connected or self._was_reported_down or self._is_closing):
            self._was_reported_down = True
            message = "The tunnel is not connected, so friends cannot reach %s. cloudflared keeps trying.%s"
            log.warning(message, self._address, self._said)
