"""The version around each stored table, and the upgrades from one version to the next."""

from collections.abc import Callable
from typing import Any

from holecard.store.errors import StoreFault
from holecard.store.keys import FORMAT


class DamagedTable(StoreFault, ValueError):
    """What is stored for a table is not a table."""


class NewerTable(StoreFault):
    """A later Holecard stored this table, and may have put things in it that this one would drop."""

    def __init__(self, version: int) -> None:
        super().__init__(f"the table is in format {version}, and this Holecard knows formats up to {FORMAT}")


def _from_format_1(document: dict[str, Any]) -> dict[str, Any]:
    document["owner"] = document.get("absent_host") or document["host"]
    document["host_vacant"] = not document.get("seats") and document.get("round", 1) > 1
    # A worker of format 1 reads no version, and would store the table again without the fields that it
    # does not know. Nested, the table is unreadable to it, so it leaves it alone.
    return {"table": document}


def _unchanged(document: dict[str, Any]) -> dict[str, Any]:
    # Every new field has a default. The number still rises, since an older worker would drop those fields.
    return document


def _from_format_3(document: dict[str, Any]) -> dict[str, Any]:
    """A contest that has started keeps its flat limits and its hints, and gets books."""
    contest, rules = document["table"].get("contest"), document["table"]["game"]["rules"]
    if rules.get("turn_order") == "party" and (last_round := document["table"].get("last_round")):
        # It lists every seat, of which a party had 100.
        last_round["seats"] += [None] * (1_000 - len(last_round["seats"]))
    if contest and contest["status"] != "lobby":
        entrants = contest["entrants"].values()
        contest["levels"] = [{"round": 1, "min_bet": contest.pop("min_bet"), "max_bet": rules["max_bet"]}]
        contest["hints"] = True
        left = max(0, contest["chips"] - contest["played"] * contest["levels"][0]["min_bet"])
        contest["late_chips"] = min([left, *(entrant["chips"] for entrant in entrants)])
        for entrant in entrants:
            # Who missed which round was not stored, so every round in which they had chips counts as a bet.
            entrant["bets"] = entrant.pop("out_in") or contest["played"]
            entrant["started_with"], entrant["won"] = contest["chips"], entrant["chips"] - contest["chips"]
        if contest["status"] == "running":
            for player in contest["entrants"].keys() & document["table"].get("banned", ()):
                contest["entrants"][player]["banned"] = True
    return document


# By the version that each reads. They work on plain JSON, since the classes are those of the latest.
UPGRADES: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {
    1: _from_format_1,
    2: _unchanged,
    3: _from_format_3,
}


def in_current_version(document: dict[str, Any]) -> dict[str, Any]:
    """A whole stored table, upgraded if need be. Format 1 had no version."""
    for version in range(document.get("version", 1), FORMAT):
        document = UPGRADES[version](document)
    return document
