"""Deleting a player or a table while play goes on. Each table's own actor does its part."""

import asyncio
import secrets
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager, suppress

from holecard.club.forgetting import remove_from_club
from holecard.live.background import in_background
from holecard.live.clock import now_ms
from holecard.live.failures import report_failure
from holecard.live.ownership.order import Order
from holecard.live.ownership.router import Router
from holecard.protocol.outgoing import Error
from holecard.refusal import Refusal
from holecard.results.forgetting import remove_from_result, remove_table_name
from holecard.store.commits.ownership import TableGone
from holecard.store.errors import StoreFault, StoreUnavailable, skipping_damage
from holecard.store.history.running_totals import read_names
from holecard.store.players.accounts import names_of, tables_known_at
from holecard.store.players.tokens import empty_account
from holecard.store.redis.database import Database
from holecard.store.retention import KEEP
from holecard.store.tables.chat import remove_lines
from holecard.store.tables.lookup import drop_closed_table, read_table
from holecard.store.upkeep import name_removal
from holecard.store.upkeep.purge import awaiting_purge, purge
from holecard.table.commands import CloseTable, Forget, ServerCommand
from holecard.table.room.table_naming import seems_named_after
from holecard.table.state.names import DELETED_NAME


class Deletions:
    """Every step may be taken twice, so a deletion that was cut off is simply done again."""

    def __init__(self, database: Database, router: Router) -> None:
        self._database, self._router = database, router
        # Each searches the whole store, which must not crowd play out.
        self._one_at_a_time = asyncio.Lock()
        # So that of a crowd who wait for one rewrite, only one asks Redis how it is going.
        self._purging = asyncio.Lock()

    async def close_table(self, table_id: str, player: str | None) -> None:
        """Close a table for its owner or, with no `player`, for whoever runs the server. Raises `Refusal`."""
        await self._ask(table_id, player or "", CloseTable(secrets.token_hex(16), by_server=player is None))
        with suppress(StoreUnavailable):
            await drop_closed_table(self._database, table_id)
        if player is None:
            await self._purge(table_id)
        else:
            # Rewrites are seconds apart, and an owner has no use for the wait.
            in_background(self._purge(table_id))

    async def begin(self, player: str) -> None:
        """Lock a player out for good. From here on, any worker will see the deletion through."""
        await empty_account(self._database, player, now_ms())

    async def finish(self, player: str) -> list[str]:
        """Take the name out of everything, and off the disk. Returns what is left for a later try."""
        async with self._one_at_a_time:
            name = (await name_removal.unfinished_deletions(self._database)).get(player)
            if name is not None and (missed := await self._remove_everywhere(player, {name})):
                return missed
            await name_removal.end_deletion(self._database, player)
        # For that long, a worker may still serve what it read before.
        await asyncio.gather(asyncio.sleep(KEEP.shared_read_ms / 1000), self._purge(player))
        return []

    async def resume(self) -> None:
        """Finish the deletions that were cut off."""
        with _reporting("Unfinished deletions cannot be listed"):
            for player in await name_removal.unfinished_deletions(self._database):
                with _reporting(f"Player {player} is not yet deleted"):
                    await self.finish(player)
        with _reporting("What was deleted is still on the disk"):
            for deleted_id in await awaiting_purge(self._database):
                await self._purge(deleted_id)

    async def _purge(self, deleted_id: str) -> None:
        async with self._purging:
            await purge(self._database, deleted_id)

    async def _remove_everywhere(self, player: str, names: set[str]) -> list[str]:
        missed: list[str] = []

        async def attempt(what: str, work: Awaitable[None]) -> None:
            # One damaged table must not keep the name in all the others.
            try:
                await work
            except (StoreFault, Refusal, ValueError, LookupError, TypeError) as error:
                if isinstance(error, Refusal) and error.code == "unavailable":
                    raise StoreUnavailable(error.message) from None
                missed.append(what)
                report_failure(f"Player {player} is not yet deleted from {what}", StoreFault(str(error)))

        # Where they sit comes first, since others there may be waiting for their move.
        known_at: list[str] = []
        with skipping_damage(f"The tables of player {player}", self._database.on_damage):
            known_at = await tables_known_at(self._database, player)
        for table_id in known_at:
            await attempt(f"table {table_id}", self._forget_at(table_id, player, names))
        elsewhere = set(await name_removal.mentioning(self._database, player, "table")).difference(known_at)
        for table_id in elsewhere:
            await attempt(f"table {table_id}", self._forget_at(table_id, player, names))
        for table_id in (*known_at, *elsewhere):
            await attempt(f"table {table_id}", remove_lines(self._database, table_id, player))
            await attempt(
                f"table {table_id}", name_removal.remove_from_history(self._database, table_id, player)
            )
            await attempt(f"table {table_id}", self._forget_in_club(table_id, player))
        # After the tables, which can store no more results with the name.
        for result_id in await name_removal.mentioning(self._database, player, "result"):
            await attempt(f"result {result_id}", remove_from_result(self._database, result_id, player, names))
        return list(dict.fromkeys(missed))

    async def _forget_at(self, table_id: str, player: str, names: set[str]) -> None:
        with suppress(TableGone):
            if table_name := await self._old_name_to_drop(table_id, player, names):
                # First, since a second run would no longer know the name.
                await remove_table_name(self._database, table_id, table_name)
            await self._ask(table_id, player, Forget(secrets.token_hex(16), table_name))

    async def _forget_in_club(self, table_id: str, player: str) -> None:
        """Those who were merged into them lose their names at this table, and keep their accounts."""
        database = self._database
        with suppress(TableGone):
            for merged in await remove_from_club(database, table_id, player):
                await self._forget_at(table_id, merged, names := set[str]())
                await remove_lines(database, table_id, merged)
                await name_removal.remove_from_history(database, table_id, merged)
                for result_id in await name_removal.results_mentioning(database, table_id, merged):
                    await remove_from_result(database, result_id, merged, names)

    async def _old_name_to_drop(self, table_id: str, player: str, names: set[str]) -> str | None:
        """A table's name, if it seems theirs and the table has no `named_after`. It adds to `names`."""
        table = (await read_table(self._database, table_id)).table
        if table.named_after is not None:
            return None
        names |= await name_removal.names_in_history(self._database, table_id, player)
        names.update((await read_names(self._database, table_id, [player])).values())
        owners = (await names_of(self._database, [table.owner])).values()
        is_theirs = seems_named_after(table.name, names.difference(owners), is_owner=table.owner == player)
        return table.name if is_theirs else None

    async def _ask(self, table_id: str, player: str, command: ServerCommand) -> None:
        answer = await self._router.ask(Order(table_id, player, DELETED_NAME, command))
        if isinstance(answer, Error) and answer.code != "no_such_table":
            raise Refusal(answer.code, answer.message, answer.key, **answer.params)


@contextmanager
def _reporting(what: str) -> Iterator[None]:
    # Whatever goes wrong with one deletion, the others are still to be finished.
    try:
        yield
    except StoreUnavailable:
        pass
    except Exception as error:
        report_failure(what, error)
