"""Whose names are in a table's name or a team's, so that it can lose them when they are deleted."""

import re
from collections.abc import Collection, Mapping

from holecard.table.state.names import LONGEST_NAME

# What a table is called once its name has gone with a player's. It needs no translating.
PLAIN_TABLE_NAME = "Blackjack"

_USUAL_ENDING = "’s table"
# Latin, Greek and Cyrillic. Other scripts join a name to the words around it.
_SPACED_LETTER = "[a-z\u00df-\u024f\u0370-\u052f\u1e00-\u1fff]"


def usual_table_name(host_name: str) -> str:
    """What a table is called if its maker chooses nothing."""
    usual = host_name + _USUAL_ENDING
    return usual if len(usual) <= LONGEST_NAME else host_name


def named_in(table_name: str, names: Mapping[str, str]) -> dict[str, str]:
    """Those of these names, by player, that a table's name holds."""
    return {player: name for player, name in names.items() if _holds(table_name, name)}


def seems_named_after(table_name: str, names: Collection[str], *, is_owner: bool) -> bool:
    """For a table with no `named_after`: whether it is called after someone who had these names."""
    if is_owner:
        return table_name.endswith(_USUAL_ENDING) or any(_holds(table_name, name) for name in names)
    return table_name in map(usual_table_name, names)


def team_name_without(names: Collection[str], team: int, team_name: str) -> str:
    """What a team is called once these names have gone: its number, if it held one of them."""
    return f"#{team + 1}" if any(_holds(team_name, name) for name in names) else team_name


def _holds(table_name: str, name: str) -> bool:
    # "Anns Tisch" holds Ann, and "Annual party" does not.
    word = f"(?<!{_SPACED_LETTER}){re.escape(name.casefold())}s?(?!{_SPACED_LETTER})"
    return re.search(word, table_name.casefold()) is not None
