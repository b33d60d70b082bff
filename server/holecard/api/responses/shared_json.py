"""One JSON answer for all who ask the same thing together."""

from collections.abc import Awaitable, Callable
from functools import partial

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from holecard.api.responses.packed_bodies import PackedBody
from holecard.api.site import Site, site_of
from holecard.live.admission.reports import ReportKey

NOT_KEPT = {"Cache-Control": "no-store"}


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
