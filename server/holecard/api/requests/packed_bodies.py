"""A body that many will ask for, compressed once."""

import gzip
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response


class PackedBody(NamedTuple):
    """The same bytes, with and without gzip."""

    plain: bytes
    compressed: bytes

    @classmethod
    def of(cls, plain: bytes) -> "PackedBody":
        """Compress a body."""
        return cls(plain, gzip.compress(plain))

    def response(
        self, request: Request, media_type: str, headers: dict[str, str], status: int = 200
    ) -> Response:
        """Whichever of the two the caller accepts."""
        headers = headers | {"Vary": "Accept-Encoding"}
        if "gzip" in request.headers.get("accept-encoding", ""):
            return Response(self.compressed, status, headers | {"Content-Encoding": "gzip"}, media_type)
        return Response(self.plain, status, headers, media_type)
