"""Storing a result when its contest or night ends, and reading it back."""

import hashlib

import msgspec

from holecard.refusal import Refusal
from holecard.results import nights
from holecard.results.kinds import KINDS
from holecard.results.summary import Race, Summary
from holecard.store import keys
from holecard.store.commits.plan import Plan
from holecard.store.history.kept_results import add_to_result, read_result
from holecard.store.history.running_totals import read_night_span
from holecard.store.redis.database import Database
from holecard.store.tables.lookup import read_table
from holecard.table import Table
from holecard.table.formats import format_of
from holecard.table.state.step import RESULT_ID_BYTES


async def check_night_can_end(database: Database, table_id: str, now: int) -> None:
    """Refuse to end a night that has had no round, or that is over already."""
    night = await read_night_span(database, table_id)
    if not night.rounds:
        message = "No round has been played tonight, so there is no night to end."
        raise Refusal("wrong_phase", message, "no_night")
    if night.is_over(now):
        raise Refusal("wrong_phase", "The night is over already, and its result is kept.", "night_is_over")


async def sum_up_ending(database: Database, table_id: str, table: Table, now: int) -> Summary:
    """What the table's last step has ended, before that is stored."""
    assert table.result
    return await KINDS[format_of(table).result_kind].sum_up(database, table_id, table, table.result, now)


def plan_result(plan: Plan, summary: Summary, table: Table) -> None:
    """Store a result with the step that ends it."""
    plan.writes += summary.writes()
    KINDS[summary.kind].plan_end(plan, summary, table)


async def keep_lapsed_night(database: Database, table_id: str, now: int) -> None:
    """If the latest night was never ended, and has lain unplayed for long enough, store its result."""
    night = await read_night_span(database, table_id)
    if not (night.rounds and night.last_played and night.is_over(now)):
        return
    result_id = _lapsed_night_id(table_id, night.began)
    if await database.call("EXISTS", keys.RESULT % result_id):
        return

    async def sum_up() -> Summary:
        table = (await read_table(database, table_id)).table
        return await nights.sum_up(database, table_id, table, result_id, night.last_played)

    race = await nights.retrace(database, await sum_up())
    # Again, since the race takes long enough for someone in it to be deleted.
    summary = await sum_up()
    # If the next night has begun, these figures may be its own, and the table's actor has kept the result.
    if (await read_night_span(database, table_id)).began == night.began:
        with_race = ("HSET", keys.RESULT % result_id, "race", msgspec.json.encode(race))
        await database.call_all([*summary.writes(), with_race], atomic=True)


def is_night_ended_by_host(summary: Summary) -> bool:
    """Whether a result is of an `end_night`, and not of a contest or of a night that lapsed."""
    return summary.kind == "night" and summary.id != _lapsed_night_id(summary.table_id, summary.began)


def _lapsed_night_id(table_id: str, began: int) -> str:
    # The same whoever works it out, and as hard to guess as the table's private id.
    return hashlib.sha256(f"{table_id}:{began}".encode()).digest()[:RESULT_ID_BYTES].hex()


async def keep_race(database: Database, summary: Summary) -> Race:
    """Work a race out and store it, since history is not kept for good."""
    race = await KINDS[summary.kind].retrace(database, summary)
    await add_to_result(database, summary.id, "race", msgspec.json.encode(race))
    return race


async def find_result(database: Database, result_id: str) -> tuple[Summary, dict[str, bytes]]:
    """A result with all its stored parts, or `Refusal`."""
    if "summary" not in (parts := await read_result(database, result_id)):
        raise Refusal("no_such_result", "No result is kept at this address. Check the link.")
    return msgspec.json.decode(parts["summary"], type=Summary), parts
