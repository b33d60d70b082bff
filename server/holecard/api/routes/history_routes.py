"""The routes about a table's finished rounds and retired shoes."""

from collections.abc import AsyncGenerator
from functools import partial

import msgspec
from starlette.responses import Response

from holecard.api.requests.url_numbers import read_brief, read_limit, read_number, read_skipped
from holecard.api.responses.response_bodies import RetoldRound, RoundsPage
from holecard.api.responses.shared_json import NOT_KEPT, as_download
from holecard.api.responses.streamed_bodies import StreamedResponse
from holecard.api.responses.table_reports import TableReport, table_route
from holecard.refusal import Refusal
from holecard.store.history.past_rounds import (
    KeptRounds,
    decode_round,
    read_kept,
    read_proof,
    read_round,
    read_stretch,
    readable_rounds,
)
from holecard.table.state.excerpts import RoundExcerpts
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


def _excerpts(stored: bytes) -> RoundExcerpts:
    return RoundExcerpts(decode_round(stored))


async def _brief_stretch(
    report: TableReport, kept: KeptRounds, numbers: range, player: str
) -> tuple[range, bytes]:
    """The same as excerpts, joined by commas. All callers share the decoding."""
    database, table_id = report.database, report.table_id

    async def read() -> tuple[range, list[RoundExcerpts]]:
        found = await read_stretch(database, table_id, numbers, _BYTES_A_STRETCH)
        decode = partial(readable_rounds, database, table_id, found.entries, _excerpts)
        return found.numbers, await report.site.worker.queue.compute(decode)

    key = "brief stretch", table_id, kept.epoch, numbers
    found, rounds = await report.site.reads.get(key, read, recent=True)
    encoded = msgspec.json.encode([each.including(player) for each in rounds])
    return found, (await report.names.in_json(database, encoded))[1:-1]


async def _rounds(report: TableReport) -> Response:
    asked = report.request.query_params.get("before")
    limit = read_limit(report.request, _ROUNDS_A_PAGE, _MOST_ROUNDS_A_PAGE)
    before = None if asked is None else read_number(asked, "bad_message", "before")
    kept, player = await _kept(report), read_brief(report.request)
    before = before or kept.last + 1
    opening = msgspec.json.encode(RoundsPage(kept.first, kept.last, [])).removesuffix(b"]}")

    async def pieces(unsent: range) -> AsyncGenerator[bytes, None]:
        yield opening
        comma = b""
        while unsent:
            numbers, joined = await (
                _stretch(report, kept, unsent, b",")
                if player is None
                else _brief_stretch(report, kept, unsent, player)
            )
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
    player = read_brief(report.request)

    async def read() -> RetoldRound:
        played = await read_round(report.database, report.table_id, number)
        if player is not None:
            played = await report.site.worker.queue.compute(lambda: RoundExcerpts(played).including(player))
        steps = await report.site.worker.queue.compute(lambda: list(retell(played)))
        return RetoldRound(**msgspec.structs.asdict(played), steps=steps)

    return await report.answer(("round", number, player), read, recent=True)


async def _shoe(report: TableReport) -> Response:
    number = read_number(report.request.path_params["number"], "no_such_shoe", "A shoe's number")
    # A party's whole shoe is megabytes, and every phone there fetches the brief one at once.
    is_brief = read_brief(report.request) is not None
    decode = (lambda stored: _excerpts(stored).including()) if is_brief else msgspec.Raw
    read = partial(read_proof, report.database, report.table_id, number, decode)
    return await report.answer(
        ("shoe", number, is_brief), read, recent=True, headers=as_download(f"shoe-{number}.json")
    )


HISTORY_ROUTES = [
    table_route("rounds", _rounds),
    table_route("rounds.jsonl", _all_rounds, long=True),
    table_route("rounds/{number}", _round),
    table_route("shoes/{number}", _shoe),
]
