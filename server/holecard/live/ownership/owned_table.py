"""The owner's copy of a table, which never gets ahead of Redis."""

import asyncio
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
from holecard.live.ownership.order import Order
from holecard.protocol.live_view import LiveView
from holecard.protocol.outgoing import Ack, Diff, Error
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
from holecard.store.formats.table_encoding import changed_fields, decode_table
from holecard.store.players.accounts import names_of
from holecard.store.players.presence import disconnected
from holecard.store.redis.database import Database
from holecard.store.retention import KEEP
from holecard.store.tables.chat import plan_chat_reload
from holecard.store.tables.club_writes import is_kept_for_good
from holecard.table import Changes, Holding, apply_command, apply_deadline, restart_clocks
from holecard.table.commands import Configure, EvenTeams, HideName, Mute, OpenContest, Remove, StartContest
from holecard.table.dealing.clock_changes import pull_times_back
from holecard.table.room.avatars import give_to_newcomers, show_picked
from holecard.table.shuffle.shuffling import distrust_seeds
from holecard.table.state.changes import Touched
from holecard.table.state.names import check_keeps_code_secret, holds_code
from holecard.table.state.step import Step
from holecard.table.transitions import apply_together

_WITH_TEXT_FOR_THE_VIEW = (Configure, Mute, Remove, HideName)

log = logging.getLogger(__name__)


class OwnedTable:
    """Applies steps and commits each. Once a method has raised, `roll_back` or claim the table again."""

    def __init__(self, database: Database, table_id: str, lease: str, claimed: Claimed) -> None:
        self._database, self._id, self.lease = database, table_id, lease
        self.seq, self._stored, self._codes = claimed.seq, claimed.fields, claimed.codes
        self._new_epoch = None if claimed.trusted else claimed.epoch
        self._key = keys.TABLE % table_id
        self.roll_back()
        self._holdings, self.due_at = self.table.holdings(), self.table.due_at
        self._listing = Listing.of(self.table)
        # Its first commit stores every field anew, since it may have been found in an earlier format.
        self._first_seq = claimed.seq + 1
        # As far as this owner knows.
        self._last_played = 0

    async def obey(self, order: Order, earlier: Sequence[Event] = ()) -> Ack | Error:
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
                if earlier:
                    changes.events[:0], changes.touched = earlier, None
                self._show_avatar(order, changes)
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

    async def obey_together(self, orders: list[Order]) -> list[Ack | Error]:
        """Carry out the first of these distinct `CrowdCommand`s, as many as can share one commit."""
        for order in orders:
            check_keeps_code_secret(order.name, self._codes.code)
        given = [(order.player, order.name, order.command) for order in orders]
        changes, refusals = apply_together(self.table, given, now_ms())
        tried = list(zip(orders, refusals, strict=False))
        if changes:
            taken = [order for order, refusal in tried if refusal is None]
            for order in taken:
                self._show_avatar(order, changes)
            await self._commit(changes, taken)
        refusing = [self._refuse(order, refusal) for order, refusal in tried if refusal]
        errors = iter(await asyncio.gather(*refusing))
        return [next(errors) if refusal else Ack(order.command.id, self.seq) for order, refusal in tried]

    async def stored_before(self, orders: list[Order]) -> list[Ack | None]:
        """The ack of each of these commands that is stored already."""
        command_keys = [command_key(self._id, order.player, order.command.id) for order in orders]
        found = zip(orders, await self._database.call("MGET", *command_keys), strict=True)
        return [Ack(order.command.id, int(seq)) if seq and seq.isdigit() else None for order, seq in found]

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
        return claimed.trusted and (claimed.seq, claimed.fields) == (self.seq, self._stored)

    def roll_back(self) -> None:
        """Forget a step that was not stored. If it was after all, the next commit finds us superseded."""
        self.table = decode_table(self._stored)
        self._view = LiveView(self.table)

    async def _refuse(self, order: Order, refusal: Refusal) -> Ack | Error:
        error = Error.of(order.command.id, refusal)
        key = command_key(self._id, order.player, order.command.id)
        try:
            await confirm_refusal(
                self._database, self._id, self.lease, self.seq, key, self._sending_of(order), error.encode()
            )
        except Repeated as repeated:
            # A resent hit is stale only because it worked.
            return Ack(order.command.id, repeated.seq)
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

    def _show_avatar(self, order: Order, changes: Changes) -> None:
        if order.avatar:
            show_picked(self.table, changes, order.player, order.avatar)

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
        give_to_newcomers(table, changes)
        ending = await sum_up_ending(self._database, self._id, table, now) if changes.ended else None
        has_play = bool(changes.movements) and is_play(changes)
        if has_play and self._last_played <= now - KEEP.night_gap_ms:
            await self._keep_last_night(now)
        touched = None if self.seq + 1 == self._first_seq else changes.touched
        held_before, held = self._holdings_around(touched)
        listing, due_at, codes = Listing.of(table), table.due_at, self._codes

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
        plan_holdings(plan, self._id, held_before, held, now)
        plan_deadline(plan, self._id, due_at)
        if changes.played or changes.retired:
            plan_history(plan, self._id, changes)
        plan_listing(plan, self._id, self._listing, listing, now)
        if table.hidden_names != self._view.whole["hidden_names"]:
            plan_chat_reload(plan, self._id)
        if changes.new_invite:
            codes = Codes(random_code(), codes.watch_code)
            plan_new_invite(plan, self._id, table, self._codes.code, codes.code, now)
        if not (listing.seated and self._listing.seated):
            is_kept = listing.seated or ending or await is_kept_for_good(self._database, self._id)
            plan_expiry(plan, self._id, codes, expires=not is_kept)
        if table.closed:
            plan_closing(plan, self._id, codes)

        diff = Diff(plan.seq, self._view.follow(table, touched), changes.events).encode()
        fields = changed_fields(self._stored, table, touched)
        try:
            await commit(self._database, plan, fields, diff)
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
        self.seq, self._listing, self._codes, self.due_at = plan.seq, listing, codes, due_at
        for name, value in fields.items():
            if value:
                self._stored[name] = value
            else:
                del self._stored[name]
        for player in held_before.keys() - held.keys():
            del self._holdings[player]
        self._holdings |= held

    def _holdings_around(self, touched: Touched | None) -> tuple[dict[str, Holding], dict[str, Holding]]:
        """What was held in a step's seats before it, and what is now."""
        if touched is None:
            return self._holdings, self.table.holdings()
        seats = self._view.whole["seats"]
        players = [seats[number]["player"] for number in touched.seats if seats[number]]
        held = self.table.holdings(self.table.seats.keys() & touched.seats)
        return {player: self._holdings[player] for player in players}, held
