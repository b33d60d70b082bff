"""The owner's copy of a table, which never gets ahead of Redis."""

import itertools
import logging
from collections.abc import Iterable, Sequence

import msgspec

from holecard.blackjack import Phase
from holecard.blackjack.game_events import Event
from holecard.club.attendance import ROUNDS_BETWEEN_CATCH_UPS, catch_up
from holecard.ledger.bookkeeping import is_play, plan_holdings, plan_money
from holecard.ledger.transfers import refusal_for
from holecard.live.background import in_background
from holecard.live.clock import now_ms
from holecard.live.failures import report_failure
from holecard.live.metrics import instruments
from holecard.live.own_step import OwnStep
from holecard.live.ownership.order import Order
from holecard.protocol.outgoing import Ack, Diff, Error
from holecard.protocol.patch import make_patch
from holecard.refusal import Refusal
from holecard.results.keeping import (
    check_night_can_end,
    keep_lapsed_night,
    keep_race,
    plan_result,
    sum_up_ending,
)
from holecard.store import keys
from holecard.store.codes import Codes, random_code
from holecard.store.commits.commit import (
    Blocked,
    RefusedBefore,
    Repeated,
    command_key,
    commit,
    confirm_refusal,
    refusal_key,
)
from holecard.store.commits.ownership import Claimed
from holecard.store.commits.plan import CommandSending, Plan, Write
from holecard.store.commits.table_writes import (
    Listing,
    plan_closing,
    plan_deadline,
    plan_expiry,
    plan_history,
    plan_listing,
    plan_new_invite,
)
from holecard.store.errors import StoreFault
from holecard.store.formats.table_encoding import decode_table, encode_table
from holecard.store.players.accounts import names_of
from holecard.store.players.presence import disconnected
from holecard.store.redis.database import Database
from holecard.store.retention import KEEP
from holecard.store.tables.chat import plan_chat_reload
from holecard.store.tables.club_writes import is_kept_for_good
from holecard.table import Changes, apply_command, apply_deadline, public_view, restart_clocks
from holecard.table.commands import Configure, EvenTeams, HideName, Mute, OpenContest, Remove, StartContest
from holecard.table.dealing.clock_changes import pull_times_back
from holecard.table.shuffle.shuffling import distrust_seeds
from holecard.table.state.names import check_keeps_code_secret, holds_code
from holecard.table.state.step import Step
from holecard.table.transitions import apply_together
from holecard.table.view.public_view import ViewParts

_WITH_TEXT_FOR_THE_VIEW = (Configure, Mute, Remove, HideName)

log = logging.getLogger(__name__)


