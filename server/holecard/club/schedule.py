"""When a table meets: once or weekly, by the clock in the owner's time zone."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import cache
from importlib.resources import files
from typing import Annotated, Any
from zoneinfo import ZoneInfo

import msgspec

from holecard.refusal import Refusal, quoted, refuse_unknown
from holecard.store.retention import KEEP

# An empty table expires a year after its last change, and so not before its night is over.
_MOST_DAYS_AHEAD = 364
_WEEK = timedelta(weeks=1)


class Schedule(msgspec.Struct):
    """`first` is by the clock in `time_zone`. A `revision` is later than those that it replaces."""

    first: Annotated[datetime, msgspec.Meta(tz=False)]
    time_zone: str
    weekly: bool
    revision: int

    def __post_init__(self) -> None:
        if self.time_zone.lower() not in _time_zones():
            raise ValueError("it names no time zone")

    @classmethod
    def from_dict(cls, fields: dict[str, Any], now: int) -> "Schedule":
        """What the owner has asked for, or `Refusal`."""
        refuse_unknown("bad_message", "field", fields, ("local_time", "time_zone", "weekly"))
        typed_zone, weekly = fields.get("time_zone"), fields.get("weekly", False)
        if not isinstance(weekly, bool):
            raise Refusal("bad_message", "`weekly` must be true or false.")
        first = _read_local_time(fields.get("local_time"))
        if not (zone := _time_zones().get(str(typed_zone).strip().lower().replace(" ", "_"))):
            message = f"`time_zone` must be a name such as Europe/Berlin, not {quoted(typed_zone)}."
            raise Refusal("bad_night", message, "unknown_time_zone", field="time_zone")
        start, present = first.replace(tzinfo=ZoneInfo(zone)), _moment(now)
        if start > present + timedelta(days=_MOST_DAYS_AHEAD):
            message = f"The next night can be up to {_MOST_DAYS_AHEAD} days ahead."
            raise Refusal("bad_night", message, "night_too_far", field="local_time", days=_MOST_DAYS_AHEAD)
        if start <= _moment(now - KEEP.night_gap_ms):
            raise Refusal(
                "bad_night", "That date and time have passed.", "night_has_passed", field="local_time"
            )
        if start.astimezone(UTC).astimezone(start.tzinfo).replace(tzinfo=None) != first:
            message = f"The clocks in {zone} skip that time on that day. Choose another."
            raise Refusal("bad_night", message, "time_is_skipped", field="local_time")
        return cls(first, zone, weekly, revision=now // 1000)

    def next_start(self, now: int) -> datetime | None:
        """When the next night begins. It is still the next one for some hours after that."""
        start, over_by = self.first.replace(tzinfo=ZoneInfo(self.time_zone)), _moment(now - KEEP.night_gap_ms)
        if self.weekly:
            # A week is added by the clock, so the time of day holds when the clocks change.
            start += _WEEK * max(0, (over_by - start) // _WEEK)
            while start.astimezone(UTC) <= over_by:
                start += _WEEK
        return start if start.astimezone(UTC) > over_by else None


def _read_local_time(typed: object) -> datetime:
    with suppress(ValueError):
        if isinstance(typed, str) and ":" in typed:
            local = datetime.fromisoformat(typed.strip())
            if local.tzinfo is None:
                return local.replace(second=0, microsecond=0)
    message = f"`local_time` must be a date and time such as 2030-03-29T19:30, not {quoted(typed)}."
    raise Refusal("bad_night", message, "not_a_local_time", field="local_time")


def _moment(milliseconds: int) -> datetime:
    return datetime.fromtimestamp(milliseconds / 1000, UTC)


@cache
def _time_zones() -> dict[str, str]:
    # From the package, since a machine may have no list of its own, or names in it that no other has.
    return {name.lower(): name for name in files("tzdata").joinpath("zones").read_text("utf-8").split()}
