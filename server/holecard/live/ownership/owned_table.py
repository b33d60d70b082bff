"""The owner's copy of a table, which never gets ahead of Redis."""

import logging

from holecard.live.clock import now_ms
from holecard.live.metrics import instruments
from holecard.live.ownership.order import Order
from holecard.protocol.outgoing import Ack, Diff, Error
from holecard.protocol.patch import make_patch
from holecard.refusal import Refusal
from holecard.store.codes import random_code
from holecard.store.commit import Plan, Repeated, changed_holdings, command_key, commit, confirm_refusal
from holecard.store.formats.table_encoding import decode_table, encode_table
from holecard.store.ownership import Claimed
from holecard.store.redis.database import Database
from holecard.table import Changes, apply_command, apply_deadline, public_view, restart_clocks
from holecard.table.commands import Configure, Mute
from holecard.table.names import check_keeps_code_secret
from holecard.table.view import ViewParts

log = logging.getLogger(__name__)


class OwnedTable:
    """Applies steps and commits each. Once a method has raised, throw it away and claim the table again."""

    def __init__(self, database: Database, table_id: str, lease: str, claimed: Claimed) -> None:
        self._database, self._id, self.lease = database, table_id, lease
        self._seq, self._stored, self._code = claimed.seq, claimed.state, claimed.code
        self.table = decode_table(claimed.state)
        self._parts = ViewParts()
        self._view = public_view(self.table, self._parts)
        self._holdings, self.due_at = self.table.holdings(), self.table.due_at

    async def obey(self, order: Order) -> Ack | Error:
        """Carry a command out at most once."""
        command = order.command
        key = command_key(self._id, order.player, command.id)
        try:
            try:
                check_keeps_code_secret(order.name, self._code)
                match command:
                    case Configure(name=str(shown)) | Mute(player=shown):
                        check_keeps_code_secret(shown, self._code)
                changes = apply_command(self.table, order.player, order.name, command, now_ms())
            except Refusal:
                # A resent hit is stale only because it worked.
                await confirm_refusal(self._database, self._id, self.lease, self._seq, key)
                raise
            await self._commit(changes, key)
        except Repeated as repeated:
            return Ack(command.id, repeated.seq)
        except Refusal as refusal:
            return Error(command.id, refusal.code, refusal.message)
        return Ack(command.id, self._seq)

    async def expire(self) -> None:
        """Do what has fallen due."""
        await self._commit(apply_deadline(self.table, now_ms()))

    async def resume(self) -> None:
        """Give back the time that passed with no owner."""
        if self.table.deadline is not None:
            await self._commit(restart_clocks(self.table, now_ms()))
            instruments.RESUMED.inc()
            log.info("Table %s goes on from round %d, %s", self._id, self.table.round, self.table.game.phase)

    async def _commit(self, changes: Changes, key: str | None = None) -> None:
        view, holdings, state = (
            public_view(self.table, self._parts),
            self.table.holdings(),
            encode_table(self.table),
        )
        code = random_code() if changes.new_invite else self._code
        plan = Plan(
            table=self._id,
            lease=self.lease,
            seq=self._seq + 1,
            now=now_ms(),
            name=self.table.name,
            seated=len(self.table.seats),
            listed=self.table.listed,
            movements=changes.movements,
            holdings=changed_holdings(self._holdings, holdings),
            names=changes.names,
            due_at=self.table.due_at,
            command_key=key,
            new_invite=(code, self.table.invite, self.table.members) if changes.new_invite else None,
        )
        diff = Diff(plan.seq, make_patch(self._view, view), changes.events)
        try:
            await commit(self._database, plan, state, diff.encode(), changes)
        except (Refusal, Repeated):
            self.table = decode_table(self._stored)
            raise
        if changes.played:
            instruments.ROUNDS.inc()
        self._seq, self._stored, self._view, self._holdings = plan.seq, state, view, holdings
        self._code, self.due_at = code, plan.due_at
