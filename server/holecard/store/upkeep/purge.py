"""Getting what was deleted out of Redis's files, which hold every write until Redis rewrites them.

`keys.PURGE` is a hash of the ids that were deleted since the last rewrite, each with its kind.
"""

import asyncio
import logging
import re
import time

from holecard.store import keys
from holecard.store.errors import StoreError, StoreFault
from holecard.store.redis.connections import LONG_JOB_SECONDS, RedisConnection, pairs
from holecard.store.redis.database import Database
from holecard.store.tables.lookup import drop_closed_table

_SHORTEST_PAUSE_MS, _LONGEST_PAUSE_MS = 3_000, 30_000
# The pause is so many times as long as the rewrite took, to spare a large store.
_PAUSE_PER_REWRITE = 10
_POLL_SECONDS = 0.05
_REPLICA_SECONDS = 30

log = logging.getLogger(__name__)


class _RewriteRefused(StoreFault):
    """The command is switched off, or this Redis user may not run it."""


async def awaiting_purge(database: Database) -> list[str]:
    """The ids of the deletions that are still in the files."""
    return [each.decode() for each in await database.call("HKEYS", keys.PURGE)]


async def purge(database: Database, deleted_id: str) -> None:
    """Return once a rewrite, by any worker, has covered this deletion."""
    while await database.call("HEXISTS", keys.PURGE, deleted_id):
        if not await database.call("SET", keys.PURGE_PAUSE, 1, "NX", "PX", _LONGEST_PAUSE_MS):
            await asyncio.sleep(_POLL_SECONDS)
            continue
        # After a failure, the longest pause stands.
        pause_ms = max(round(await _purge_all(database) * 1000 * _PAUSE_PER_REWRITE), _SHORTEST_PAUSE_MS)
        await database.call("PEXPIRE", keys.PURGE_PAUSE, min(pause_ms, _LONGEST_PAUSE_MS))


async def _purge_all(database: Database) -> float:
    """Returns the seconds that the primary took."""
    stored = pairs(await database.call("HGETALL", keys.PURGE))
    if not (deleted := {each.decode(): kind for each, kind in stored.items()}):
        return 0
    await _drop_leftovers(database, deleted)
    started = time.monotonic()
    # On a connection of its own, which ends if Redis restarts, so that a lost rewrite is not taken for done.
    async with database.connect(LONG_JOB_SECONDS) as primary:
        replication = await primary.info("replication")
        try:
            await _rewrite_files(primary)
        except _RewriteRefused as refusal:
            _warn_of(f"Redis at {database.address}", refusal)
    seconds = time.monotonic() - started
    await _rewrite_replicas(database, replication)
    await database.call("HDEL", keys.PURGE, *deleted)
    return seconds


async def _drop_leftovers(database: Database, deleted: dict[str, bytes]) -> None:
    """Delete what would expire within minutes, since the rewrite would keep it for good."""
    for deleted_id, kind in deleted.items():
        if kind == b"table":
            await drop_closed_table(database, deleted_id)
    # A refusal may quote what its player typed. Its id is a table's, a player's and a command's.
    refusals = f"{keys.REFUSAL.partition('%')[0]}%s"
    theirs = [each for each in await database.ids(refusals) if deleted.keys() & each.split(":")[:2]]
    await database.call_all([("DEL", refusals % each) for each in theirs])


async def _rewrite_replicas(database: Database, replication: dict[str, str]) -> None:
    # Each has files of its own, and a rewrite is not replicated. A unix socket's URL cannot reach one.
    if database.is_on_unix_socket:
        return
    offset = int(replication.get("master_repl_offset", 0))
    for host, port in re.findall(r"ip=([^,]+),port=(\d+)", " ".join(replication.values())):
        try:
            async with (
                asyncio.timeout(_REPLICA_SECONDS),
                database.connect(LONG_JOB_SECONDS, (host, int(port))) as replica,
            ):
                while int((await replica.info("replication")).get("master_repl_offset", 0)) < offset:  # noqa: ASYNC110
                    await asyncio.sleep(_POLL_SECONDS)
                await _rewrite_files(replica)
        except (StoreError, TimeoutError) as error:
            _warn_of(f"The replica at {host}:{port}", error)


async def _rewrite_files(server: RedisConnection) -> None:
    """Rewrite the append-only file and the snapshot, of which a server may keep either or both."""
    persistence = await server.info("persistence")
    if persistence.get("aof_enabled") != "0":
        await _run_in_background(server, "BGREWRITEAOF", "aof_last_bgrewrite_status")
    setting = await server.call_if_allowed("CONFIG", "GET", "save")
    if setting[1] if setting else persistence.get("rdb_saves") != "0":
        await _run_in_background(server, "BGSAVE", "rdb_last_bgsave_status")


async def _run_in_background(server: RedisConnection, command: str, status: str) -> None:
    # One that is under way may have begun before the deletion.
    await _wait_until_idle(server)
    try:
        await server.call(command)
        if (await _wait_until_idle(server)).get(status, "ok") == "ok":
            return
    except StoreFault as error:
        if re.search(r"unknown command|no permissions", str(error)):
            raise _RewriteRefused(error) from None
    raise StoreFault("Redis could not rewrite its files, which hold what was deleted. Its log says why")


async def _wait_until_idle(server: RedisConnection) -> dict[str, str]:
    busy = ("aof_rewrite_in_progress", "aof_rewrite_scheduled", "rdb_bgsave_in_progress")
    while "1" in map((persistence := await server.info("persistence")).get, busy):  # noqa: ASYNC110
        await asyncio.sleep(_POLL_SECONDS)
    return persistence


def _warn_of(server: str, cause: Exception) -> None:
    message = "%s did not rewrite its files when asked, so they hold what was deleted until it does: %r"
    log.warning(message, server, str(cause) or "It took too long.")
