"""Who played on which night, in which rounds, and with what finish.

It is taken from a table's stored rounds and results, some at a time, so it adds nothing to a commit.
It outlasts the rounds, of which only the latest are kept.
"""

from bisect import bisect_left
from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import Annotated, TypeVar

import msgspec

from holecard.results.keeping import is_night_ended_by_host
from holecard.results.season import ResultSeasons, places_for_points, read_summary
from holecard.results.summary import Summary
from holecard.store import keys
from holecard.store.batches import in_batches
from holecard.store.commits.ownership import TableGone
from holecard.store.commits.plan import Write
from holecard.store.errors import skipping_damage
from holecard.store.history.kept_results import result_ids
from holecard.store.history.past_rounds import each_page, read_kept, readable_rounds
from holecard.store.history.running_totals import read_ledgers
from holecard.store.redis.connections import pairs
from holecard.store.redis.database import Database
from holecard.store.retention import KEEP
from holecard.store.tables.club_writes import write_club
from holecard.store.tables.merges import Merges
from holecard.table.movers import mover_of

# An actor catches up after so many rounds, which leaves a reader few to read.
ROUNDS_BETWEEN_CATCH_UPS = 50
_PLAYERS_A_BATCH = 500

Stored = TypeVar("Stored")


class Attendance(msgspec.Struct):
    """When a player last played, and a bit for each of the table's nights on which they did, in hex."""

    last_played: int = 0
    nights: Annotated[str, msgspec.Meta(pattern="^[0-9a-f]+$")] = "0"


class Career(msgspec.Struct):
    """The first and last of each unbroken run of a player's rounds, and their place by contest."""

    runs: list[tuple[int, int]] = []
    places: dict[str, int] = {}


class Progress(msgspec.Struct):
    """How far the rounds have been read, and each listed result's season, or 0, oldest first."""

    round: int = 0
    nights: int = 0
    last_played: int = 0
    seasons: dict[str, int] = {}
    # When the host has ended a night since `last_played`, earliest first.
    night_ends: list[int] = []

    def is_night_over(self, now: int) -> bool:
        """Whether a round played `now` would begin another night."""
        has_ended = bool(self.night_ends) and self.night_ends[0] < now
        return has_ended or self.last_played <= now - KEEP.night_gap_ms

    def is_first_night(self, now: int) -> bool:
        """True until one night is over."""
        return self.nights + self.is_night_over(now) < 2

    def note_round(self, at: int) -> None:
        """Move on to a round, and to its night."""
        self.nights += self.is_night_over(at)
        self.last_played = at
        del self.night_ends[: bisect_left(self.night_ends, at)]


class _SeatTaken(msgspec.Struct):
    player: str


class _AttendedRound(msgspec.Struct):
    round: int
    at: int
    seats: list[_SeatTaken]


_decode_round = msgspec.json.Decoder(_AttendedRound).decode


def count_nights(attendances: Iterable[Attendance]) -> int:
    """The nights on which any of these played."""
    nights = 0
    for each in attendances:
        nights |= int(each.nights, 16)
    return nights.bit_count()


async def read_attendances(
    database: Database, table_id: str, players: Collection[str] | None = None
) -> dict[str, Attendance]:
    """Those of these players, or of everyone, as of the last catching up."""
    return await _read_by_player(database, keys.REGULARS % table_id, players, Attendance)


async def read_careers(database: Database, table_id: str, players: Collection[str]) -> dict[str, Career]:
    """Those of these players, as of the last catching up."""
    return await _read_by_player(database, keys.CAREERS % table_id, players, Career)


async def catch_up(database: Database, table_id: str) -> Progress:
    """Take in the rounds and results that are new. Any number of workers may do so at once."""
    progress = Progress()
    with suppress(TableGone), skipping_damage(f"The regulars of table {table_id}", database.on_damage):
        while True:
            stored, progress = await database.call("HGET", keys.CLUB % table_id, "progress"), Progress()
            with skipping_damage(f"The progress in {keys.CLUB % table_id}", database.on_damage):
                progress = msgspec.json.decode(stored or b"{}", type=Progress)
            writes = await _CatchingUp(database, table_id, progress).read_on()
            if not writes or await write_club(database, table_id, writes, unchanged={"progress": stored}):
                break
    return progress


