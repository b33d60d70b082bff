"""Reading a request that changes something."""

import asyncio
from typing import Any

from starlette.requests import Request

from holecard.api.site import site_of
from holecard.protocol.incoming import LONGEST_MESSAGE, read_object
from holecard.refusal import Refusal

_BODY_SECONDS = 20


async def read_body(request: Request) -> dict[str, Any]:
    """The JSON object sent, or an empty one. A page of another origin is refused first."""
    site_of(request).check_origin(request)
    body = b""
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > LONGEST_MESSAGE:
                    raise Refusal("too_large", f"A request body may be up to {LONGEST_MESSAGE:,} bytes.")
    except TimeoutError:
        raise Refusal("too_slow", f"A request body must arrive within {_BODY_SECONDS} seconds.") from None
    return read_object(body) if body else {}