class OwnedTable:
    """Applies steps and commits each. Once a method has raised, `roll_back` or claim the table again."""

    def __init__(self, database: Database, table_id: str, lease: str, claimed: Claimed) -> None:
        self._database, self._id, self.lease = database, table_id, lease
        self.seq, self._stored, self._codes = claimed.seq, claimed.state, claimed.codes
        self._new_epoch = None if claimed.trusted else claimed.epoch
        self._key = keys.TABLE % table_id
        self.table = decode_table(claimed.state)
        self._parts = ViewParts()
        self._view = public_view(self.table, self._parts)
        self._holdings, self.due_at = self.table.holdings(), self.table.due_at
        self._listing = Listing.of(self.table)
        self.last_step: OwnStep | None = None
        # As far as this owner knows.
        self._last_played = 0

    async def obey(self, order: Order, earlier: Iterable[Event] = ()) -> Ack | Error:
        """Carry a command out at most once. `earlier` tells of changes to the table that it stores too."""
        command = order.command
        try:
            try:
                check_keeps_code_secret(order.name, self._codes.code)
                if isinstance(command, _WITH_TEXT_FOR_THE_VIEW):
                    shown = command.name if isinstance(command, Configure) else command.player
                    check_keeps_code_secret(shown or "", self._codes.code)
                for team in command.teams or () if isinstance(command, OpenContest | EvenTeams) else ():
                    check_keeps_code_secret(team, self._codes.code)
                gone = await self._disconnected() if isinstance(command, OpenContest | StartContest) else ()
                names = await self._names_to_show(command.player) if isinstance(command, HideName) else None
                changes = apply_command(
                    self.table,
                    order.player,
                    order.name,
                    command,
                    now_ms(),
                    present_names=names,
                    disconnected=gone,
                )
                changes.events[:0] = earlier
                self._show_avatar(order)
                if changes.ended == "night":
                    await self._check_night_can_end()
                await self._commit(changes, [order])
            except Refusal as refusal:
                return await self._refuse(order, refusal)
        except Repeated as repeated:
            return Ack(command.id, repeated.seq)
        except RefusedBefore as refused:
            return msgspec.json.decode(refused.error, type=Error)
        return Ack(command.id, self.seq)

    async def obey_together(self, orders: list[Order]) -> list[Ack | None]:
        """Carry out distinct `CrowdCommand`s in one commit. Any that gets `None` is left for `obey`."""
        for order in orders:
            check_keeps_code_secret(order.name, self._codes.code)
        given = [(order.player, order.name, order.command) for order in orders]
        changes, allowed = apply_together(self.table, given, now_ms())
        if changes:
            taken = list(itertools.compress(orders, allowed))
            for order in taken:
                self._show_avatar(order)
            await self._commit(changes, taken)
        return [
            Ack(order.command.id, self.seq) if took else None
            for order, took in zip(orders, allowed, strict=True)
        ]

    async def expire(self) -> None:
        """Do what has fallen due."""
        await self._commit(apply_deadline(self.table, now_ms()))

    async def resume(self) -> None:
        """Give back the time that passed with no owner, and give up shoes that may have been revealed."""
        if self.table.deadline is not None or pull_times_back(self.table, now_ms()):
            await self._commit(restart_clocks(self.table, now_ms()))
            instruments.RESUMED.inc()
            log.info("Table %s goes on from round %d, %s", self._id, self.table.round, self.table.game.phase)
        if self._new_epoch is not None:
            distrust_seeds(step := Step(self.table, now_ms()))
            await self._commit(step.changes, writes=[("HSET", self._key, "doubt", self._new_epoch)])

    def is_as_left(self, claimed: Claimed) -> bool:
        """Whether a new claim finds the table just as this owner last stored it."""
        return claimed.trusted and (claimed.seq, claimed.state) == (self.seq, self._stored)

    def roll_back(self) -> None:
        """Forget a step that was not stored. If it was after all, the next commit finds us superseded."""
        self.table = decode_table(self._stored)

    async def _refuse(self, order: Order, refusal: Refusal) -> Error:
        error = Error.of(order.command.id, refusal)
        key = command_key(self._id, order.player, order.command.id)
        # A resent hit is stale only because it worked.
        await confirm_refusal(
            self._database, self._id, self.lease, self.seq, key, self._sending_of(order), error.encode()
        )
        return error

    def _sending_of(self, order: Order) -> CommandSending | None:
        if not order.sending_number:
            return None
        return CommandSending(refusal_key(self._id, order.player, order.command.id), order.sending_number)

    async def _names_to_show(self, player: str) -> dict[str, str]:
        """A player's own name, unless it would show the invite to those who may only watch."""
        names = await names_of(self._database, [player])
        return {each: name for each, name in names.items() if not holds_code(name, self._codes.code)}

    async def _disconnected(self) -> set[str]:
        return await disconnected(self._database, [seat.player for seat in self.table.people], at=self._id)

    def _show_avatar(self, order: Order) -> None:
        if order.avatar and (number := self.table.seat_of(order.player)) is not None:
            self.table.seats[number].avatar = order.avatar

    async def _check_night_can_end(self) -> None:
        try:
            await check_night_can_end(self._database, self._id, now_ms())
        except Refusal:
            self.roll_back()
            raise

    async def _keep_last_night(self, now: int) -> None:
        try:
            await keep_lapsed_night(self._database, self._id, now)
        except (StoreFault, ValueError) as error:
            # Damage to an old night must not stop the new one.
            report_failure(f"Table {self._id} cannot keep the result of its last night", error)

    async def _commit(
        self,
        changes: Changes,
        orders: Sequence[Order] = (),
        writes: Iterable[Write] = (),
    ) -> None:
        table, now = self.table, now_ms()
        ending = await sum_up_ending(self._database, self._id, table, now) if changes.ended else None
        has_play = bool(changes.movements) and is_play(changes)
        if has_play and self._last_played <= now - KEEP.night_gap_ms:
            await self._keep_last_night(now)
        view, state = public_view(table, self._parts), encode_table(table)
        holdings, listing, due_at, codes = table.holdings(), Listing.of(table), table.due_at, self._codes

        plan = Plan(key=self._key, lease=self.lease, seq=self.seq + 1)
        for order in orders:
            plan.command_keys.append(command_key(self._id, order.player, order.command.id))
            if sending := self._sending_of(order):
                plan.copies.append(sending)
        plan.writes += writes
        finished_before = table.game.phase is Phase.RESULT and not changes.played
        plan_money(plan, self._id, changes, now, next_round=table.round + finished_before)
        if ending:
            plan_result(plan, ending, table)
        plan_holdings(plan, self._id, self._holdings, holdings, now)
        plan_deadline(plan, self._id, due_at)
        if changes.played or changes.retired:
            plan_history(plan, self._id, changes)
        plan_listing(plan, self._id, self._listing, listing, now)
        if view["hidden_names"] != self._view["hidden_names"]:
            plan_chat_reload(plan, self._id)
        if changes.new_invite:
            codes = Codes(random_code(), codes.watch_code)
            plan_new_invite(plan, self._id, table, self._codes.code, codes.code, now)
        if not (listing.seated and self._listing.seated):
            is_kept = listing.seated or ending or await is_kept_for_good(self._database, self._id)
            plan_expiry(plan, self._id, codes, expires=not is_kept)
        if table.closed:
            plan_closing(plan, self._id, codes)

        diff = Diff(plan.seq, make_patch(self._view, view), changes.events).encode()
        # Before the commit, since the diff may be published before its reply is read.
        self.last_step = OwnStep(diff, plan.seq, view, table.closed)
        try:
            await commit(self._database, plan, state, diff)
        except Blocked as blocked:
            self.roll_back()
            raise refusal_for(blocked) from None
        except (Repeated, RefusedBefore):
            self.roll_back()
            raise
        if changes.played:
            instruments.ROUNDS.inc()
        if has_play:
            self._last_played = now
        if ending:
            in_background(keep_race(self._database, ending))
        if ending or (changes.played and changes.played.round % ROUNDS_BETWEEN_CATCH_UPS == 0):
            in_background(catch_up(self._database, self._id))
        self.seq, self._stored, self._view, self._holdings = plan.seq, state, view, holdings
        self._listing, self._codes, self.due_at = listing, codes, due_at
