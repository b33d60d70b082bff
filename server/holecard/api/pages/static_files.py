"""Serving the built page, each file compressed once.

The pages ask for their files under `static-VERSION/`, a name that comes from the content of them all.
So a browser may keep such a file for good: an upgrade changes the name.
"""

import hashlib
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from holecard.api.responses.packed_bodies import PackedBody
from holecard.api.site import site_of

_PACKAGE = Path(__file__).resolve().parents[2]
# A wheel carries the files inside the package; a checkout has them at its root.
BUILT = _PACKAGE / "web" if (_PACKAGE / "web").is_dir() else _PACKAGE.parents[1] / "web/built"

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
def _contents() -> dict[str, bytes]:
    # All at once, so that an upgrade on disk cannot mix its files into a running server's.
    paths = [path for path in BUILT.rglob("*") if path.suffix in _MEDIA_TYPES]
    return {path.relative_to(BUILT).as_posix(): path.read_bytes() for path in paths}


@cache
def files_version() -> str:
    """The pages count too, so that one left open over an upgrade gets no script that is not its own."""
    return hashlib.sha256(repr(sorted(_contents().items())).encode()).hexdigest()[:12]


@cache
def _file(name: str) -> _File:
    if name not in _contents() or name.endswith(".html"):
        raise HTTPException(404)
    return _File.of(name, _contents()[name])


@lru_cache(_PAGES_KEPT)
def _page(name: str, tags: str) -> _File:
    page = _contents()[name].decode().replace("static/", f"static-{files_version()}/")
    return _File.of(name, page.replace("</head>", f"{tags}</head>", 1).encode())


async def picture(request: Request) -> Response:
    """A picture at an address that outlasts upgrades, since chat apps keep the previews of links."""
    return _file(f"art/{request.path_params['name']}").response(request)


async def versioned_file(request: Request) -> Response:
    """A file as the pages ask for it. Another version's is not found, rather than kept under a wrong name."""
    if request.path_params["version"] != files_version():
        raise HTTPException(404)
    response = _file(request.path_params["name"]).response(request)
    response.headers["Cache-Control"] = _FOR_GOOD
    return response


async def page_response(request: Request, name: str, tags: str = "", status: int = 200) -> Response:
    """A page, with more HTML at the end of its head."""
    # Each new set of tags is a page to compress, and a crowd may bring one apiece.
    worker = site_of(request).worker
    page = await worker.reads.get(
        ("page", name, tags), partial(worker.queue.compute, partial(_page, name, tags))
    )
    return page.response(request, status)
