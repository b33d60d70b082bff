"""Numbering a ranked list, in which those who are level share a place."""

from collections.abc import Iterable, Iterator


def places_of(scores: Iterable[object]) -> Iterator[int]:
    """The place of each score, given best first: 1, 1, 3."""
    place, last = 0, None
    for count, score in enumerate(scores, start=1):
        if count == 1 or score != last:
            place, last = count, score
        yield place
