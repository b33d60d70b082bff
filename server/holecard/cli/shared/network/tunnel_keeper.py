"""A small program that runs another, and ends it when its own standard input closes.

That happens however Holecard ends, even by `kill -9`. It is run by its path, and imports nothing of ours.
"""

import ctypes
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

_PR_SET_PDEATHSIG = 1


def _die_with_keeper() -> None:
    with suppress(OSError, AttributeError):
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def _end_at_close(program: subprocess.Popen[bytes]) -> None:
    os.read(0, 1)
    program.terminate()
    # cloudflared would wait half a minute for open requests.
    with suppress(subprocess.TimeoutExpired):
        program.wait(1)
    program.kill()


def _keep(command: list[str]) -> int:
    try:
        program = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            preexec_fn=_die_with_keeper if sys.platform == "linux" else None,
        )
    except OSError as error:
        print(f"Cannot run {command[0]}: {error.strerror}")
        return 1
    threading.Thread(target=_end_at_close, args=(program,), daemon=True).start()
    return program.wait()


if __name__ == "__main__":
    sys.exit(_keep(sys.argv[1:]))
