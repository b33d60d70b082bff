"""Getting a command to its table's actor, on whichever worker that is."""

import asyncio
import itertools
import time
from collections.abc import Callable

import msgspec

from holecard.live.background import in_background
from holecard.live.failures import explain_failure, report_failure
from holecard.live.health.lease import Lease
from holecard.live.metrics import instruments
from holecard.live.ownership.inbox import PUT_OFF
from holecard.live.ownership.order import Order, Receipt
from holecard.live.ownership.supervisor import ActorSupervisor
from holecard.protocol.outgoing import Ack, Error
from holecard.refusal import Refusal
from holecard.store import keys
from holecard.store.commits import ownership
from holecard.store.commits.ownership import Claimed, Superseded, TableGone, Taken
from holecard.store.errors import StoreFault, StoreUnavailable
from holecard.store.redis.database import Database

# Long enough to outlast a dead owner's lease, so that players see a pause and no error.
_PATIENCE_SECONDS = 4
_RELAY_SECONDS = 0.5
# Until after a busy owner would have said so.
_RELAY_WAITS = 5
_RETRY_SECONDS = 0.1
# About a round, in which a player whose command we relayed may come to a turn.
_WATCHED_SECONDS = 60

_COUNTS = {answer: instruments.COMMANDS.labels(answer) for answer in ("ack", "refused", "unavailable")}


# The tags are fixed, since workers of two releases may run side by side.
class _RelayedOrder(msgspec.Struct, tag="_Question"):
    ticket: int
    asker: str
    lease: str
    order: Order


class _RelayedReceipt(msgspec.Struct, tag="_Reply"):
    ticket: int
    answer: Receipt


_decoder: msgspec.json.Decoder[_RelayedOrder | _RelayedReceipt] = msgspec.json.Decoder(
    _RelayedOrder | _RelayedReceipt
)


class Router:
    """Asks the local actor, or relays to the owner over pub/sub. It listens on `channel`."""

    def __init__(self, database: Database, lease: Lease, actors: ActorSupervisor) -> None:
        self.channel = keys.WORKER % lease.worker
        self._database, self._lease, self._actors = database, lease, actors
        self._tickets = itertools.count()
        self._awaited: dict[int, asyncio.Future[Receipt]] = {}

    async def ask(self, order: Order, on_wait: Callable[[], None] = lambda: None) -> Ack | Error:
        """The table's answer, or the error `unavailable` if none can be had in time.

        A busy owner is waited for as long as it keeps the order's place, which it says through `on_wait`.
        """
        started = time.perf_counter()
        while isinstance(answer := await self._keep_asking(order), Error) and answer.key == PUT_OFF:
            on_wait()
        instruments.COMMAND_SECONDS.observe(time.perf_counter() - started)
        _COUNTS[
            "ack" if isinstance(answer, Ack) else "unavailable" if answer.code == "unavailable" else "refused"
        ].inc()
        return answer

    async def _keep_asking(self, order: Order) -> Ack | Error:
        # Each attempt ends by itself: Redis's silence, and the owner's, both have their limits.
        give_up_at = time.monotonic() + _PATIENCE_SECONDS
        while self._lease.available and time.monotonic() < give_up_at:
            try:
                if answer := await self._ask_owner(order):
                    return answer
            except TableGone as error:
                return Error.of(order.command.id, explain_failure(error))
            except StoreFault as fault:
                report_failure(f"Table {order.table_id} cannot be opened", fault)
                return Error.of(order.command.id, explain_failure(fault))
            except (StoreUnavailable, Superseded):
                pass
            await asyncio.sleep(_RETRY_SECONDS)
        return Error.of(
            order.command.id, Refusal("unavailable", "The table cannot be reached. Send the command again.")
        )

    def on_subscribed(self) -> None:
        """Nothing to catch up on: whoever hears no reply asks again."""

    def on_message(self, message: bytes) -> None:
        """Take another worker's question, or its reply to ours."""
        relayed = _decoder.decode(message)
        if isinstance(relayed, _RelayedReceipt):
            if (awaited := self._awaited.get(relayed.ticket)) and not awaited.done():
                awaited.set_result(relayed.answer)
        # A question to an earlier lease lay waiting while we were frozen, and has been answered elsewhere.
        elif relayed.lease == self._lease.name:
            answer = self._actors.of(relayed.order.table_id).submit(relayed.order)
            in_background(self._reply(relayed, answer))

    async def _ask_owner(self, order: Order) -> Receipt:
        if order.table_id not in self._actors:
            try:
                claim = await self._claim(order)
            except Superseded:
                # The table is free, and we hold no lease. Its actor takes one.
                claim = None
            if isinstance(claim, Taken):
                return await self._relay(order, claim.lease)
        return await self._actors.of(order.table_id).submit(order)

    async def _claim(self, order: Order) -> Claimed | Taken:
        return await ownership.claim(self._database, order.table_id, self._lease.name)

    async def _relay(self, order: Order, owner: str) -> Receipt:
        # Owners tell from our lease when we stall, and hold their timers back.
        self._lease.need_for(_WATCHED_SECONDS)
        ticket = next(self._tickets)
        answer = self._awaited[ticket] = asyncio.get_running_loop().create_future()
        try:
            if await self._publish(
                ownership.worker_of(owner), _RelayedOrder(ticket, self._lease.worker, owner, order)
            ):
                # A slow owner is waited for, since asking again would only add to its load.
                for _ in range(_RELAY_WAITS):
                    await asyncio.wait([answer], timeout=_RELAY_SECONDS)
                    if answer.done() or await self._claim(order) != Taken(owner):
                        break
        finally:
            del self._awaited[ticket]
        return answer.result() if answer.done() else None

    async def _reply(self, question: _RelayedOrder, answer: asyncio.Future[Receipt]) -> None:
        await self._publish(question.asker, _RelayedReceipt(question.ticket, await answer))

    async def _publish(self, worker: str, message: _RelayedOrder | _RelayedReceipt) -> bool:
        return bool(await self._database.call("PUBLISH", keys.WORKER % worker, msgspec.json.encode(message)))
