"""Checking a store before it is served."""

import sys


async def prepare_store(url: str, replicas: int) -> None:
    """Refuse a store that cannot be served, mark its format, and warn of what it could lose."""
    from holecard.store.formats.marker import check_format, mark_format
    from holecard.store.redis.database import Database
    from holecard.store.redis.startup_checks import (
        check_channels,
        check_server,
        durability_risks,
        missing_replicas,
    )

    database = Database(url)
    try:
        await check_server(database)
        await check_format(database)
        await check_channels(database)
        risks = await durability_risks(database)
        if shortage := await missing_replicas(database, replicas):
            risks.insert(0, f"{shortage} Play is on hold until it has them.")
        await mark_format(database)
        for risk in risks:
            print(f"Warning: {risk}", file=sys.stderr)
    finally:
        await database.close()
