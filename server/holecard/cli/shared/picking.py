"""Listing players or tables, picking one out by what was typed, and asking before it is deleted."""

import unicodedata
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Generic, Protocol, TypeVar

import typer

from holecard.cli.shared.answers import read_answer
from holecard.cli.shared.failure import fail, printable
from holecard.refusal import quoted
from holecard.typed_text import in_plain_characters

# Fewer digits would be the start of many an id, and also a name such as "Abe".
_SHORTEST_ID = 4

Yes = Annotated[bool, typer.Option("--yes", "-y", help="Delete without asking.")]


class _Listed(Protocol):
    id: str
    name: str


Row = TypeVar("Row", bound=_Listed)


@dataclass(frozen=True)
class Catalogue(Generic[Row]):
    """All players, or all tables. `is_coded` says whether some text is a row's code."""

    noun: str
    rows: Sequence[Row]
    headings: tuple[str, ...]
    cells: Callable[[Row], tuple[str, ...]]
    is_coded: Callable[[Row, str], bool] = lambda row, typed: False

    def show(self, typed: str | None = None) -> None:
        """Print them all, or those that some text could mean."""
        rows = self.rows if typed is None else self._matching(typed)
        if rows:
            self.print(rows)
        print(f"{len(rows):,} {self.noun}{'s' * (len(rows) != 1)}.")

    def pick(self, typed: str) -> Row:
        """The one that is meant. An id or a code goes before a whole name, and that before part of one."""
        rows, text = self._matching(typed), _folded(typed)
        rows = (
            [row for row in rows if row.id == text or self.is_coded(row, typed)]
            or [row for row in rows if _folded(row.name) == text or _starts_id(row, text)]
            or rows
        )
        if len(rows) > 1:
            self.print(rows)
            fail(f"{quoted(typed)} could be any of these {len(rows)} {self.noun}s. Give its id.")
        return rows[0]

    def print(self, rows: Collection[Row]) -> None:
        """In columns. The name comes last, where its width and direction disturb no other."""
        lines = [
            (*self.headings, "Name"),
            *((*map(printable, self.cells(row)), printable(row.name)) for row in rows),
        ]
        widths = [max(len(line[column]) for line in lines) for column in range(len(self.headings))]
        for *cells, name in lines:
            print(*map(str.ljust, cells, widths), name, sep="  ")

    def _matching(self, typed: str) -> list[Row]:
        text = _folded(typed)
        rows = [
            row
            for row in self.rows
            if text and (text in _folded(row.name) or _starts_id(row, text) or self.is_coded(row, typed))
        ]
        if not rows:
            fail(f"No {self.noun} matches {quoted(typed)}. `holecard {self.noun}s` lists them all.")
        return rows


def confirm(question: str, *, yes: bool) -> None:
    """End the command unless the answer is yes."""
    if yes:
        return
    print(f"{question} This cannot be undone. [y/N] ", end="", flush=True)
    if not (answer := read_answer()):
        print()
        fail("Nothing was deleted, since nobody answered. Give --yes to delete without asking.")
    if _folded(answer) not in ("y", "yes"):
        fail("Nothing was deleted.")


def as_date(moment_ms: int) -> str:
    """A time by this computer's clock, or a dash for 0."""
    return f"{datetime.fromtimestamp(moment_ms / 1000).astimezone():%Y-%m-%d %H:%M}" if moment_ms else "-"


def _starts_id(row: _Listed, text: str) -> bool:
    return len(text) >= _SHORTEST_ID and row.id.startswith(text)


def _folded(text: str) -> str:
    """Without what a keyboard may not have: case, accents, curly quotes and extra spaces."""
    apart = unicodedata.normalize("NFD", in_plain_characters(text).casefold().replace("’", "'"))
    return " ".join("".join(each for each in apart if not unicodedata.combining(each)).split())
