"""Listing players or tables, picking one out by what was typed, and asking before it is deleted."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any, Generic, Protocol, TypeVar

import typer

from holecard.cli.shared.storage.store_access import DataDir, RedisUrl, Store, open_store
from holecard.cli.shared.terminal.output import counted, fail, printable
from holecard.cli.shared.terminal.prompts import read_answer
from holecard.refusal import quoted
from holecard.store.redis.database import Database
from holecard.typed_text import folded

# Fewer digits would be the start of many an id, and also a name such as "Abe".
_SHORTEST_ID = 4

Yes = Annotated[bool, typer.Option("--yes", "-y", help="Delete without asking.")]


class _Listed(Protocol):
    id: str
    name: str


Row = TypeVar("Row", bound=_Listed)


@dataclass(frozen=True)
class Catalogue(Generic[Row]):
    """The players, or the tables. `has_code` says whether some text is a row's code."""

    noun: str
    read: Callable[[Database], Awaitable[Sequence[Row]]]
    columns: Mapping[str, Callable[[Row], str]]
    has_code: Callable[[Row, str], bool] = lambda row, typed: False

    def commands(self, summary: str, argument: Any) -> typer.Typer:
        """A group of commands with `list`, which is its default, and `find`, which takes `argument`."""
        group = typer.Typer(help=summary)

        @group.callback(invoke_without_command=True)
        def take_options(
            context: typer.Context, redis_url: RedisUrl = None, data_dir: DataDir = None
        ) -> None:
            context.obj = redis_url, data_dir
            if context.invoked_subcommand is None:
                list_all(context, redis_url, data_dir)

        @group.command("list", help=f"List every {self.noun}, as `holecard {self.noun}s` alone does.")
        def list_all(context: typer.Context, redis_url: RedisUrl = None, data_dir: DataDir = None) -> None:
            with open_store(context, redis_url, data_dir) as store:
                self._print_with_count(store.run(self.read))

        @group.command(help=f"List the {self.noun}s that match.")
        def find(
            context: typer.Context,
            typed: Annotated[str, argument],
            redis_url: RedisUrl = None,
            data_dir: DataDir = None,
        ) -> None:
            with open_store(context, redis_url, data_dir) as store:
                self._print_with_count(self._matching(store, typed))

        return group

    def pick(self, store: Store, typed: str) -> Row:
        """The one that is meant. An id or a code goes before a whole name, and that before part of one."""
        rows, text = self._matching(store, typed), folded(typed)
        rows = (
            [row for row in rows if row.id == text or self.has_code(row, typed)]
            or [row for row in rows if folded(row.name) == text or _starts_id(row, text)]
            or rows
        )
        if len(rows) > 1:
            self._print(rows)
            fail(f"{quoted(typed)} could be any of these {len(rows)} {self.noun}s. Give its id.")
        return rows[0]

    def confirm(self, row: Row, question: str, *, yes: bool) -> None:
        """Show what is to be deleted, and end the command unless the answer is yes."""
        self._print([row])
        if yes:
            return
        print(f"{question} This cannot be undone. [y/N] ", end="", flush=True)
        if not (answer := read_answer()):
            print()
            fail("Nothing was deleted, since nobody answered. Give --yes to delete without asking.")
        if folded(answer) not in ("y", "yes"):
            fail("Nothing was deleted.")

    def _print_with_count(self, rows: Sequence[Row]) -> None:
        if rows:
            self._print(rows)
        print(f"{counted(len(rows), self.noun)}.")

    def _print(self, rows: Sequence[Row]) -> None:
        # The name comes last, where its width and direction disturb no other column.
        lines = [("Id", *self.columns, "Name")]
        for row in rows:
            lines.append(
                tuple(map(printable, (row.id, *(cell(row) for cell in self.columns.values()), row.name)))
            )
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        for *cells, name in lines:
            print(*map(str.ljust, cells, widths), name, sep="  ")

    def _matching(self, store: Store, typed: str) -> list[Row]:
        text = folded(typed)
        rows = [
            row
            for row in store.run(self.read)
            if text and (text in folded(row.name) or _starts_id(row, text) or self.has_code(row, typed))
        ]
        if not rows:
            fail(f"No {self.noun} matches {quoted(typed)}. `holecard {self.noun}s` lists them all.")
        return rows


def as_date(moment_ms: int) -> str:
    """A time by this computer's clock, or a dash for 0."""
    return f"{datetime.fromtimestamp(moment_ms / 1000).astimezone():%Y-%m-%d %H:%M}" if moment_ms else "-"


def _starts_id(row: _Listed, text: str) -> bool:
    return len(text) >= _SHORTEST_ID and row.id.startswith(text)
