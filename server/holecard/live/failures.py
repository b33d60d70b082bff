"""Making a failure known: to whoever runs the server, and to the player."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec

from holecard.live.admission.work_queue import TooBusy
from holecard.live.metrics import instruments
from holecard.refusal import Refusal
from holecard.store.commits.ownership import TableGone
from holecard.store.errors import StoreFault, StoreUnavailable
from holecard.store.formats.versions import NewerTable

log = logging.getLogger(__name__)


def report_failure(what: str, error: Exception) -> None:
    """Count and log it: with a traceback for a bug, and in one line for what is wrong in Redis."""
    instruments.FAILURES.inc()
    if isinstance(error, StoreFault | msgspec.DecodeError):
        # As a literal, since damaged data may hold anyone's text.
        log.error("%s: %r", what, str(error))
    else:
        log.error("%s", what, exc_info=error)


def report_damage(fault: StoreFault) -> None:
    """Count and log damage that the server goes on without."""
    report_failure("Something stored is damaged", fault)


@contextmanager
def counting_stray_failures() -> Iterator[None]:
    """Count what any task or callback raises with nobody waiting for it. The event loop logs that."""
    loop = asyncio.get_running_loop()
    earlier = loop.get_exception_handler()
    write_to_log = earlier or type(loop).default_exception_handler

    def count(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        if not isinstance(context.get("exception"), StoreUnavailable | OSError):
            instruments.FAILURES.inc()
        write_to_log(loop, context)

    loop.set_exception_handler(count)
    try:
        yield
    finally:
        loop.set_exception_handler(earlier)


def explain_failure(error: Exception) -> Refusal:
    """What to tell the player whom it struck."""
    if isinstance(error, TooBusy):
        return Refusal("unavailable", "The server is busy with hands in play. Try again shortly.", "busy")
    if isinstance(error, StoreUnavailable):
        return Refusal("unavailable", "The server cannot reach Redis. Try again shortly.")
    if isinstance(error, TableGone):
        return Refusal("no_such_table", "This table has expired.", "table_expired")
    if isinstance(error, NewerTable):
        message = "A later Holecard has saved this table. This server needs upgrading to open it."
        return Refusal("newer_format", message)
    if isinstance(error, StoreFault):
        message = (
            "Something that the server has stored is damaged, so nothing was changed. Its log says what."
        )
        return Refusal("internal", message, "damaged")
    return Refusal("internal", "The server failed. Its log says why.")
