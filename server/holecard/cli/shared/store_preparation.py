"""Checking a store before it is served."""

import sys


async def prepare_store(url: str, replicas: int | None, *, allow_data_loss: bool = False) -> None:
    """Refuse a store that cannot be served, mark its format, and warn of what is left in doubt."""
    from holecard.store.redis.database import Database
    from holecard.store.redis.startup_checks import (
        check_channels,
        check_durability,
        check_server,
        missing_replicas,
    )
    from holecard.store.redis.urls import replicas_to_wait_for
    from holecard.store.upkeep.format_marker import check_format, mark_format

    database = Database(url)
    try:
        await check_server(database)
        await check_format(database)
        await check_channels(database)
        risks = await check_durability(database, allow_data_loss=allow_data_loss)
        if shortage := await missing_replicas(database, replicas_to_wait_for(url, replicas)):
            risks.insert(0, f"{shortage} Play is on hold until it has them.")
        await mark_format(database)
        for risk in risks:
            print(f"Warning: {risk}", file=sys.stderr)
    finally:
        await database.close()
