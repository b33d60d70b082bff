"""Ranking, in which those who are level share a place."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Any, TypeVar

Row = TypeVar("Row")


def ranked(rows: Iterable[Row], score: Callable[[Row], Any]) -> list[tuple[int, Row]]:
    """Each row after its place, the highest score first: 1, 1, 3. Rows that are level keep their order."""
    placed: list[tuple[int, Row]] = []
    for _, level in groupby(sorted(rows, key=score, reverse=True), score):
        placed += [(len(placed) + 1, row) for row in level]
    return placed
