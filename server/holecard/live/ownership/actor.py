"""The one task that runs a table."""

import asyncio
import logging
from collections import deque
from contextlib import suppress

from holecard.live.clock import now_ms
from holecard.live.failures import explain_failure, report_failure
from holecard.live.ownership.bot_moves import ChartCells, next_bot_move
from holecard.live.ownership.lease import Lease
from holecard.live.ownership.order import Order, Receipt
from holecard.live.ownership.owned_table import OwnedTable
from holecard.protocol.outgoing import Error
from holecard.refusal import Refusal
from holecard.store import keys, ownership
from holecard.store.errors import StoreError, StoreUnavailable
from holecard.store.formats.versions import NewerTable
from holecard.store.ownership import Superseded, TableGone, Taken
from holecard.store.redis.database import Database
from holecard.table.commands import CrowdCommand

REST_AFTER_MS = 30_000
_RETRY_SECONDS = 0.15
RETRY_BROKEN_MS = 30_000
_STOPPED = Refusal(
    "internal",
    "This table has stopped on a fault, and its chips are safe. The server's log says why.",
    "table_stopped",
)

log = logging.getLogger(__name__)


class TableActor:
    """Takes a table's commands and deadlines one at a time, for as long as it owns a table in use."""

    def __init__(self, database: Database, lease: Lease, cells: ChartCells, table_id: str) -> None:
        self._database, self._lease, self._cells, self._id = database, lease, cells, table_id
        self._inbox: deque[tuple[Order, asyncio.Future[Receipt]]] = deque()
        self._woken = asyncio.Event()
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at = 0

    def submit(self, order: Order) -> asyncio.Future[Receipt]:
        """Queue a command. It is answered, or left unanswered as soon as the actor is in doubt."""
        answer: asyncio.Future[Receipt] = asyncio.get_running_loop().create_future()
        self._inbox.append((order, answer))
        self.wake()
        return answer

    def wake(self) -> None:
        """Look at the inbox, the clock and the lease again."""
        self._woken.set()

    async def run(self) -> bool:
        """Return when the table is at rest, another worker's, gone or broken. `False` means broken."""
        try:
            while await self._own_for_a_while():
                pass
        except TableGone as error:
            self._refuse_all(explain_failure(error))
        except NewerTable as error:
            report_failure(f"Table {self._id} is left to a later Holecard", error)
            self._refuse_all(explain_failure(error))
            return False
        except Exception as error:
            report_failure(f"Table {self._id} cannot go on, and is left as last stored", error)
            await self._set_aside()
            self._refuse_all(_STOPPED)
            return False
        finally:
            if self._alarm:
                self._alarm.cancel()
            self._leave_unanswered()
        return True

    async def _set_aside(self) -> None:
        # Viewers are told too, since a deadline that fails has no command to answer.
        notice, retry_at = Error.of(None, _STOPPED).encode(), now_ms() + RETRY_BROKEN_MS
        with suppress(StoreError):
            await self._database.call("PUBLISH", keys.TABLE % self._id, notice)
            await ownership.release(self._database, self._id, self._lease.name, not_before=retry_at)

    async def _own_for_a_while(self) -> bool:
        lease = self._lease.name
        try:
            claim = await ownership.claim(self._database, self._id, lease)
            if isinstance(claim, Taken):
                return False
            owned = OwnedTable(self._database, self._id, lease, claim)
            await owned.resume()
            await self._serve(owned)
            await ownership.release(self._database, self._id, lease)
        except (Superseded, StoreUnavailable) as doubt:
            # A lost reply does not mean a lost commit, so reload before deciding anything.
            log.debug("Table %s reloads: %r", self._id, doubt)
            self._leave_unanswered()
            await asyncio.sleep(_RETRY_SECONDS)
            return True
        return bool(self._inbox)

    async def _serve(self, owned: OwnedTable) -> None:
        rest_at = now_ms() + REST_AFTER_MS
        while owned.lease == self._lease.name:
            now, due_at = now_ms(), owned.due_at
            if due_at is not None and due_at <= now:
                await owned.expire()
            elif self._inbox:
                crowd = await self._answer_crowd(owned) if owned.table.is_party else 1
                for _ in range(crowd):
                    await self._answer_next(owned)
                rest_at = now + REST_AFTER_MS
            elif (move := next_bot_move(self._id, owned.table, self._cells, now)) is not None:
                await self._play_for_bot(owned, move)
            elif now < rest_at:
                await self._sleep_until(min(rest_at, due_at or rest_at))
            elif owned.table.deadline is not None:
                await self._sleep_until(due_at or now)
            else:
                return
        raise Superseded

    async def _play_for_bot(self, owned: OwnedTable, move: Order | int) -> None:
        if isinstance(move, int):
            await self._sleep_until(min(move, owned.due_at or move))
        elif isinstance(answer := await owned.obey(move), Error):
            # Its turn will time out. Asking again at once would spin.
            log.warning("Table %s refused a bot's move: %s", self._id, answer.code)
            await self._sleep_until(owned.due_at or now_ms())

    async def _answer_crowd(self, owned: OwnedTable) -> int:
        """Store the waiting bets and moves as one step, and return how many of the inbox that covers.

        One by one, each would cost a view of a hundred seats and a frame to a hundred sockets.
        """
        crowd: dict[tuple[str, str], tuple[Order, asyncio.Future[Receipt]]] = {}
        for order, answer in self._inbox:
            asking = order.player, order.command.id
            if answer.done() or asking in crowd or not isinstance(order.command, CrowdCommand):
                break
            crowd[asking] = order, answer
        if len(crowd) < 2:
            return 1
        try:
            acks = await owned.obey_together([order for order, _ in crowd.values()])
        except (Superseded, StoreUnavailable):
            raise
        except Exception:
            # Taken one by one, whichever is a repeat or at fault gets its own answer.
            owned.roll_back()
        else:
            for (_, answer), ack in zip(crowd.values(), acks, strict=True):
                if ack:
                    _settle(answer, ack)
        return len(crowd)

    async def _answer_next(self, owned: OwnedTable) -> None:
        order, answer = self._inbox[0]
        if not answer.done():
            try:
                result = await owned.obey(order)
            except (Superseded, StoreUnavailable):
                raise
            except Exception as error:
                # One damaged account, or one command that trips a bug, must not stop the others' play.
                report_failure(f"Table {self._id} failed on a {type(order.command).__name__} command", error)
                owned.roll_back()
                result = Error.of(order.command.id, explain_failure(error))
            _settle(answer, result)
        self._inbox.popleft()

    async def _sleep_until(self, moment: int) -> None:
        # An earlier alarm stays: waking once too soon is cheaper than a timer for each command.
        if self._alarm is None or moment < self._alarm_at:
            if self._alarm:
                self._alarm.cancel()
            self._alarm = asyncio.get_running_loop().call_later((moment - now_ms() + 1) / 1000, self._ring)
            self._alarm_at = moment
        self._woken.clear()
        await self._woken.wait()

    def _ring(self) -> None:
        self._alarm = None
        self._woken.set()

    def _refuse_all(self, refusal: Refusal) -> None:
        for order, answer in self._inbox:
            _settle(answer, Error.of(order.command.id, refusal))

    def _leave_unanswered(self) -> None:
        while self._inbox:
            _settle(self._inbox.popleft()[1], None)


def _settle(answer: asyncio.Future[Receipt], result: Receipt) -> None:
    if not answer.done():
        answer.set_result(result)
