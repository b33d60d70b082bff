"""The next night: its time, who is coming, its calendar file, and keeping all of a club."""

import asyncio
import json
import zoneinfo
from datetime import UTC, datetime

import pytest

from holecard.club.calendar_file import calendar_file
from holecard.club.schedule import Schedule
from holecard.refusal import Refusal
from holecard.store import keys
from holecard.store.commits.table_writes import keys_of_table
from tests.club.asking import Club, days_from_now
from tests.store.dump import dump
from tests.support.clients import eventually
from tests.support.endings import finish_contest, party_of
from tests.support.in_process import audit_faults, invoke_holecard
from tests.support.playing import hosted, watch_code
from tests.support.traces import keys_with


def at(utc):
    return int(datetime.fromisoformat(utc).replace(tzinfo=UTC).timestamp()) * 1000


def in_berlin(local_time, **more):
    fields = {"local_time": local_time, "time_zone": "europe/berlin"} | more
    return Schedule.from_dict(fields, at("2027-03-01T12:00"))


@pytest.fixture
def no_system_time_zones():
    zoneinfo.reset_tzpath([])
    zoneinfo.ZoneInfo.clear_cache()
    yield
    zoneinfo.reset_tzpath()


def test_a_weekly_night_keeps_its_hour_when_the_clocks_change(no_system_time_zones):
    weekly, once = in_berlin("2027-03-26T19:30", weekly=True), in_berlin("2027-03-26 19:30")
    for now, start in {
        "2027-03-01T12:00": "2027-03-26T18:30",
        "2027-03-27T00:29": "2027-03-26T18:30",
        "2027-03-27T00:30": "2027-04-02T17:30",
        "2027-04-02T23:30": "2027-04-09T17:30",
        "2027-11-06T00:29": "2027-11-05T18:30",
    }.items():
        assert weekly.next_start(at(now)).timestamp() * 1000 == at(start), now
    assert once.next_start(at("2027-03-27T00:30")) is None


@pytest.mark.parametrize(
    ("local_time", "more", "key"),
    [
        ("2027-03-28T02:30", {}, "time_is_skipped"),
        ("2027-02-26T19:30", {}, "night_has_passed"),
        ("0001-01-01T00:00", {}, "night_has_passed"),
        ("9999-12-31T23:59", {}, "night_too_far"),
        ("2027-03-26", {}, "not_a_local_time"),
        ("2027-02-30T19:30", {}, "not_a_local_time"),
        ("2027-03-26T19:30Z", {}, "not_a_local_time"),
        (5, {}, "not_a_local_time"),
        ("2027-03-26T19:30", {"time_zone": "Europe"}, "unknown_time_zone"),
        ("2027-03-26T19:30", {"time_zone": None}, "unknown_time_zone"),
        ("2027-03-26T19:30", {"weekly": "yes"}, "bad_message"),
    ],
)
def test_a_wrong_time_is_refused_by_its_cause(local_time, more, key):
    with pytest.raises(Refusal) as refused:
        in_berlin(local_time, **more)
    assert refused.value.key == key


def test_the_calendar_has_the_changes_of_clocks_and_a_name_stays_text(no_system_time_zones):
    def lines(schedule):
        file = calendar_file(
            "id", r"A;B,\N END:VEVENT", schedule, schedule.next_start(0), "https://a.test/t/X"
        )
        return file.decode().replace("\r\n ", "").split("\r\n")

    weekly = lines(in_berlin("2027-03-26T19:30", weekly=True))
    assert {"DTSTART;TZID=Europe/Berlin:20270326T193000", "RRULE:FREQ=WEEKLY"} <= set(weekly)
    summer = weekly[weekly.index("BEGIN:DAYLIGHT") : weekly.index("END:DAYLIGHT")]
    assert {"DTSTART:20270328T020000", "TZOFFSETFROM:+0100", "TZOFFSETTO:+0200"} <= set(summer)
    assert "RDATE:20280326T020000," in "".join(summer) and "DTSTART:20271031T030000" in weekly
    assert "SUMMARY:A\\;B\\,\\\\\u2060N END:VEVENT" in weekly
    once = lines(in_berlin("2027-04-02T19:30"))
    assert "DTSTART:20270402T173000Z" in once and "RRULE" not in "".join(once)


