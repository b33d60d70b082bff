"""Getting a command to its table's actor, on whichever worker that is."""

import asyncio
import itertools
import time
from collections.abc import Callable
from contextlib import suppress

import msgspec

from holecard.live.background import in_background
from holecard.live.failures import explain_failure, report_failure
from holecard.live.health.lease import Lease
from holecard.live.metrics import instruments
from holecard.live.ownership.inbox import settle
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

_UNREACHABLE = Refusal("unavailable", "The table cannot be reached. Send the command again.")
_COUNTS = {answer: instruments.COMMANDS.labels(answer) for answer in ("ack", "refused", "unavailable")}


class _RelayedOrder(msgspec.Struct, tag=True):
    ticket: int
    asker: str
    lease: str
    order: Order


class _Reply(msgspec.Struct, tag=True):
    ticket: int
    answer: Receipt = None
    # The order keeps its place at a busy owner, and another reply will follow.
    is_waiting: bool = False


_decoder: msgspec.json.Decoder[_RelayedOrder | _Reply] = msgspec.json.Decoder(_RelayedOrder | _Reply)


class Router:
    """Asks the local actor, or relays to the owner over pub/sub. It listens on `channel`."""

    def __init__(self, database: Database, lease: Lease, actors: ActorSupervisor) -> None:
        self.channel = keys.WORKER % lease.worker
        self._database, self._lease, self._actors = database, lease, actors
        self._tickets = itertools.count()
        self._awaited: dict[int, tuple[asyncio.Future[Receipt], Callable[[], None]]] = {}

    async def ask(self, order: Order, on_wait: Callable[[], None] = lambda: None) -> Ack | Error:
        """The table's answer, or the error `unavailable` if none can be had in time.

        A busy owner is waited for as long as it keeps the order's place, which it says through `on_wait`.
        """
        started = time.perf_counter()
        answer = await self._keep_asking(order, on_wait)
        instruments.COMMAND_SECONDS.observe(time.perf_counter() - started)
        outcome = "ack" if isinstance(answer, Ack) else answer.code
        _COUNTS.get(outcome, _COUNTS["refused"]).inc()
        return answer

    async def _keep_asking(self, order: Order, on_wait: Callable[[], None]) -> Ack | Error:
        give_up_at = time.monotonic() + _PATIENCE_SECONDS

        def wait_longer() -> None:
            nonlocal give_up_at
            give_up_at = time.monotonic() + _PATIENCE_SECONDS
            on_wait()

        # Each attempt ends by itself: Redis's silence, and the owner's, both have their limits.
        while self._lease.available and time.monotonic() < give_up_at:
            try:
                if answer := await self._ask_owner(order, wait_longer):
                    return answer
            except (TableGone, StoreFault) as error:
                if isinstance(error, StoreFault):
                    report_failure(f"Table {order.table_id} cannot be opened", error)
                return Error.of(order.command.id, explain_failure(error))
            except (StoreUnavailable, Superseded):
                pass
            await asyncio.sleep(_RETRY_SECONDS)
        return Error.of(order.command.id, _UNREACHABLE)

    def on_subscribed(self) -> None:
        """Nothing to catch up on: whoever hears no reply asks again."""

    def on_message(self, message: bytes) -> None:
        """Take another worker's order, or its reply to ours."""
        match _decoder.decode(message):
            case _Reply(ticket, receipt, is_waiting) if ticket in self._awaited:
                answer, on_wait = self._awaited[ticket]
                if is_waiting:
                    on_wait()
                else:
                    settle(answer, receipt)
            # An order for an earlier lease lay waiting while we were frozen, and has been answered elsewhere.
            case _RelayedOrder(ticket, asker, lease, order) if lease == self._lease.name:

                def tell_of_delay() -> None:
                    in_background(self._publish(asker, _Reply(ticket, is_waiting=True)))

                in_background(
                    self._reply(asker, ticket, self._actors.of(order.table_id).submit(order, tell_of_delay))
                )

    async def _ask_owner(self, order: Order, on_wait: Callable[[], None]) -> Receipt:
        if order.table_id not in self._actors:
            # `Superseded` means that the table is free and we hold no lease. Its actor takes one.
            with suppress(Superseded):
                if isinstance(claim := await self._claim(order), Taken):
                    return await self._relay(order, claim.lease, on_wait)
        return await self._actors.of(order.table_id).submit(order, on_wait)

    async def _claim(self, order: Order) -> Claimed | Taken:
        return await ownership.claim(self._database, order.table_id, self._lease.name)

    async def _relay(self, order: Order, owner: str, on_wait: Callable[[], None]) -> Receipt:
        ticket, waits_left = next(self._tickets), _RELAY_WAITS

        def wait_longer() -> None:
            nonlocal waits_left
            waits_left = _RELAY_WAITS
            on_wait()

        # Owners tell from our lease when we stall, and hold their timers back.
        self._lease.need_for(_WATCHED_SECONDS)
        answer: asyncio.Future[Receipt] = asyncio.get_running_loop().create_future()
        self._awaited[ticket] = answer, wait_longer
        try:
            relayed = _RelayedOrder(ticket, self._lease.worker, owner, order)
            is_heard = await self._publish(ownership.worker_of(owner), relayed)
            # A slow owner is waited for, since asking again would only add to its load.
            while is_heard and waits_left:
                waits_left -= 1
                await asyncio.wait([answer], timeout=_RELAY_SECONDS)
                if answer.done() or await self._claim(order) != Taken(owner):
                    break
        finally:
            del self._awaited[ticket]
        return answer.result() if answer.done() else None

    async def _reply(self, asker: str, ticket: int, answer: asyncio.Future[Receipt]) -> None:
        await self._publish(asker, _Reply(ticket, await answer))

    async def _publish(self, worker: str, message: _RelayedOrder | _Reply) -> bool:
        return bool(await self._database.call("PUBLISH", keys.WORKER % worker, msgspec.json.encode(message)))
