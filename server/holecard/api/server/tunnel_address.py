"""The public address of a tunnel, which changes when the tunnel is replaced."""

import ctypes
import multiprocessing

_LONGEST = 300


class TunnelAddress:
    """Kept in shared memory, so that every worker process sees a change at once."""

    def __init__(self) -> None:
        self._memory = multiprocessing.RawArray(ctypes.c_char, _LONGEST)

    def get(self) -> str:
        """The latest."""
        return self._memory.value.decode()

    def set(self, address: str) -> None:
        """Replace it."""
        self._memory.value = address.encode()
