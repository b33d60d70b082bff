"""Making a failure known: to whoever runs the server, and to the player."""

import logging

from holecard.live.metrics import instruments
from holecard.refusal import Refusal
from holecard.store.errors import StoreFault
from holecard.store.formats.versions import NewerTable
from holecard.store.ownership import TableGone

log = logging.getLogger(__name__)


def report_failure(what: str, error: Exception) -> None:
    """Count and log it: with a traceback for a bug, and in one line for what is wrong in Redis."""
    instruments.FAILURES.inc()
    if isinstance(error, StoreFault):
        # As a literal, since damaged data may hold anyone's text.
        log.error("%s: %r", what, str(error))
    else:
        log.error("%s", what, exc_info=error)


def report_damage(fault: StoreFault) -> None:
    """Count and log damage that a reader goes on without."""
    report_failure("Something damaged is left out", fault)


def explain_failure(error: Exception) -> Refusal:
    """What to tell the player whom it struck."""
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
