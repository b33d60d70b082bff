"""The two pages and their files, served as they are."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from holecard.api.requests.site import site_of
from holecard.api.routes.static_files import file_response
from holecard.refusal import Refusal
from holecard.store.errors import StoreError


async def _home(request: Request) -> Response:
    return file_response(request, "home.html")


async def _table(request: Request) -> Response:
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


PAGE_ROUTES = [Route("/", _home), Route("/t/{code}", _table), Route("/static/{name:path}", _static)]
