"""Holding every reply back until enough replicas have all that it could tell of."""

from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from holecard.store import keys
from holecard.store.errors import StoreUnavailable, reaching_redis
from holecard.store.redis.connections import PipelinedConnection, pack, read_reply, send

# Lease renewals queue behind a WAIT, so two of these must pass well within a lease.
_WAIT_MS = 400


class ReplicatedConnection(PipelinedConnection):
    """Sends one batch at a time, with one WAIT behind it. A batch that too few replicas confirm fails."""

    def __init__(self, open_connection: Callable[[], Awaitable[Any]], replicas: int) -> None:
        super().__init__(open_connection)
        self._replicas = replicas
        # WAIT covers the stream only up to this connection's last write, and a read may have seen
        # another's. A PUBLISH is a write to the replicas, and none to the disk.
        self._confirm = pack("PUBLISH", keys.WORKER % "nobody", "") + pack("WAIT", replicas, _WAIT_MS)

    def _duties(self, connection: Any) -> list[Coroutine[None, None, None]]:
        return [self._converse(connection), self._watch()]

    async def _converse(self, connection: Any) -> None:
        while True:
            batch = await self._next_batch()
            await send(connection, b"".join(batch) + self._confirm)
            with reaching_redis():
                *results, published, holders = [await read_reply(connection) for _ in range(len(batch) + 2)]
            for outcome in (published, holders):
                if isinstance(outcome, Exception):
                    raise StoreUnavailable(str(outcome))
            if holders < self._replicas:
                short = f"{holders} of its replicas confirm changes, and --replicas is {self._replicas}."
                results = [StoreUnavailable(short)] * len(batch)
            for result in results:
                self._answer(result)
