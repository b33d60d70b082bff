"""What a table's owner shows the feed on its own worker, which spares that decoding and patching."""

from collections.abc import Callable

import msgspec

from holecard.table import View


class OwnStep(msgspec.Struct, frozen=True):
    """A diff, as sent to Redis, and the view that it leads to, which nobody may change.

    It may never be stored. So it counts only once Redis has published this very `frame`.
    """

    frame: bytes
    seq: int
    view: View
    closed: bool


# A table's latest, by its id, if this worker owns it.
OwnSteps = Callable[[str], OwnStep | None]
