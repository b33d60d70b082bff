"""`holecard audit`."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING

import typer

from holecard.blackjack.money import dollars
from holecard.cli.shared.failure import printable
from holecard.cli.shared.storage_options import DataDir, RedisUrl, checked_store, redis_at, require_data
from holecard.cli.shared.store_contents import players_and_tables

if TYPE_CHECKING:
    from holecard.ledger.audit import Audit


def audit(redis_url: RedisUrl = None, data_dir: DataDir = None) -> None:
    """Check that all money adds up. It can run while tables play."""
    require_data(redis_url, data_dir)
    with redis_at(redis_url, data_dir) as url:
        found = asyncio.run(_audit(url))
    print(f"Checked {players_and_tables(found.players, found.tables)}.")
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

    async with checked_store(url) as database:
        return await books.audit(database)
