"""The two pages and their files, served as they are."""

import re

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from holecard.api.requests.site import site_of
from holecard.api.routes.static_files import file_response
from holecard.refusal import Refusal
from holecard.store.codes import code_in_link
from holecard.store.errors import StoreError

# A link that ends a sentence, or stands in brackets, arrives with the punctuation on it.
_OPTIONS = re.compile(r"(?:tv|round=\d+)(?=[^\w&=])")


async def _home(request: Request) -> Response:
    return file_response(request, "home.html")


async def _home_with_punctuation(request: Request) -> Response:
    if any(map(str.isalnum, request.path_params["rest"])):
        raise HTTPException(404)
    return RedirectResponse("./")


async def _table(request: Request) -> Response:
    segment, query = request.path_params["code"], request.url.query
    code, options = code_in_link(segment), _OPTIONS.match(query)
    plain_query = options[0] if options else query
    if code and (code != segment.upper() or plain_query != query):
        # Relative, so that it holds under any path and behind any proxy.
        up = "../" * segment.count("/")
        return RedirectResponse(f"./{up}{code}{'?' * bool(plain_query)}{plain_query}")
    # The page itself explains a wrong code, and waits an outage out.
    status = 200
    try:
        await site_of(request).table_at(request, recent=True)
    except Refusal as refusal:
        status = 404 if refusal.code == "no_such_table" else 429
    except StoreError:
        pass
    return file_response(request, "table.html", status)


async def _static(request: Request) -> Response:
    return file_response(request, request.path_params["name"])


PAGE_ROUTES = [
    Route("/", _home),
    Route("/t/{code:path}", _table),
    Route("/static/{name:path}", _static),
    Route("/{rest}", _home_with_punctuation),
]
