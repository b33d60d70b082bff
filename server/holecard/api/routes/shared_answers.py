"""What the routes that report have in common: options, and one answer for all who ask together."""

from collections.abc import Awaitable, Callable
from functools import partial

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from holecard.api.requests.packed_bodies import PackedBody
from holecard.api.requests.reports import ReportKey
from holecard.api.requests.site import Site, site_of
from holecard.refusal import Refusal, quoted

NOT_KEPT = {"Cache-Control": "no-store"}
_HIGHEST_NUMBER = 10**12


async def shared_json(
    request: Request,
    key: ReportKey,
    read: Callable[[], Awaitable[object]],
    *,
    recent: bool = False,
    headers: dict[str, str] = NOT_KEPT,
) -> Response:
    """What `read` gives, encoded once for all who ask together. If `recent`, it may be a second old."""
    site = site_of(request)

    async def read_and_pack() -> PackedBody:
        return await PackedBody.of_answer(await encoded(site, await read()))

    body = await (site.recent_report if recent else site.reports.fresh)(key, read_and_pack)
    return body.response(request, "application/json", headers)


async def encoded(site: Site, answer: object) -> bytes:
    """An answer as JSON, which is worked out in its turn."""
    return await site.reports.compute(partial(msgspec.json.encode, answer))


def as_download(name: str) -> dict[str, str]:
    """The headers that have a browser save an answer."""
    return NOT_KEPT | {"Content-Disposition": f'attachment; filename="{name}"'}


def read_number(text: str, code: str, what: str, highest: int = _HIGHEST_NUMBER, lowest: int = 1) -> int:
    """A whole number from an address, or `Refusal`."""
    if not (text.isascii() and text.isdigit() and len(text) < 20 and lowest <= int(text) <= highest):
        message = f"{what} must be a whole number from {lowest} to {highest:,}, not {quoted(text)}."
        raise Refusal(code, message)
    return int(text)


def read_limit(request: Request, usual: int, most: int) -> int:
    """How many rows a caller wants."""
    return read_number(request.query_params.get("limit", str(usual)), "bad_message", "limit", most)


def read_skipped(request: Request, option: str) -> int:
    """How far in a caller wants to begin."""
    return read_number(request.query_params.get(option, "0"), "bad_message", option, lowest=0)
