"""`holecard tables`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from holecard.cli.shared.failure import printable
from holecard.cli.shared.picking import Catalogue, Yes, as_date, confirm
from holecard.cli.shared.served_store import ServedStore, deletions_in, served_store
from holecard.cli.shared.storage_options import DataDir, RedisUrl, Replicas

if TYPE_CHECKING:
    from holecard.store.redis.database import Database
    from holecard.store.upkeep.overview import TableBrief

tables = typer.Typer(help="List tables, or delete one.")

Which = Annotated[str, typer.Argument(metavar="WHICH", help="A code, a link, an id, or part of a name.")]


@tables.callback(invoke_without_command=True)
def _tables(context: typer.Context, redis_url: RedisUrl = None, data_dir: DataDir = None) -> None:
    context.obj = redis_url, data_dir
    if context.invoked_subcommand is None:
        list_tables(context, redis_url, data_dir)


@tables.command("list")
def list_tables(context: typer.Context, redis_url: RedisUrl = None, data_dir: DataDir = None) -> None:
    """List every table, as `holecard tables` alone does."""
    with served_store(context, redis_url, data_dir) as store:
        _catalogue(store).show()


@tables.command()
def find(context: typer.Context, which: Which, redis_url: RedisUrl = None, data_dir: DataDir = None) -> None:
    """List the tables that match."""
    with served_store(context, redis_url, data_dir) as store:
        _catalogue(store).show(which)


@tables.command()
def delete(
    context: typer.Context,
    which: Which,
    yes: Yes = False,
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
    replicas: Replicas = None,
) -> None:
    """Close a table for good. A round in play is void, and all chips go back."""

    async def close(database: Database) -> None:
        async with deletions_in(database) as deletions:
            await deletions.close_table(table.id, None)

    with served_store(context, redis_url, data_dir, replicas) as store:
        table = (catalogue := _catalogue(store)).pick(which)
        catalogue.print([table])
        confirm("Delete this table, with its history, ledger and chat?", yes=yes)
        store.run(close)
    print(f"Deleted {printable(table.name)} ({table.code}). All its chips are back in their bankrolls.")


def _catalogue(store: ServedStore) -> Catalogue[TableBrief]:
    from holecard.store.upkeep.overview import every_table

    headings = ("Id", "Code", "Seated", "Rounds", "Last played", "Owner")
    return Catalogue("table", store.run(every_table), headings, _cells, _has_code)


def _cells(table: TableBrief) -> tuple[str, ...]:
    return (
        table.id,
        table.code,
        str(table.seated),
        f"{table.rounds:,}",
        as_date(table.last_played),
        table.owner,
    )


def _has_code(table: TableBrief, typed: str) -> bool:
    from holecard.store.codes import as_code_letters, code_in_link

    _, is_link, rest = typed.rpartition("/t/")
    code = code_in_link(rest) if is_link else "".join(filter(str.isalnum, as_code_letters(typed)))
    return code in (table.code, table.watch_code)
