"""A body that is sent as it is read, so that neither its size nor a slow reader costs memory."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from holecard.live.failures import report_failure
from holecard.refusal import Refusal
from holecard.store.errors import StoreFault, StoreUnavailable

log = logging.getLogger(__name__)


class StreamedResponse(Response):
    """If `pieces` fails halfway the connection is cut, so that what has arrived cannot pass for the whole.

    Starlette's own would log a traceback for each reader of an outage, and leave each that hangs up in a
    reference cycle, which a busy worker collects only rarely.
    """

    def __init__(
        self,
        pieces: AsyncGenerator[bytes, None],
        media_type: str,
        headers: Mapping[str, str],
        status: int = 200,
    ) -> None:
        self._pieces, self.media_type, self.status_code, self.background = pieces, media_type, status, None
        self.init_headers(headers)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Send pieces until they end, or the reader has gone."""
        await send({"type": "http.response.start", "status": self.status_code, "headers": self.raw_headers})
        gone = asyncio.create_task(_until_disconnected(receive))
        try:
            async with aclosing(self._pieces):
                if scope["method"] != "HEAD":
                    async for piece in self._pieces:
                        if gone.done():
                            return
                        await send({"type": "http.response.body", "body": piece, "more_body": True})
            await send({"type": "http.response.body", "body": b""})
        except StoreFault as fault:
            report_failure("A download was cut off", fault)
        except (StoreUnavailable, Refusal) as error:
            log.warning("A download was cut off: %s", error)
        finally:
            gone.cancel()


async def _until_disconnected(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
