"""Ranking, in which those who are level share a place."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any, Protocol, TypeVar

# How many rows a list may have before a brief answer cuts it, and how many stay on each side of one's own.
LEADERS, _NEIGHBOURS = 30, 2


class _OfPlayer(Protocol):
    player: str


Row = TypeVar("Row")
PlayersRow = TypeVar("PlayersRow", bound=_OfPlayer)


def leaders_and_neighbours(rows: Sequence[PlayersRow], player: str) -> list[PlayersRow]:
    """The first rows, and then any that are a player's own or next to it."""
    own = next((index for index, row in enumerate(rows) if row.player == player), 0)
    return [*rows[:LEADERS], *rows[max(LEADERS, own - _NEIGHBOURS) : own + _NEIGHBOURS + 1]]


def ranked(rows: Iterable[Row], score: Callable[[Row], Any]) -> list[tuple[int, Row]]:
    """Each row after its place, the highest score first: 1, 1, 3. Rows that are level keep their order."""
    placed: list[tuple[int, Row]] = []
    for _, level in groupby(sorted(rows, key=score, reverse=True), score):
        placed += [(len(placed) + 1, row) for row in level]
    return placed
