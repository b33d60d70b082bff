import asyncio

import pytest

from holecard.api.responses.streamed_bodies import StreamedResponse


@pytest.mark.parametrize(("method", "most_read"), [("GET", 5), ("HEAD", 0)])
async def test_nothing_more_is_read_for_someone_who_has_hung_up_or_wants_no_body(method, most_read):
    read = []

    async def pieces():
        for number in range(1000):
            read.append(number)
            yield b"x"

    async def hung_up():
        return {"type": "http.disconnect"}

    await StreamedResponse(pieces(), "text/plain", {})(
        {"method": method}, hung_up, lambda _: asyncio.sleep(0)
    )
    assert len(read) <= most_read
