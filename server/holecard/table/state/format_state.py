"""What a format stores with its table. Its class picks the format, in `holecard.table.formats`."""

import msgspec

from holecard.table.state.seat import Seat


class FormatState(msgspec.Struct):
    """Cash play stores nothing. Every other format has a subclass."""

    def idle_since(self, seat: Seat) -> int:
        """The time from which a seat counts as unused."""
        return seat.active_at
