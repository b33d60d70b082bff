"""The pages, each with its preview for chat apps, and their files."""

import re
from functools import partial

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from holecard.api.requests.site import site_of
from holecard.api.routes.link_previews import SITE_PREVIEW, Preview, result_preview, table_preview
from holecard.api.routes.static_files import file_response, page_response
from holecard.live.odds.full_results import public_summary
from holecard.refusal import Refusal
from holecard.store.codes import code_in_link
from holecard.store.errors import StoreError
from holecard.store.ownership import TableGone
from holecard.store.tables import read_table

# A link that ends a sentence, or stands in brackets, arrives with the punctuation on it.
_OPTIONS = re.compile(r"(?:tv|round=\d+)(?=[^\w&=])")
_KNOWN_QUERY = re.compile(r"tv|round=\d{1,9}")
_RESULT_ID = re.compile(r"\s*([a-z0-9]+)")


def _previewed(request: Request, name: str, preview: Preview, path: str) -> Response:
    site = site_of(request).settings.public_url or str(request.base_url)
    return page_response(request, name, preview.tags(site.rstrip("/") + "/", path))


def _redirect_from(segment: str, plain: str) -> Response:
    # Relative, so that it holds under any path and behind any proxy.
    return RedirectResponse(f"./{'../' * segment.count('/')}{plain}")


async def _home(request: Request) -> Response:
    return _previewed(request, "home.html", SITE_PREVIEW, "")


async def _home_with_punctuation(request: Request) -> Response:
    if any(map(str.isalnum, request.path_params["rest"])):
        raise HTTPException(404)
    return RedirectResponse("./")


async def _table(request: Request) -> Response:
    segment, query = request.path_params["code"], request.url.query
    code, options = code_in_link(segment), _OPTIONS.match(query)
    plain_query = options[0] if options else query
    plain = f"{code}{'?' * bool(plain_query)}{plain_query}"
    if code and (code != segment.upper() or plain_query != query):
        return _redirect_from(segment, plain)
    # The page itself explains a wrong code, and waits an outage out.
    try:
        preview = await _preview_of_table(request)
    except Refusal as refusal:
        return file_response(request, "table.html", 404 if refusal.code == "no_such_table" else 429)
    # Trackers that apps add to a link would each make another page to compress and keep.
    return _previewed(request, "table.html", preview, f"t/{plain if _KNOWN_QUERY.fullmatch(query) else code}")


async def _preview_of_table(request: Request) -> Preview:
    site = site_of(request)
    try:
        access = await site.table_at(request, recent=True)
    except StoreError:
        return SITE_PREVIEW
    try:
        # The read that the page is about to ask for too.
        stored = await site.recent.get(access, partial(read_table, site.worker.database, access.table_id))
    except (StoreError, TableGone, Refusal):
        return SITE_PREVIEW
    if access.invite is not None and access.invite < stored.table.invite:
        return SITE_PREVIEW
    return table_preview(stored.table, watch_only=access.watch_only)


async def _result(request: Request) -> Response:
    site, segment = site_of(request), request.path_params["id"]
    found = _RESULT_ID.match(segment[:100].lower())
    if found and found[1] != segment:
        return _redirect_from(segment, found[1])

    async def read() -> Preview:
        return result_preview((await public_summary(site.worker.database, segment))[0])

    try:
        preview = await site.recent.get(("preview", segment), read)
    except Refusal:
        return file_response(request, "no_result.html", 404)
    except StoreError:
        preview = SITE_PREVIEW
    return _previewed(request, "result.html", preview, f"r/{segment}")


async def _static(request: Request) -> Response:
    return file_response(request, request.path_params["name"])


PAGE_ROUTES = [
    Route("/", _home),
    Route("/t/{code:path}", _table),
    Route("/r/{id:path}", _result),
    Route("/static/{name:path}", _static),
    Route("/{rest}", _home_with_punctuation),
]
