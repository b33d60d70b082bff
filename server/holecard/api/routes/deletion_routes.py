"""The routes that delete: the caller, or a table of theirs."""

import asyncio

from starlette.requests import Request
from starlette.responses import Response

from holecard.api.limits.rate_limits import DELETIONS, address_of
from holecard.api.requests.bodies import read_body
from holecard.api.requests.cookies import drop_token
from holecard.api.responses.error_responses import json_response
from holecard.api.responses.response_bodies import Deleted
from holecard.api.site import no_such_caller, site_of
from holecard.live.background import in_background

_PATIENCE_SECONDS = 10


async def delete_caller(request: Request) -> Response:
    """Serve `POST /api/me/delete`."""
    await read_body(request)
    site = site_of(request)
    account, token = await site.identify(request)
    if account is None:
        raise no_such_caller()
    site.limits.spend(DELETIONS, address_of(request))
    await site.deletions.begin(account.id)
    # Apart from the request, since its caller has no token left to ask again with.
    rest = in_background(site.deletions.finish(account.id))
    await asyncio.wait([rest], timeout=_PATIENCE_SECONDS)
    response = json_response(Deleted(finished=rest.done() and not rest.exception() and not rest.result()))
    await drop_token(request, response, token)
    return response


async def close_table(request: Request) -> Response:
    """Serve `POST /api/tables/CODE/close`."""
    await read_body(request)
    site = site_of(request)
    access, caller = await site.table_at(request), await site.require_caller(request)
    await site.deletions.close_table(access.table_id, caller.id)
    return json_response(Deleted(finished=True))
