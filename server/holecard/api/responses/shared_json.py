"""One JSON answer for all who ask the same thing together."""

from functools import partial

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from holecard.api.responses.packed_bodies import PackedBody
from holecard.api.site import Site, site_of
from holecard.live.admission.shared_reads import Read, ReadKey
from holecard.store.tables.shown_names import ShownNames

NOT_KEPT = {"Cache-Control": "no-store"}


async def shared_json(
    request: Request,
    key: ReadKey,
    read: Read[object],
    *,
    recent: bool = False,
    headers: dict[str, str] = NOT_KEPT,
    names: ShownNames | None = None,
) -> Response:
    """What `read` gives, packed once for all who ask together. If `recent`, it may be a second old."""
    site = site_of(request)
    body = await site.reads.get(key, partial(packed_json, site, read, names), recent=recent)
    return body.response(request, "application/json", headers)


async def packed_json(site: Site, read: Read[object], names: ShownNames | None) -> PackedBody:
    """What `read` gives as JSON, with only the `names` that may be shown."""
    encoded = await site.worker.queue.compute(partial(msgspec.json.encode, await read()))
    return await PackedBody.of_answer(await names.in_json(site.database, encoded) if names else encoded)


def as_download(name: str) -> dict[str, str]:
    """The headers that have a browser save an answer."""
    return NOT_KEPT | {"Content-Disposition": f'attachment; filename="{name}"'}
