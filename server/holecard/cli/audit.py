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
    """Check that all money adds up, and that nothing stored is damaged. It can run while tables play."""
    require_data(redis_url, data_dir)
    with redis_at(redis_url, data_dir) as url:
        found, damage = asyncio.run(_audit(url))
    print(f"Checked {players_and_tables(found.players, found.tables)}.")
    for label, cents in (
        ("Granted", found.granted),
        ("In bankrolls", found.in_bankrolls),
        ("On tables", found.on_tables),
        ("Won by the house", found.won_by_house),
    ):
        print(f"  {label:<18}{dollars(cents):>16}")
    for fault in (*found.faults, *damage):
        print(printable(fault))
    print("The money does not add up." if found.faults else "All money adds up.")
    if damage:
        print("Something that is stored is damaged. docs/reliability.md says what to do.")
    if found.faults or damage:
        raise typer.Exit(1)


async def _audit(url: str) -> tuple[Audit, list[str]]:
    from holecard.ledger import audit as books
    from holecard.results.damage import find_damage

    async with checked_store(url) as database:
        return await books.audit(database), await find_damage(database)
