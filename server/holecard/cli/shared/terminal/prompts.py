"""Reading what someone types, which may also come from a file or a pipe."""

import locale
import sys
from contextlib import suppress
from functools import cache

from holecard.cli.shared.terminal.output import fail

LONGEST_ANSWER = 100_000


def read_answer() -> str:
    """The next line of standard input, or nothing at its end."""
    line = sys.stdin.readline(LONGEST_ANSWER + 1)
    if len(line.rstrip("\n")) > LONGEST_ANSWER:
        fail(f"A line of the input is over the limit of {LONGEST_ANSWER:,} characters.")
    return line


@cache
def decimal_sign() -> str:
    """That of the system's language, or a dot where its locale is not installed."""
    with suppress(locale.Error):
        locale.setlocale(locale.LC_NUMERIC, "")
    return str(locale.localeconv()["decimal_point"])
