"""Reading the answer to a prompt, which may come from a file or a pipe."""

import sys

from holecard.cli.shared.failure import fail

LONGEST_ANSWER = 100_000


def read_answer() -> str:
    """The next line of standard input, or nothing at its end."""
    line = sys.stdin.readline(LONGEST_ANSWER + 1)
    if len(line.rstrip("\n")) > LONGEST_ANSWER:
        fail(f"A line of the input is over the limit of {LONGEST_ANSWER:,} characters.")
    return line
