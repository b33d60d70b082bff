"""`holecard tables`."""

from typing import Annotated

import typer

from holecard.cli.shared.storage.catalogue import Catalogue, Yes, as_date
from holecard.cli.shared.storage.store_access import DataDir, RedisUrl, Replicas, open_store
from holecard.cli.shared.terminal.output import printable
from holecard.store.codes import as_code_letters, code_in_link
from holecard.store.upkeep.overview import TableBrief, every_table


def _has_code(table: TableBrief, typed: str) -> bool:
    _, is_link, rest = typed.rpartition("/t/")
    code = code_in_link(rest) if is_link else "".join(filter(str.isalnum, as_code_letters(typed)))
    return code in (table.code, table.watch_code)


_WHICH = typer.Argument(metavar="WHICH", help="A code, a link, an id, or part of a name.")
_TABLES = Catalogue[TableBrief](
    "table",
    every_table,
    {
        "Code": lambda table: table.code,
        "Seated": lambda table: str(table.seated),
        "Rounds": lambda table: f"{table.rounds:,}",
        "Last played": lambda table: as_date(table.last_played),
        "Owner": lambda table: table.owner,
    },
    _has_code,
)

tables = _TABLES.commands("List tables, or delete one.", _WHICH)


@tables.command()
def delete(
    context: typer.Context,
    which: Annotated[str, _WHICH],
    yes: Yes = False,
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
    replicas: Replicas = None,
) -> None:
    """Close a table for good. A round in play is void, and all chips go back."""
    with open_store(context, redis_url, data_dir, replicas) as store:
        table = _TABLES.pick(store, which)
        _TABLES.confirm(table, "Delete this table, with its history, ledger and chat?", yes=yes)
        store.delete(lambda deletions: deletions.close_table(table.id, None))
    print(f"Deleted {printable(table.name)} ({table.code}). All its chips are back in their bankrolls.")
