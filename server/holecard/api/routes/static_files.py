"""The files of `web/`, compressed once and named by their content."""

import hashlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from holecard.api.requests.packed_bodies import PackedBody

_PACKAGE = Path(__file__).resolve().parents[2]
# A wheel carries the files inside the package; a checkout has them at its root.
WEB = _PACKAGE / "web" if (_PACKAGE / "web").is_dir() else _PACKAGE.parents[1] / "web"

_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


@dataclass(frozen=True)
class _File:
    media_type: str
    body: PackedBody
    # Not the usual time and size, which an upgrade can leave the same and two replicas can differ in.
    etag: str


@cache
def _files() -> dict[str, _File]:
    files = {}
    for path in WEB.rglob("*"):
        if media_type := _MEDIA_TYPES.get(path.suffix):
            plain = path.read_bytes()
            etag = f'W/"{hashlib.sha256(plain).hexdigest()[:20]}"'
            files[path.relative_to(WEB).as_posix()] = _File(media_type, PackedBody.of(plain), etag)
    return files


def file_response(request: Request, name: str, status: int = 200) -> Response:
    """A file as the server found it at its first request, or 304 if the browser has just that."""
    if (file := _files().get(name)) is None:
        raise HTTPException(404)
    headers = {"ETag": file.etag, "Vary": "Accept-Encoding"}
    if status == 200 and file.etag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return file.body.response(request, file.media_type, headers, status)
