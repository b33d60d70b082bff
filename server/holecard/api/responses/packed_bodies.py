"""A body that many will ask for, compressed once."""

import asyncio
import gzip
import io
from collections.abc import AsyncGenerator
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response

from holecard.api.responses.streamed_bodies import StreamedResponse

# A large answer is sent in pieces of this size, between which other work goes on.
PIECE_BYTES = 64 * 1024
# Within a few percent of the best, in a third of the time.
_QUICK_LEVEL = 4


class PackedBody(NamedTuple):
    """The same bytes, with and without gzip. A large answer is held only with it."""

    plain: bytes | None
    compressed: bytes
    length: int

    @classmethod
    def of(cls, plain: bytes) -> "PackedBody":
        """Compress a file, which is kept for good."""
        return cls(plain, gzip.compress(plain), len(plain))

    @classmethod
    async def of_answer(cls, plain: bytes) -> "PackedBody":
        """Compress an answer, which is kept until its slowest reader has it."""
        if len(plain) <= PIECE_BYTES:
            return cls(plain, gzip.compress(plain, _QUICK_LEVEL), len(plain))
        return cls(None, await asyncio.to_thread(gzip.compress, plain, _QUICK_LEVEL), len(plain))

    def response(
        self, request: Request, media_type: str, headers: dict[str, str], status: int = 200
    ) -> Response:
        """Whichever of the two the caller accepts."""
        headers = headers | {"Vary": "Accept-Encoding"}
        if "gzip" in request.headers.get("accept-encoding", ""):
            return Response(self.compressed, status, headers | {"Content-Encoding": "gzip"}, media_type)
        if self.plain is None:
            headers["Content-Length"] = str(self.length)
            return StreamedResponse(self._unpacked(), media_type, headers, status)
        return Response(self.plain, status, headers, media_type)

    async def _unpacked(self) -> AsyncGenerator[bytes, None]:
        with gzip.open(io.BytesIO(self.compressed)) as file:
            while piece := file.read(PIECE_BYTES // 2):
                yield piece
