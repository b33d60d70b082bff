"""The files of `web/`, compressed once and named by their content."""

import hashlib
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from holecard.api.requests.packed_bodies import PackedBody

_PACKAGE = Path(__file__).resolve().parents[2]
# A wheel carries the files inside the package; a checkout has them at its root.
WEB = _PACKAGE / "web" if (_PACKAGE / "web").is_dir() else _PACKAGE.parents[1] / "web"

_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
_PAGES_KEPT = 256


@dataclass(frozen=True)
class _File:
    media_type: str
    body: PackedBody
    # Not the usual time and size, which an upgrade can leave the same and two replicas can differ in.
    etag: str

    @classmethod
    def of(cls, media_type: str, plain: bytes) -> "_File":
        return cls(media_type, PackedBody.of(plain), f'W/"{hashlib.sha256(plain).hexdigest()[:20]}"')

    def response(self, request: Request, status: int = 200) -> Response:
        headers = {"ETag": self.etag, "Vary": "Accept-Encoding"}
        if status == 200 and self.etag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if self.media_type == "image/png":
            # Already compressed, and fetched by chat apps that may not expect more.
            return Response(self.body.plain, status, headers, self.media_type)
        return self.body.response(request, self.media_type, headers, status)


@cache
def _files() -> dict[str, _File]:
    files = {}
    for path in WEB.rglob("*"):
        if media_type := _MEDIA_TYPES.get(path.suffix):
            files[path.relative_to(WEB).as_posix()] = _File.of(media_type, path.read_bytes())
    return files


@lru_cache(_PAGES_KEPT)
def _page(name: str, tags: str) -> _File:
    return _File.of("text/html", _files()[name].body.plain.replace(b"</head>", f"{tags}</head>".encode(), 1))


def file_response(request: Request, name: str, status: int = 200) -> Response:
    """A file as the server found it at its first request, or 304 if the browser has just that."""
    if (file := _files().get(name)) is None:
        raise HTTPException(404)
    return file.response(request, status)


def page_response(request: Request, name: str, tags: str) -> Response:
    """As `file_response`, with more HTML at the end of the page's head."""
    return _page(name, tags).response(request)
