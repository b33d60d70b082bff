"""Results, each under an id of its own for good, and each table's list of them."""

import re

from holecard.store import keys
from holecard.store.commits.plan import Write
from holecard.store.redis.connections import pairs
from holecard.store.redis.database import Database
from holecard.store.retention import KEEP

_ID = re.compile(r"[0-9a-f]{16}")


def result_writes(table_id: str, result_id: str, ended: int, headline: bytes, summary: bytes) -> list[Write]:
    """What stores a result and lists it. Making them twice does no harm."""
    key, listed = keys.RESULT % result_id, keys.RESULTS % table_id
    return [
        ("HSET", key, "headline", headline.decode()),
        ("HSET", key, "summary", summary.decode()),
        ("ZADD", listed, ended, result_id),
        ("ZREMRANGEBYRANK", listed, 0, -KEEP.listed_results - 1),
    ]


async def read_result(database: Database, result_id: str) -> dict[str, bytes]:
    """A result's parts by name: none, if there is no such result."""
    stored = await database.call("HGETALL", keys.RESULT % result_id) if _ID.fullmatch(result_id) else []
    return {part.decode(): value for part, value in pairs(stored).items()}


async def add_to_result(database: Database, result_id: str, part: str, value: bytes) -> None:
    """Keep a part that was worked out after the end, unless another worker was first."""
    await database.call("HSETNX", keys.RESULT % result_id, part, value)


async def read_headlines(database: Database, table_id: str, before: int | None, most: int) -> list[bytes]:
    """Those of a table's results that ended before a time, the latest first."""
    latest = "+inf" if before is None else f"({before}"
    ids = await database.call(
        "ZRANGE", keys.RESULTS % table_id, latest, "-inf", "BYSCORE", "REV", "LIMIT", 0, most
    )
    headlines = await database.call_each([("HGET", keys.RESULT % each.decode(), "headline") for each in ids])
    return list(filter(None, headlines))


async def replace_result(
    database: Database, result_id: str, old: bytes, summary: bytes, headline: bytes
) -> bool:
    """Store a changed result, unless its summary is no longer `old`."""
    return bool(await database.run("replace_result", result_id, old, summary, headline))


async def result_ids(database: Database, table_id: str) -> list[str]:
    """The results that a table lists."""
    return [each.decode() for each in await database.call("ZRANGE", keys.RESULTS % table_id, 0, -1)]
