"""`holecard audit`."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING

import typer

from holecard.blackjack.money import dollars
from holecard.cli.shared.failure import fail, printable
from holecard.cli.shared.storage_options import DataDir, RedisUrl, data_folder, redis_at

if TYPE_CHECKING:
    from holecard.ledger.audit import Audit


def audit(redis_url: RedisUrl = None, data_dir: DataDir = None) -> None:
    """Check that all money adds up. It can run while tables play."""
    # A mistyped folder must not pass for clean books.
    if not redis_url and not (data_folder(data_dir) / "redis.lock").exists():
        fail(f"There is no Holecard data in {data_folder(data_dir)}. Give --data-dir or --redis-url.")
    with redis_at(redis_url, data_dir) as url:
        found = asyncio.run(_audit(url))
    print(f"Checked {found.players:,} players and {found.tables:,} tables.")
    for label, cents in (
        ("Granted", found.granted),
        ("In bankrolls", found.in_bankrolls),
        ("On tables", found.on_tables),
        ("Won by the house", found.won_by_house),
    ):
        print(f"  {label:<18}{dollars(cents):>16}")
    for fault in found.faults:
        print(printable(fault))
    if found.faults:
        print("The money does not add up.")
        raise typer.Exit(1)
    print("All money adds up.")


async def _audit(url: str) -> Audit:
    from holecard.ledger import audit as books
    from holecard.store.formats.marker import check_format
    from holecard.store.redis.database import Database
    from holecard.store.redis.startup_checks import check_server

    database = Database(url)
    try:
        await check_server(database)
        await check_format(database)
        return await books.audit(database)
    finally:
        await database.close()
