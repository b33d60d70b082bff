"""A table's next night, and who is coming to it."""

from datetime import datetime

import msgspec

from holecard.club.notices import notice
from holecard.club.schedule import Schedule
from holecard.refusal import Refusal
from holecard.results.summary import Named
from holecard.store import keys
from holecard.store.commits.plan import Write
from holecard.store.commits.table_writes import visit
from holecard.store.errors import skipping_damage
from holecard.store.players.accounts import avatars_of, names_of
from holecard.store.redis.database import Database
from holecard.store.retention import KEEP
from holecard.store.tables.club_writes import write_club
from holecard.store.tables.merges import Merges
from holecard.table import Table
from holecard.table.state.avatar import Avatar
from holecard.table.state.names import DELETED_NAME

_MOST_NAMED = 100
_FIELDS = ("schedule", "coming_on")


class NextNight(msgspec.Struct):
    """It `starts` at that moment, which is `local_time` in the owner's `time_zone`."""

    starts: int
    local_time: str
    time_zone: str
    weekly: bool


class Guest(Named):
    """Someone who is coming."""

    avatar: Avatar | None


class Invitation(msgspec.Struct):
    """Any next night, the first few of the `count` who are `coming`, and whether the asker is one."""

    next_night: NextNight | None
    coming: list[Guest] = []
    count: int = 0
    you_are_in: bool = False


class Diary(msgspec.Struct):
    """A table's schedule and the `start` of its next night, as of the fields that were `stored`."""

    stored: dict[str, bytes | None]
    schedule: Schedule | None = None
    start: datetime | None = None

    @classmethod
    async def at(cls, database: Database, table_id: str, now: int) -> "Diary":
        """A table's."""
        [values] = await database.call_each([("HMGET", keys.CLUB % table_id, *_FIELDS)])
        diary = cls(dict(zip(_FIELDS, values or (None, None), strict=True)))
        if stored := diary.stored["schedule"]:
            with skipping_damage(f"The schedule in {keys.CLUB % table_id}", database.on_damage):
                diary.schedule = msgspec.json.decode(stored, type=Schedule)
                diary.start = diary.schedule.next_start(now)
        return diary

    @property
    def next_night(self) -> NextNight | None:
        """As it is sent."""
        if not (self.schedule and self.start):
            return None
        starts, local_time = int(self.start.timestamp()) * 1000, f"{self.start:%Y-%m-%dT%H:%M}"
        return NextNight(starts, local_time, self.schedule.time_zone, self.schedule.weekly)

    def are_answers_for(self, start: datetime | None) -> bool:
        """Whether those who said that they are coming meant this night. Its hour may have moved since."""
        return start is not None and self.stored["coming_on"] == start.date().isoformat().encode()


async def set_schedule(database: Database, table_id: str, schedule: Schedule | None, now: int) -> None:
    """Set the next night, or call it off. A night on another date starts with nobody coming."""
    club = keys.CLUB % table_id
    while True:
        diary = await Diary.at(database, table_id, now)
        writes: list[Write] = [("HDEL", club, "schedule", "weekly")]
        if schedule:
            if diary.schedule:
                schedule.revision = max(schedule.revision, diary.schedule.revision + 1)
            writes.append(("HSET", club, "schedule", msgspec.json.encode(schedule).decode()))
            writes += [("HSET", club, "weekly", 1)] * schedule.weekly
        if not diary.are_answers_for(schedule.next_start(now) if schedule else None):
            writes += [("DEL", keys.COMING % table_id), ("HDEL", club, "coming_on")]
        writes.append(notice(table_id, "next_night"))
        if await write_club(database, table_id, writes, unchanged=diary.stored):
            return


async def set_coming(
    database: Database, table_id: str, player: str, starts: int | None, now: int, *, coming: bool
) -> None:
    """Say "I'm in", or take it back. With `starts`, only for the night that begins then. Raises `Refusal`."""
    key, group = keys.COMING % table_id, (await Merges.at(database, table_id)).group_of(player)
    while True:
        diary = await Diary.at(database, table_id, now)
        if not (diary.start and (night := diary.next_night)):
            raise Refusal("bad_night", "This table has no next night.", "no_next_night")
        if starts not in (None, night.starts):
            raise Refusal(
                "bad_night", "The next night is now at another time. Look again.", "night_has_moved"
            )
        writes: list[Write] = []
        if not diary.are_answers_for(diary.start):
            writes = [
                ("DEL", key),
                ("HSET", keys.CLUB % table_id, "coming_on", diary.start.date().isoformat()),
            ]
        elif coming:
            count, said_at = await database.call_all([("ZCARD", key), ("ZSCORE", key, player)])
            if count >= KEEP.coming and said_at is None:
                message = f"{KEEP.coming:,} are coming already, which is as many as a night lists."
                raise Refusal("bad_night", message, "night_is_full", most=KEEP.coming)
        if coming:
            writes += [("ZADD", key, "NX", now, player), *visit(player, table_id, now)]
        else:
            writes.append(("ZREM", key, *group))
        writes.append(notice(table_id, "next_night"))
        if await write_club(database, table_id, writes, unchanged=diary.stored, players=[player]):
            return


async def read_invitation(
    database: Database, table_id: str, table: Table, now: int
) -> tuple[Invitation, set[str]]:
    """What everyone is shown, and the ids of all who are in, which include those merged with them."""
    diary = await Diary.at(database, table_id, now)
    if not diary.are_answers_for(diary.start):
        return Invitation(diary.next_night), set()
    merges, banned = await Merges.at(database, table_id), set(table.banned)
    answered = map(bytes.decode, await database.call("ZRANGE", keys.COMING % table_id, 0, -1))
    counted = dict.fromkeys(merges.counts_as(each) for each in answered if each not in banned)
    players = [each for each in counted if each not in banned]
    names = await names_of(database, players[:_MOST_NAMED])
    avatars = await avatars_of(database, names)
    guests = [Guest(each, name, avatars.get(each)) for each, name in names.items() if name != DELETED_NAME]
    everyone = {each for player in players for each in merges.group_of(player)}
    return Invitation(diary.next_night, guests, len(players)), everyone
