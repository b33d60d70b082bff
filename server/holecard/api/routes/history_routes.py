"""The routes about a table's finished rounds and retired shoes."""

from collections.abc import AsyncGenerator
from functools import partial

import msgspec
from starlette.responses import Response

from holecard.api.requests.url_numbers import read_limit, read_number, read_skipped
from holecard.api.responses.response_bodies import RetoldRound, RoundsPage
from holecard.api.responses.shared_json import NOT_KEPT, as_download
from holecard.api.responses.streamed_bodies import StreamedResponse
from holecard.api.responses.table_reports import TableReport, table_route
from holecard.refusal import Refusal
from holecard.store.history.past_rounds import (
    KeptRounds,
    read_kept,
    read_proof,
    read_round,
    read_stretch,
    readable_rounds,
)
from holecard.table.view.retelling import retell

_ROUNDS_A_PAGE, _MOST_ROUNDS_A_PAGE = 20, 100
# Each reader holds one stretch, and may have another unsent.
_BYTES_A_STRETCH = 32 * 1024

_check_json = msgspec.json.Decoder(msgspec.Raw).decode


async def _kept(report: TableReport) -> KeptRounds:
    read = partial(read_kept, report.database, report.table_id)
    return await report.site.reads.get(("kept rounds", report.table_id), read)


async def _stretch(
    report: TableReport, kept: KeptRounds, numbers: range, separator: bytes
) -> tuple[range, bytes]:
    """The first few of these rounds that are still kept, joined, and their numbers."""

    async def read() -> tuple[range, bytes]:
        found = await read_stretch(report.database, report.table_id, numbers, _BYTES_A_STRETCH)
        rounds = readable_rounds(report.database, report.table_id, found.entries, _check_json)
        return found.numbers, separator.join(
            [await report.names.in_json(report.database, bytes(each)) for each in rounds]
        )

    return await report.site.reads.get(
        report.key("stretch", kept.epoch, numbers, separator), read, recent=True
    )


async def _rounds(report: TableReport) -> Response:
    asked = report.request.query_params.get("before")
    limit = read_limit(report.request, _ROUNDS_A_PAGE, _MOST_ROUNDS_A_PAGE)
    before = None if asked is None else read_number(asked, "bad_message", "before")
    kept = await _kept(report)
    before = before or kept.last + 1
    opening = msgspec.json.encode(RoundsPage(kept.first, kept.last, [])).removesuffix(b"]}")

    async def pieces(unsent: range) -> AsyncGenerator[bytes, None]:
        yield opening
        comma = b""
        while unsent:
            numbers, joined = await _stretch(report, kept, unsent, b",")
            if not numbers:
                break
            if joined:
                yield comma + joined
                comma = b","
            unsent = unsent[len(numbers) :]
        yield b"]}"

    newest_first = range(max(before - limit, kept.first), min(before, kept.last + 1))[::-1]
    return StreamedResponse(pieces(newest_first), "application/json", NOT_KEPT)


async def _all_rounds(report: TableReport) -> Response:
    after = read_skipped(report.request, "after")
    kept = await _kept(report)
    wanted = range(max(after + 1, kept.first), kept.last + 1)

    async def pieces(unsent: range) -> AsyncGenerator[bytes, None]:
        while unsent:
            numbers, joined = await _stretch(report, kept, unsent, b"\n")
            # The oldest may go before the first read, but a later gap must not pass unnoticed.
            if not numbers or (unsent != wanted and numbers.start != unsent.start):
                raise Refusal("no_such_round", f"Round {unsent.start} is no longer kept.")
            yield joined and joined + b"\n"
            unsent = range(numbers.stop, wanted.stop)

    return StreamedResponse(pieces(wanted), "application/x-ndjson", as_download("rounds.jsonl"))


async def _round(report: TableReport) -> Response:
    number = read_number(report.request.path_params["number"], "no_such_round", "A round's number")

    async def read() -> RetoldRound:
        played = await read_round(report.database, report.table_id, number)
        steps = await report.site.worker.queue.compute(lambda: list(retell(played)))
        return RetoldRound(**msgspec.structs.asdict(played), steps=steps)

    return await report.answer(("round", number), read, recent=True)


async def _shoe(report: TableReport) -> Response:
    number = read_number(report.request.path_params["number"], "no_such_shoe", "A shoe's number")
    # A party's shoe is most of a megabyte, and every phone there fetches it at once.
    read = partial(read_proof, report.database, report.table_id, number)
    return await report.answer(
        ("shoe", number), read, recent=True, headers=as_download(f"shoe-{number}.json")
    )


HISTORY_ROUTES = [
    table_route("rounds", _rounds),
    table_route("rounds.jsonl", _all_rounds, long=True),
    table_route("rounds/{number}", _round),
    table_route("shoes/{number}", _shoe),
]
