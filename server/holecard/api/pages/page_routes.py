"""The pages, each with its preview for chat apps, and their files."""

import re
from collections.abc import Awaitable, Callable
from functools import partial
from urllib.parse import quote

from starlette.convertors import StringConvertor, register_url_convertor
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from holecard.api.pages.link_previews import (
    SITE_PREVIEW,
    Preview,
    result_preview,
    season_preview,
    table_preview,
)
from holecard.api.pages.static_files import page_response, picture, versioned_file
from holecard.api.site import site_of
from holecard.club.next_night import Diary
from holecard.club.seasons import read_season_page
from holecard.live.clock import now_ms
from holecard.live.full_results import public_summary
from holecard.refusal import Refusal
from holecard.store.codes import code_in_link
from holecard.store.commits.ownership import TableGone
from holecard.store.errors import StoreError
from holecard.store.redis.database import Database

# A link that ends a sentence, or stands in brackets, arrives with the punctuation on it.
_OPTIONS = re.compile(r"(?:tv|round=\d+)(?=[^\w&=])")
_KNOWN_QUERY = re.compile(r"tv|round=\d{1,9}")
_RESULT_ID = re.compile(r"\s*([a-z0-9]+)")


class _Punctuation(StringConvertor):
    # A route that matched any word would make the router answer a POST to an unknown path with 405.
    regex = r"(?:[^\w/]|_)+"


register_url_convertor("punctuation", _Punctuation())


async def _previewed(request: Request, name: str, preview: Preview, path: str) -> Response:
    site = site_of(request).settings.public_url or str(request.base_url)
    return await page_response(request, name, preview.tags(site.rstrip("/") + "/", path))


def _extra_depth(request: Request, segment: str) -> int:
    # To a browser, an escaped slash is no folder.
    escaped: int = (request.scope.get("raw_path") or b"").lower().count(b"%2f")
    return max(0, segment.count("/") - escaped)


def _redirect_from(request: Request, segment: str, plain: str) -> Response:
    # Relative, so that it holds under any path and behind any proxy.
    return RedirectResponse(f"./{'../' * _extra_depth(request, segment)}{plain}")


def _redirect_up(request: Request, segment: str) -> Response:
    # A page names its files by relative addresses, which hold at one depth only.
    return _redirect_from(request, segment, quote(segment.lstrip("/").partition("/")[0]))


async def _home(request: Request) -> Response:
    return await _previewed(request, "home.html", SITE_PREVIEW, "")


async def _practise(request: Request) -> Response:
    # The solver's process starts while the browser fetches the page's files.
    site_of(request).worker.gradings.solver.warm_up()
    return await _previewed(request, "practise.html", SITE_PREVIEW, "practise")


async def _home_with_punctuation(request: Request) -> Response:
    return RedirectResponse("./")


async def _table(request: Request) -> Response:
    segment, query = request.path_params["code"], request.url.query
    code, options = code_in_link(segment), _OPTIONS.match(query)
    plain_query = options[0] if options else query
    plain = f"{code}{'?' * bool(plain_query)}{plain_query}"
    if code and (code != segment.upper() or plain_query != query):
        return _redirect_from(request, segment, plain)
    if _extra_depth(request, segment):
        return _redirect_up(request, segment)
    # The page itself explains a wrong code, and waits an outage out.
    try:
        preview = await _preview_of_table(request)
    except Refusal as refusal:
        return await page_response(
            request, "table.html", status=404 if refusal.code == "no_such_table" else 429
        )
    # Trackers that apps add to a link would each make another page to compress and keep.
    return await _previewed(
        request, "table.html", preview, f"t/{plain if _KNOWN_QUERY.fullmatch(query) else code}"
    )


async def _preview_of_table(request: Request) -> Preview:
    site = site_of(request)
    try:
        access = await site.table_at(request, recent=True)
    except StoreError:
        return SITE_PREVIEW
    try:
        # The read that the page is about to ask for too.
        stored = await site.recent_table(access)
        diary = await site.reads.get(
            ("diary", access.table_id), partial(Diary.at, site.database, access.table_id, now_ms())
        )
    except (StoreError, TableGone, Refusal):
        return SITE_PREVIEW
    if access.invite is not None and access.invite < stored.table.invite:
        return SITE_PREVIEW
    return table_preview(stored.table, diary.start, watch_only=access.watch_only)


async def _preview_of_result(database: Database, result_id: str) -> Preview:
    return result_preview((await public_summary(database, result_id))[0])


async def _preview_of_season(database: Database, page_id: str) -> Preview:
    return season_preview(await read_season_page(database, page_id, now_ms()))


async def _shared_page(
    folder: str, read_preview: Callable[[Database, str], Awaitable[Preview]], request: Request
) -> Response:
    site, segment = site_of(request), request.path_params["id"]
    found = _RESULT_ID.match(segment[:100].lower())
    if found and found[1] != segment:
        return _redirect_from(request, segment, found[1])
    if _extra_depth(request, segment):
        return _redirect_up(request, segment)
    read = partial(read_preview, site.database, segment)
    try:
        preview = await site.reads.get(("preview", folder, segment), read, recent=True)
    except Refusal:
        return await page_response(request, "no_result.html", status=404)
    except StoreError:
        preview = SITE_PREVIEW
    return await _previewed(request, "result.html", preview, f"{folder}/{segment}")


PAGE_ROUTES = [
    Route("/", _home),
    Route("/practise", _practise),
    Route("/t/{code:path}", _table),
    Route("/r/{id:path}", partial(_shared_page, "r", _preview_of_result)),
    Route("/s/{id:path}", partial(_shared_page, "s", _preview_of_season)),
    Route("/static/art/{name}", picture),
    Route("/static-{version}/{name:path}", versioned_file),
    Route("/{rest:punctuation}", _home_with_punctuation),
]
