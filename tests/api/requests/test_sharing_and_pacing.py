import asyncio
from functools import partial

import pytest

from holecard.api.middleware import pacing
from holecard.api.responses.streamed_bodies import StreamedResponse
from holecard.live.admission.reports import AT_ONCE_OF_A_KIND, MOST_WAITING_OF_A_KIND, Reports, TooManyReports
from holecard.live.admission.shared_reads import SharedReads


async def passes(count=10):
    for _ in range(count):
        await asyncio.sleep(0)


class HeldReads:
    """Reads that end when told, each giving its own number."""

    def __init__(self):
        self.begun, self.may_end = 0, asyncio.Event()

    async def read(self):
        number = self.begun = self.begun + 1
        await self.may_end.wait()
        return number


async def test_those_who_ask_during_a_read_share_the_next_even_if_the_first_of_them_leaves():
    reports, reads = Reports(), HeldReads()
    asked = [asyncio.create_task(reports.fresh(("standings",), reads.read))]
    await passes()
    asked += [asyncio.create_task(reports.fresh(("standings",), reads.read)) for _ in range(50)]
    await passes()
    asked.pop(1).cancel()
    assert reads.begun == 1
    reads.may_end.set()
    assert await asyncio.gather(*asked) == [1] + [2] * 49
    assert await reports.fresh(("standings",), reads.read) == 3


async def test_a_kind_of_report_has_a_few_places_and_a_bounded_queue_and_holds_up_no_other_kind():
    reports, reads = Reports(), HeldReads()
    room = AT_ONCE_OF_A_KIND + MOST_WAITING_OF_A_KIND
    asked = [asyncio.create_task(reports.fresh(("shoe", number), reads.read)) for number in range(room)]
    await passes()
    assert reads.begun == AT_ONCE_OF_A_KIND
    with pytest.raises(TooManyReports):
        await reports.fresh(("shoe", room), reads.read)
    assert await reports.fresh(("standings",), partial(asyncio.sleep, 0, "told")) == "told"
    reads.may_end.set()
    await asyncio.gather(*asked)
    assert await reports.fresh(("shoe", room), reads.read) == room + 1


async def test_only_so_many_recent_answers_are_kept_and_never_a_failure():
    recent, reads = SharedReads(most_kept=2), HeldReads()
    reads.may_end.set()
    assert [await recent.get(key, reads.read) for key in "abca"] == [1, 2, 3, 4]

    async def fail():
        raise LookupError

    with pytest.raises(LookupError):
        await recent.get("d", fail)
    assert await recent.get("d", reads.read) == 5


async def test_a_crowd_is_let_in_a_few_a_pass_in_order_and_holds_up_no_socket_or_health_check():
    served = []

    async def app(scope, receive, send):
        served.append(scope["path"])

    paced, crowd = pacing.Pacing(app), [f"/{number}" for number in range(100)]
    scopes = [("http", path) for path in [*crowd, "/healthz"]] + [("websocket", "/ws")]
    everyone = asyncio.gather(*(paced({"type": kind, "path": path}, None, None) for kind, path in scopes))
    await passes(1)
    assert served == [*crowd[: pacing.A_PASS], "/healthz", "/ws"]
    while not everyone.done():
        before = len(served)
        await passes(1)
        assert len(served) - before <= pacing.A_PASS
    assert [path for path in served if path in crowd] == crowd


async def test_a_large_answer_goes_out_in_pieces():
    body, sent = bytes(range(256)) * 1000, []

    async def app(scope, receive, send):
        await send({"type": "http.response.body", "body": body})

    async def send(message):
        sent.append(message)

    await pacing.Pacing(app)({"type": "http", "path": "/"}, None, send)
    assert b"".join(message["body"] for message in sent) == body
    assert [message["more_body"] for message in sent] == [True, True, True, False]


@pytest.mark.parametrize(("method", "most_read"), [("GET", 5), ("HEAD", 0)])
async def test_nothing_more_is_read_for_someone_who_has_hung_up_or_wants_no_body(method, most_read):
    read = []

    async def pieces():
        for number in range(1000):
            read.append(number)
            yield b"x"

    async def hung_up():
        return {"type": "http.disconnect"}

    await StreamedResponse(pieces(), "text/plain", {})({"method": method}, hung_up, lambda _: passes(1))
    assert len(read) <= most_read
