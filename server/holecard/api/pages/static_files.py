"""Serving the files of `web/`, each compressed once and named by its content."""

import hashlib
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from holecard.api.delivery.versioned_files import VersionedFiles
from holecard.api.responses.packed_bodies import PackedBody
from holecard.api.site import site_of

_PACKAGE = Path(__file__).resolve().parents[2]
# A wheel carries the files inside the package; a checkout has them at its root.
WEB = _PACKAGE / "web" if (_PACKAGE / "web").is_dir() else _PACKAGE.parents[1] / "web"

_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
_PAGES_KEPT = 256
_FOR_GOOD = "public, max-age=31536000, immutable"


class _File(NamedTuple):
    media_type: str
    body: PackedBody
    # Not the usual time and size, which an upgrade can leave the same and two replicas can differ in.
    etag: str

    @classmethod
    def of(cls, name: str, plain: bytes) -> "_File":
        etag = f'W/"{hashlib.sha256(plain).hexdigest()[:20]}"'
        return cls(_MEDIA_TYPES[Path(name).suffix], PackedBody.of(plain), etag)

    def response(self, request: Request, status: int = 200) -> Response:
        headers = {"ETag": self.etag, "Vary": "Accept-Encoding"}
        if status == 200 and self.etag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if self.media_type == "image/png":
            # Already compressed, and fetched by chat apps that may not expect more.
            return Response(self.body.plain, status, headers, self.media_type)
        return self.body.response(request, self.media_type, headers, status)


@cache
def _written() -> dict[str, bytes]:
    # All at once, so that an upgrade on disk cannot mix its files into a running server's.
    paths = [path for path in WEB.rglob("*") if path.suffix in _MEDIA_TYPES]
    return {path.relative_to(WEB).as_posix(): path.read_bytes() for path in paths}


@cache
def _versioned() -> VersionedFiles:
    return VersionedFiles.of(_written())


@cache
def _file(name: str, *, versioned: bool) -> _File:
    if (content := (_versioned().files if versioned else _written()).get(name)) is None:
        raise HTTPException(404)
    return _File.of(name, content)


@lru_cache(_PAGES_KEPT)
def _page(name: str, tags: str) -> _File:
    return _File.of(name, _versioned().pages[name].replace("</head>", f"{tags}</head>", 1).encode())


def written_file_response(request: Request, name: str) -> Response:
    """A file as it is written, at an address that never changes, or 304 if the browser has just that."""
    return _file(name, versioned=False).response(request)


def versioned_file_response(request: Request, version: str, name: str) -> Response:
    """A file as the pages ask for it. Another version's is not found, rather than kept under a wrong name."""
    if version != _versioned().version:
        raise HTTPException(404)
    response = _file(name, versioned=True).response(request)
    response.headers["Cache-Control"] = _FOR_GOOD
    return response


async def page_response(request: Request, name: str, tags: str = "", status: int = 200) -> Response:
    """A page, with more HTML at the end of its head."""
    # Each new set of tags is a page to compress, and a crowd may bring one apiece.
    reports = site_of(request).reports
    page = await reports.fresh(("page", name, tags), partial(reports.compute, partial(_page, name, tags)))
    return page.response(request, status)