class _CatchingUp:
    """Moves a `Progress` on, and gathers what changes with it."""

    def __init__(self, database: Database, table_id: str, progress: Progress) -> None:
        self._database, self._table_id, self._progress = database, table_id, progress
        self._attendances: dict[str, Attendance] = {}
        self._careers: dict[str, Career] = {}
        self._seasons = ResultSeasons(database, table_id)

    async def read_on(self) -> list[Write]:
        database, table_id, progress = self._database, self._table_id, self._progress
        # In this order, so that no round is read without the end of the night before it.
        kept, listed = await read_kept(database, table_id), await result_ids(database, table_id)
        if kept.last <= progress.round and progress.seasons.keys() == set(listed):
            return []
        progress.seasons = {each: progress.seasons.get(each, -1) for each in listed}
        for result_id in [each for each, season in progress.seasons.items() if season < 0]:
            progress.seasons[result_id] = 0
            with skipping_damage(f"Result {result_id}", database.on_damage):
                if summary := await read_summary(database, result_id):
                    await self._note_result(summary, kept.first)
        async for page in each_page(database, table_id, progress.round + 1, kept.last):
            for played in readable_rounds(database, table_id, page, _decode_round):
                await self._note_play([seat.player for seat in played.seats], played.at, played.round)
        if progress.round + 1 < kept.first:
            await self._note_those_only_in_the_ledger()
        progress.round = max(progress.round, kept.last)
        return await self._writes()

    async def _note_result(self, summary: Summary, first_kept_round: int) -> None:
        if self._progress.round < summary.last_round < first_kept_round:
            # Its rounds went before they were read, as at a table from an earlier release.
            shared_round = summary.last_round if summary.kind == "contest" else None
            await self._note_play([each.player for each in summary.places], summary.ended, shared_round)
        if is_night_ended_by_host(summary):
            self._progress.night_ends.append(summary.ended)
        if season := await self._seasons.of(summary):
            self._progress.seasons[summary.id] = season
            places = places_for_points(summary)
            for player in await self._load(places):
                self._careers[player].places[summary.id] = places[player]

    async def _note_play(self, players: list[str], at: int, number: int | None) -> None:
        if not (people := await self._load(players)):
            return
        progress = self._progress
        progress.note_round(at)
        for player in people:
            attendance, runs = self._attendances[player], self._careers[player].runs
            attendance.last_played = at
            attendance.nights = f"{int(attendance.nights, 16) | 1 << progress.nights:x}"
            if number and runs and runs[-1][1] == number - 1:
                runs[-1] = runs[-1][0], number
            elif number:
                runs.append((number, number))

    async def _note_those_only_in_the_ledger(self) -> None:
        _, all_time, _, _ = await read_ledgers(self._database, self._table_id)
        for player in await self._load(each for each, totals in all_time.totals.items() if totals["rounds"]):
            if self._attendances[player].nights == "0":
                # Night 0 stands for all those of which nothing else is known.
                self._attendances[player].nights = "1"

    async def _load(self, players: Iterable[str]) -> list[str]:
        """The people among these players, each ready to be added to."""
        people = [each for each in players if mover_of(each).has_account]
        if missing := [each for each in people if each not in self._careers]:
            attendances = await read_attendances(self._database, self._table_id, missing)
            careers = await read_careers(self._database, self._table_id, missing)
            self._attendances |= {each: attendances.get(each) or Attendance() for each in missing}
            self._careers |= {each: careers.get(each) or Career() for each in missing}
        return people

    async def _writes(self) -> list[Write]:
        table_id, listed = self._table_id, self._progress.seasons
        writes: list[Write] = []
        async for batch in in_batches(list(self._careers.items()), _PLAYERS_A_BATCH):
            for player, career in batch:
                places = {result: place for result, place in career.places.items() if result in listed}
                kept = Career(career.runs[-KEEP.runs_of_rounds :], places)
                writes.append(("HSET", keys.CAREERS % table_id, player, _as_text(kept)))
                writes.append(("HSET", keys.REGULARS % table_id, player, _as_text(self._attendances[player])))
        # Someone who plays on after the player whom they count as was deleted is themselves again.
        merges = await Merges.at(self._database, table_id)
        merged = [each for each in self._careers if each in merges.into]
        deletions = [("HGET", keys.DELETED % merges.counts_as(each), "at") for each in merged]
        for player, deleted_at in zip(merged, await self._database.call_all(deletions), strict=True):
            if deleted_at and int(deleted_at) < self._attendances[player].last_played:
                writes.append(("HDEL", keys.MERGES % table_id, player))
        # Last, so that a write which fails on a damaged key leaves these rounds to be read again.
        return [*writes, ("HSET", keys.CLUB % table_id, "progress", _as_text(self._progress))]


def _as_text(value: object) -> str:
    return msgspec.json.encode(value).decode()


async def _read_by_player(
    database: Database, key: str, players: Collection[str] | None, kind: type[Stored]
) -> dict[str, Stored]:
    if players is None:
        flat = pairs(await database.call("HGETALL", key))
        stored = [(player.decode(errors="replace"), value) for player, value in flat.items()]
    else:
        stored = list(
            zip(players, await database.call("HMGET", key, *players) if players else (), strict=True)
        )
    found = {}
    async for batch in in_batches(stored, _PLAYERS_A_BATCH):
        for player, value in batch:
            if value:
                with skipping_damage(f"The field {player} of {key}", database.on_damage):
                    found[player] = msgspec.json.decode(value, type=kind)
    return found