async def test_friends_say_that_they_are_in_for_one_night_and_the_watch_code_shows_none_of_it(casino):
    code, ann = await hosted(casino)
    club, watch = Club(casino, code, ann.person), await watch_code(casino, code)
    tv, (bob, cy) = await casino.join(watch), [await casino.person(name) for name in ("Bob", "Xiomara")]

    async def meet(local_time, who=ann.person):
        return await club.post("next-night", who, local_time=local_time, time_zone="Asia/Tokyo", weekly=True)

    assert (await club.post("coming", bob))["key"] == "no_next_night"
    assert (await meet(days_from_now(3), bob))["status"] == 403
    night = (await meet(days_from_now(3)))["next_night"]
    assert night["starts"] == at(days_from_now(3, "10:30"))
    assert (await club.post("coming"))["status"] == 401
    for each in (bob, cy, bob):
        answer = await club.post("coming", each, starts=night["starts"])
    assert ([each["name"] for each in answer["coming"]], answer["you_are_in"]) == (["Bob", "Xiomara"], True)
    [listed] = (await casino.get("/api/me/tables", bob))["tables"]
    assert (listed["code"], listed["owned"], listed["next_night"]) == (code, False, night)

    pages = [(await casino.request("GET", f"/t/{each}")).text for each in (code, watch)]
    assert ["19:30 (Asia/Tokyo)" in each for each in pages] == [True, False]
    file = await casino.request("GET", f"/api/tables/{code}/next-night.ics")
    assert file.headers["content-type"].startswith("text/calendar") and f"/t/{code}" in file.text
    await ann.do("hide_name", player=bob.id, hidden=True)
    await tv.until(lambda: tv.seq == ann.seq)
    assert (len(ann.received("club")), tv.received("club")) == (4, [])

    await casino.request("POST", "/api/me/delete", cy)
    assert keys_with(casino.redis, "Xiomara") == []
    assert (await meet(days_from_now(3, "20:00")))["count"] == 1
    assert [each["name"] for each in (await club.get("next-night"))["coming"]] == ["(name hidden)"]
    assert (await club.post("coming", bob, starts=night["starts"]))["key"] == "night_has_moved"
    assert (await club.post("coming", bob, coming=False))["count"] == 0

    await club.post("coming", bob)
    # As it stands when that night is over, and the next week's is due.
    key = keys.CLUB % casino.table_id(code)
    schedule = json.loads(casino.redis.hget(key, "schedule")) | {"first": days_from_now(-4, "20:00:00")}
    casino.redis.hset(key, mapping={"schedule": json.dumps(schedule), "coming_on": schedule["first"][:10]})
    assert (await club.get("next-night", bob))["you_are_in"] is False
    assert (await club.post("coming", ann.person))["count"] == 1
    assert (await meet(days_from_now(5)))["count"] == 0
    assert (await meet(None))["next_night"] is None


async def test_an_empty_table_outlasts_its_next_night(casino):
    code, ann = await hosted(casino)
    club, table_id = Club(casino, code, ann.person), casino.table_id(code)
    own = (keys.TABLE % table_id, keys.CLUB % table_id, keys.CODE % code)
    await club.post("next-night", ann.person, local_time=days_from_now(3), time_zone="UTC", weekly=True)
    await ann.do("leave")
    assert [casino.redis.ttl(key) for key in own] == [-1] * 3
    casino.redis.expire(own[0], 86_400)
    await club.post("next-night", ann.person, local_time=days_from_now(363), time_zone="UTC")
    assert all(casino.redis.ttl(key) > 364.9 * 86_400 for key in own)


async def test_a_club_is_restored_from_a_backup_is_audited_and_goes_with_its_table(
    own_casino, redis, tmp_path
):
    casino = await own_casino(1)
    code, (ann, bob) = await party_of(casino, ["Ann", "Bob"])
    club, table_id = Club(casino, code, ann.person), casino.table_id(code)
    await finish_contest([ann, bob], [1000, 2000])
    await club.goes_home(bob)
    await club.merge(bob.person, (bobby := await casino.sit(code, "Bobby")).person)
    await club.goes_home(bobby)
    await ann.do("new_season")
    await club.post("next-night", ann.person, local_time=days_from_now(3), time_zone="UTC")
    await club.post("coming", bobby.person)
    claim = await club.allowed_claim(bob.person)

    async def shown():
        return [await club.get(each, ann.person) for each in ("season", "merges", "next-night")]

    before = await shown()
    file, store = tmp_path / "club.holecard", ("--redis-url", redis.url)
    assert (await asyncio.to_thread(invoke_holecard, "backup", file, *store))[0] == 0
    await asyncio.to_thread(casino.servers[0].stop)
    redis.client.flushall()
    assert (await asyncio.to_thread(invoke_holecard, "restore", file, *store))[0] == 0
    club.casino = casino = await own_casino(1)
    await casino.get(f"/api/seasons/{before[0]['champion']['page']}")
    assert (await shown(), await club.sign_in(claim)) == (before, "claim_lapsed")
    assert await audit_faults(redis) == []

    await club.allowed_claim(bob.person)
    damaged = {kind % table_id: "nobody" for kind in (keys.REGULARS, keys.CAREERS, keys.MERGES)}
    damaged |= {keys.CLUB % table_id: "schedule", keys.CLAIMS % table_id: "1"}
    for key, field in damaged.items():
        redis.client.hset(key, field, "{bad")
    faults = await audit_faults(redis)
    assert [sum(key in fault for fault in faults) for key in damaged] == [1] * 5
    for route in ("regulars", "season", "standings", "next-night", "claims", "merges"):
        await club.get(route, ann.person)

    await club.post("close", ann.person)

    async def is_gone():
        return not dump(redis.client).keys() & {*keys_of_table(table_id), keys.CLAIMS % table_id}

    await eventually(is_gone)
