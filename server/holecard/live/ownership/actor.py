"""The one task that runs a table."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import ExitStack, suppress
from typing import TypeVar

from holecard.blackjack import Phase
from holecard.blackjack.game_events import Event
from holecard.live.admission.work_queue import NEWCOMER, STEP, WorkQueue, refuse
from holecard.live.audience.counting import VoteCounter
from holecard.live.clock import now_ms, steady_ms
from holecard.live.failures import explain_failure, report_failure
from holecard.live.health.lease import Lease
from holecard.live.health.rollback_watch import RollbackWatch
from holecard.live.metrics import instruments
from holecard.live.ownership.audience_moves import AudienceMoves
from holecard.live.ownership.bot_moves import ChartCells, next_bot_move
from holecard.live.ownership.inbox import Inbox, settle
from holecard.live.ownership.order import Order, Receipt
from holecard.live.ownership.owned_table import OwnedTable
from holecard.protocol.outgoing import Error
from holecard.refusal import Refusal
from holecard.store import keys
from holecard.store.commits import ownership
from holecard.store.commits.commit import RefusedBefore, Repeated
from holecard.store.commits.ownership import Superseded, TableGone, Taken
from holecard.store.errors import StoreError, StoreUnavailable
from holecard.store.formats.versions import NewerTable
from holecard.store.redis.database import Database
from holecard.store.upkeep.repairs import repair_around_table
from holecard.table import restart_clocks
from holecard.table.commands import CrowdCommand, Queue, Sit
from holecard.table.pace import pace_of
from holecard.table.view.crowd import is_large

REST_AFTER_MS = 30_000
_RETRY_SECONDS = 0.15
RETRY_BROKEN_MS = 30_000
# At a large party, commands gather for a millisecond for each so many seats.
_SEATS_A_GATHERING_MS = 4
_STOPPED = Refusal(
    "internal",
    "This table has stopped on a fault, and its chips are safe. The server's log says why.",
    "table_stopped",
)

Outcome = TypeVar("Outcome")
_Asked = tuple[Order, asyncio.Future[Receipt]]

log = logging.getLogger(__name__)


class TableActor:
    """Takes a table's commands and deadlines one at a time, for as long as it owns a table in use."""

    def __init__(
        self,
        database: Database,
        lease: Lease,
        cells: ChartCells,
        rollbacks: RollbackWatch,
        queue: WorkQueue,
        votes: VoteCounter,
        table_id: str,
    ) -> None:
        self._database, self._lease, self._cells, self._id = database, lease, cells, table_id
        self._rollbacks, self._is_current = rollbacks, False
        self._queue, self._inbox = queue, Inbox()
        self._audience = AudienceMoves(table_id, votes, cells)
        self._owned: OwnedTable | None = None
        self._woken: asyncio.Future[None] | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at = self._gathered_at = 0
        self._last_gathered: asyncio.Future[Receipt] | None = None

    def submit(self, order: Order, on_wait: Callable[[], None] = lambda: None) -> asyncio.Future[Receipt]:
        """Queue a command. `on_wait` is called every so often while the table waits for a busy worker."""
        answer: asyncio.Future[Receipt] = asyncio.get_running_loop().create_future()
        if self._queue.is_busy(NEWCOMER) and self._is_from_newcomer(order):
            answer.set_result(Error.of(order.command.id, explain_failure(refuse(NEWCOMER))))
        else:
            self._inbox.append((order, answer, on_wait))
            self.wake()
        return answer

    def wake(self) -> None:
        """Look at the inbox, the clock and the lease again."""
        if self._woken and not self._woken.done():
            self._woken.set_result(None)

    def reload(self) -> None:
        """Take the table up afresh, as after an outage."""
        if self._alarm:
            self._alarm.cancel()
        self._is_current = False
        self._ring()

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
            self._inbox.answer_all()
        return True

    def _refuse_all(self, refusal: Refusal) -> None:
        self._inbox.answer_all(lambda order: Error.of(order.command.id, refusal))

    def _is_from_newcomer(self, order: Order) -> bool:
        command = order.command
        # A seat that is held for someone in the queue would lapse while they were turned away.
        queue = self._owned.table.queue if self._owned else []
        joins = isinstance(command, Sit) or (isinstance(command, Queue) and command.waiting)
        return joins and all(waiting.player != order.player for waiting in queue)

    async def _set_aside(self) -> None:
        # Viewers are told too, since a deadline that fails has no command to answer.
        notice, retry_at = Error.of(None, _STOPPED).encode(), now_ms() + RETRY_BROKEN_MS
        with suppress(StoreError):
            await self._database.call("PUBLISH", keys.TABLE % self._id, notice)
            await ownership.release(self._database, self._id, self._lease.name, not_before=retry_at)

    async def _own_for_a_while(self) -> bool:
        try:
            with ExitStack() as letting_go:
                async with self._queue.turn(STEP, on_long_wait=self._inbox.tell_of_delay):
                    lease, self._is_current = await self._lease.hold(), True
                    claim = await ownership.claim(self._database, self._id, lease)
                    if isinstance(claim, Taken):
                        return False
                    await self._rollbacks.check(self._id, claim)
                    owned = self._owned = OwnedTable(self._database, self._id, lease, claim)
                    letting_go.callback(lambda: self._rollbacks.remember(self._id, claim.epoch, owned.seq))
                    await self._take_own_step(owned, owned.resume())
                await self._serve(owned)
            await ownership.release(self._database, self._id, owned.lease)
        except (Superseded, StoreUnavailable) as error:
            # A lost reply does not mean a lost commit, so reload before deciding anything.
            log.debug("Table %s reloads: %r", self._id, error)
            self._inbox.answer_all()
            await asyncio.sleep(_RETRY_SECONDS)
            return True
        return bool(self._inbox)

    async def _take_own_step(self, owned: OwnedTable, step: Awaitable[Outcome]) -> Outcome:
        """Take a step that nobody asked for, and whose failure stops the table."""
        try:
            return await step
        except (Superseded, StoreUnavailable):
            raise
        except Exception:
            await self._reload_if_repaired(owned)
            raise

    async def _reload_if_repaired(self, owned: OwnedTable, *askers: str) -> None:
        """After a step has failed, raise `Superseded` if it is now worth taking again."""
        owned.roll_back()
        players = {*askers, *(seat.player for seat in owned.table.seats.values())}
        if await repair_around_table(self._database, self._id, players):
            raise Superseded

    async def _serve(self, owned: OwnedTable) -> None:
        rest_at = now_ms() + REST_AFTER_MS
        self._audience.start_from(owned.table)
        while self._is_current:
            if self._inbox and is_large(owned.table):
                await self._gather(owned)
            now = now_ms()
            # Before the inbox, which at a party may never be empty.
            if isinstance(vote := self._audience.next_move(owned.table, now, self.wake), Order):
                await self._play_for_bot(owned, vote, now)
                continue
            due_at = None if self._inbox else self._due_at(owned, now)
            wake_at = min(filter(None, (due_at, vote)), default=None)
            if self._inbox or owned.lease != self._lease.name or (due_at is not None and due_at <= now):
                rest_at = now + REST_AFTER_MS if self._inbox else rest_at
                async with self._queue.turn(STEP, on_long_wait=self._inbox.tell_of_delay):
                    await self._take_step(owned)
            elif (move := next_bot_move(self._id, owned.table, self._cells, now)) is not None:
                await self._play_for_bot(owned, move, wake_at)
            elif now < rest_at:
                await self._sleep_until(min(rest_at, wake_at or rest_at))
            elif owned.table.deadline is not None or vote:
                await self._sleep_until(wake_at or now)
            else:
                return
        raise Superseded

    async def _gather(self, owned: OwnedTable) -> None:
        """Let commands collect, so that a crowd takes few steps a second. Each is a frame to every socket."""
        is_backlog = self._last_gathered is not None and not self._last_gathered.done()
        if not is_backlog and isinstance(self._inbox[0][0].command, CrowdCommand):
            wait_ms = self._gathered_at + len(owned.table.seats) // _SEATS_A_GATHERING_MS - steady_ms()
            await asyncio.sleep(max(0, wait_ms) / 1000)
            self._gathered_at, self._last_gathered = steady_ms(), self._inbox[-1][1]

    def _due_at(self, owned: OwnedTable, now: int) -> int | None:
        if owned.due_at is None or owned.due_at > now:
            return owned.due_at
        table, deadline = owned.table, owned.table.deadline
        if (counted_by := self._audience.counted_by(table, now)) > now:
            return counted_by
        if deadline is None or deadline > now or table.game.phase is Phase.RESULT:
            return owned.due_at
        # A bet or turn timer has run out. One step ends all that have, so the last of them counts.
        turns = [
            seat.turn.deadline for seat in table.seats.values() if seat.turn and seat.turn.deadline <= now
        ]
        timer_ms = max(table.timers.bet_ms(), table.timers.turn_ms(len(table.game.drawn)))
        return max(turns, default=deadline) + self._queue.load.grace_ms(timer_ms)

    def _is_due(self, owned: OwnedTable) -> bool:
        due_at = self._due_at(owned, now := now_ms())
        return due_at is not None and due_at <= now

    async def _take_step(self, owned: OwnedTable) -> None:
        # Decided only now, since much may have happened during the wait in the queue.
        if not self._is_current:
            return
        if owned.lease != (lease := await self._lease.hold()):
            await self._claim_again(owned, lease)
        elif self._inbox and not self._is_due(owned):
            await self._answer_some(owned)
        # Such as a result timer of 0, which should not send the table to the back of the queue.
        if self._is_due(owned):
            await self._expire(owned)

    async def _expire(self, owned: OwnedTable) -> None:
        if owned.table.game.phase is not Phase.RESULT:
            # A move that has arrived is in time, however long it has waited for us.
            waiting = len(self._inbox)
            while waiting > 0:
                waiting -= await self._answer_some(owned)
        if self._is_due(owned):
            await self._take_own_step(owned, owned.expire())

    async def _claim_again(self, owned: OwnedTable, lease: str) -> None:
        """Go on under a new lease with the table in memory. Reloading all of them would cost seconds."""
        claim = await ownership.claim(self._database, self._id, lease)
        if isinstance(claim, Taken) or not owned.is_as_left(claim):
            raise Superseded
        owned.lease, table = lease, owned.table
        if self._inbox and table.deadline is not None and table.game.phase is not Phase.RESULT:
            # The lost time is given back in the commit of the next command, if it makes one.
            await self._answer_next(owned, restart_clocks(table, now_ms()).events)
            if owned.seq > claim.seq:
                instruments.RESUMED.inc()
                return
            owned.roll_back()
        await self._take_own_step(owned, owned.resume())

    async def _play_for_bot(self, owned: OwnedTable, move: Order | int, due_at: int | None) -> None:
        if isinstance(move, int):
            await self._sleep_until(min(move, due_at or move))
            return
        async with self._queue.turn(STEP, on_long_wait=self._inbox.tell_of_delay):
            answer = await self._take_own_step(owned, owned.obey(move))
        if isinstance(answer, Error) and not self._inbox:
            # Its turn will time out. Asking again at once would spin.
            log.warning("Table %s refused a bot's move: %s", self._id, answer.code)
            await self._sleep_until(due_at or now_ms())

    async def _answer_some(self, owned: OwnedTable) -> int:
        """Answer the next order or, at a party, all that can share a step. Returns how many."""
        crowd = await self._answer_crowd(owned) if pace_of(owned.table).shares_steps else 1
        for _ in range(crowd):
            await self._answer_next(owned)
        return crowd

    async def _answer_crowd(self, owned: OwnedTable) -> int:
        """Store the waiting bets and moves as one step, and return how many of the inbox that covers."""
        crowd: dict[tuple[str, str], _Asked] = {}
        for order, answer, _ in self._inbox:
            asking = order.player, order.command.id
            if answer.done() or asking in crowd or not isinstance(order.command, CrowdCommand):
                break
            crowd[asking] = order, answer
        await self._answer_together(owned, list(crowd.values()))
        return max(1, len(crowd))

    async def _answer_together(self, owned: OwnedTable, crowd: list[_Asked]) -> None:
        """A step that fails is tried again in halves. A command that is left alone stays unanswered."""
        if len(crowd) < 2:
            return
        orders = [order for order, _ in crowd]
        try:
            _settle_each(crowd, receipts := await owned.obey_together(orders))
        except (Superseded, StoreUnavailable):
            raise
        except Exception as error:
            if not isinstance(error, Refusal | Repeated | RefusedBefore):
                report_failure(f"Table {self._id} failed on {len(crowd)} commands together", error)
            owned.roll_back()
            if isinstance(error, Repeated):
                # After a restart, a whole room may send again what is stored.
                _settle_each(crowd, await owned.stored_before(orders))
            rest = [(order, answer) for order, answer in crowd if not answer.done()]
            await self._answer_together(owned, rest[: len(rest) // 2])
            await self._answer_together(owned, rest[len(rest) // 2 :])
        else:
            await self._answer_together(owned, crowd[len(receipts) :])

    async def _answer_next(self, owned: OwnedTable, earlier: Sequence[Event] = ()) -> None:
        order, answer, _ = self._inbox[0]
        if not answer.done():
            try:
                result = await owned.obey(order, earlier)
            except (Superseded, StoreUnavailable):
                raise
            except Exception as error:
                # One damaged account, or one command that trips a bug, must not stop the others' play.
                await self._reload_if_repaired(owned, order.player)
                report_failure(f"Table {self._id} failed on a {type(order.command).__name__} command", error)
                result = Error.of(order.command.id, explain_failure(error))
            settle(answer, result)
        self._inbox.popleft()

    def _sleep_until(self, moment: int) -> Awaitable[None]:
        # An earlier alarm stays: waking once too soon is cheaper than a timer for each command.
        if self._alarm is None or moment < self._alarm_at:
            if self._alarm:
                self._alarm.cancel()
            self._alarm = asyncio.get_running_loop().call_later((moment - now_ms() + 1) / 1000, self._ring)
            self._alarm_at = moment
        self._woken = asyncio.get_running_loop().create_future()
        return self._woken

    def _ring(self) -> None:
        self._alarm = None
        self.wake()


def _settle_each(crowd: list[_Asked], receipts: Sequence[Receipt]) -> None:
    for (_, answer), receipt in zip(crowd, receipts, strict=False):
        if receipt:
            settle(answer, receipt)
