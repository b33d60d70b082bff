import asyncio
from functools import partial

import pytest

from holecard.live.admission.shared_reads import MOST_KEPT_OF_A_KIND, SharedReads
from holecard.live.admission.work_queue import REPORT, TooBusy, WorkQueue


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
    shared, reads = SharedReads(WorkQueue()), HeldReads()
    asked = [asyncio.create_task(shared.get(("standings",), reads.read))]
    await passes()
    asked += [asyncio.create_task(shared.get(("standings",), reads.read)) for _ in range(50)]
    await passes()
    asked.pop(1).cancel()
    assert reads.begun == 1
    reads.may_end.set()
    assert await asyncio.gather(*asked) == [1] + [2] * 49
    assert await shared.get(("standings",), reads.read) == 3


async def test_a_kind_of_report_has_a_few_places_and_a_bounded_queue_and_holds_up_no_other_kind():
    shared, reads = SharedReads(WorkQueue()), HeldReads()
    room = REPORT.places + REPORT.most_waiting
    asked = [asyncio.create_task(shared.get(("shoe", number), reads.read)) for number in range(room)]
    await passes()
    assert reads.begun == REPORT.places
    with pytest.raises(TooBusy):
        await shared.get(("shoe", room), reads.read)
    assert await shared.get(("standings",), partial(asyncio.sleep, 0, "told")) == "told"
    reads.may_end.set()
    await asyncio.gather(*asked)
    assert await shared.get(("shoe", room), reads.read) == room + 1


async def test_only_so_many_recent_answers_are_kept():
    shared, reads, most = SharedReads(WorkQueue()), HeldReads(), MOST_KEPT_OF_A_KIND
    reads.may_end.set()
    await asyncio.gather(*(shared.get(("code", n), reads.read, recent=True) for n in range(most + 1)))
    assert await shared.get(("code", most), reads.read, recent=True) == most + 1
    assert await shared.get(("code", 0), reads.read, recent=True) == most + 2


@pytest.mark.parametrize(("fails", "answer"), [(False, 1), (True, 2)])
async def test_someone_who_asks_during_a_recent_read_shares_its_answer_but_not_its_failure(fails, answer):
    shared, reads = SharedReads(WorkQueue()), HeldReads()

    async def read():
        if (number := await reads.read()) == 1 and fails:
            raise LookupError
        return number

    first = asyncio.create_task(shared.get(("round",), read, recent=True))
    await passes()
    second = asyncio.create_task(shared.get(("round",), read, recent=True))
    await passes()
    reads.may_end.set()
    assert (await second, bool(first.exception())) == (answer, fails)
