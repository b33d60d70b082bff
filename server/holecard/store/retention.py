"""How much Redis keeps, and for how long."""

import msgspec

_DAY_MS = 24 * 60 * 60 * 1000


class Retention(msgspec.Struct, frozen=True):
    """The bounds that the scripts apply, as `KEEP`. What holds money has none."""

    # The protocol promises five minutes; the rest covers a resend that is still on its way.
    command_ms: int = 330_000
    # Only for a table without a finished contest or night, or a weekly night.
    empty_table_ms: int = 365 * _DAY_MS
    # 2,000 rounds, and the rest of the longest shoe that reaches into them. A shoe lasts a round or more.
    rounds: int = 2_110
    listed_results: int = 1_000
    recent_tables: int = 20
    movements: int = 500
    later_tokens: int = 20
    link_ms: int = 10 * 60_000
    # Long enough for a phone that slept through the closing to be told of it.
    closed_codes_ms: int = 7 * _DAY_MS
    closed_table_ms: int = 60_000
    # How long a worker serves one read to all who ask.
    shared_read_ms: int = 1_000
    chat_lines: int = 50
    chat_ms: int = 30 * _DAY_MS
    retired_invite_ms: int = _DAY_MS
    listed_tables: int = 50
    listed_ms: int = 7 * _DAY_MS
    claim_ms: int = 10 * 60_000
    merges: int = 2_000
    merged_as_one: int = 100
    # Of each player at a table, to tell whether two have played together.
    runs_of_rounds: int = 500
    coming: int = 2_000
    night_gap_ms: int = _DAY_MS // 4


KEEP = Retention()
