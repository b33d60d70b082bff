"""An event loop for Windows whose listener outlives a client that drops while it is being accepted.

asyncio's own takes that client's error for the listener's, and closes it (CPython's gh-93821). The selector
loop does not, but on Windows it holds only 512 sockets, which a party can pass.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

# ERROR_NETNAME_DELETED and ERROR_CONNECTION_ABORTED, which Python does not make a `ConnectionError`.
_CLIENT_LEFT = (64, 1236)

_Accepted = TypeVar("_Accepted")


async def first_to_stay(accept: Callable[[], Awaitable[_Accepted]]) -> _Accepted:
    """Accept connections until one is still there."""
    while True:
        try:
            return await accept()
        except OSError as error:
            if not (isinstance(error, ConnectionError) or getattr(error, "winerror", None) in _CLIENT_LEFT):
                raise


if sys.platform == "win32":

    class _PatientProactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> Any:
            return asyncio.ensure_future(first_to_stay(partial(super().accept, listener)))

    def new_loop() -> asyncio.AbstractEventLoop:
        """The loop for a single worker."""
        return asyncio.ProactorEventLoop(_PatientProactor())
