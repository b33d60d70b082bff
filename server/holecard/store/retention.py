"""How much Redis keeps, and for how long."""

import msgspec

_DAY_MS = 24 * 60 * 60 * 1000


class Retention(msgspec.Struct, frozen=True):
    """The bounds that the scripts apply. What holds money has none."""

    # The protocol promises five minutes; the rest covers a resend that is still on its way.
    command_ms: int = 330_000
    empty_table_ms: int = 365 * _DAY_MS
    recent_tables: int = 20
    movements: int = 500


KEEP = Retention()
