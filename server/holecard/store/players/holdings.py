"""A player's chips at one table, as their own account notes them: "chips staked"."""

from holecard.table import Holding

# The place of each number in the stored text, from 1.
CHIPS, STAKED = 1, 2


def write_holding(holding: Holding) -> str:
    """A holding as it is stored."""
    return f"{holding.chips} {holding.staked}"


def read_holding(stored: bytes) -> Holding:
    """A holding as `write_holding` wrote it."""
    chips, staked = stored.split()
    return Holding(int(chips), int(staked))
