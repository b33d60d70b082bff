"""A table's next night as an iCalendar file (RFC 5545)."""

import hashlib
from datetime import UTC, datetime, timedelta
from typing import Any

from holecard.club.schedule import Schedule

_LENGTH = timedelta(hours=2)
_CLOCK_CHANGES_FOR = timedelta(days=10 * 365)
# A SEQUENCE has 32 bits, which a revision, being a count of seconds, would outgrow in 2038.
_FIRST_REVISION = 1_700_000_000


def calendar_file(table_id: str, name: str, schedule: Schedule, start: datetime, invite: str) -> bytes:
    """One event, which replaces that of any earlier file of the table's. Call it in a thread."""
    # Not at the top, since most workers never need it, and it is slow to load.
    from icalendar import Calendar, Event

    event = Event()
    event.add("uid", hashlib.sha256(f"calendar of {table_id}".encode()).hexdigest()[:32])
    event.add("dtstamp", datetime.fromtimestamp(schedule.revision, UTC))
    event.add("sequence", max(0, schedule.revision - _FIRST_REVISION))
    # The library would take a typed \N for a line break. The joiner between the two is invisible.
    event.add("summary", name.replace("\\N", "\\\u2060N"))
    event.add("description", invite)
    event.add("url", invite)
    # A weekly night names its zone, so that it keeps its time of day when the clocks change.
    event.add("dtstart", start if schedule.weekly else start.astimezone(UTC))
    event.add("duration", _LENGTH)
    if schedule.weekly:
        event.add("rrule", {"freq": "weekly"})
    calendar = Calendar()
    calendar.add("prodid", "-//Holecard//Next night//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    calendar.add_missing_timezones(start.date() - timedelta(days=1), start.date() + _CLOCK_CHANGES_FOR)
    for change in (*calendar.walk("standard"), *calendar.walk("daylight")):
        _date_by_the_old_clock(change)
    return bytes(calendar.to_ical())


def _date_by_the_old_clock(change: Any) -> None:
    """The library gives the time to which the clocks go forward, and the RFC wants the one they leave."""
    if (jump := change["tzoffsetto"].td - change["tzoffsetfrom"].td) > timedelta():
        for onset in (change["dtstart"], *(change["rdate"].dts if "rdate" in change else ())):
            onset.dt -= jump
