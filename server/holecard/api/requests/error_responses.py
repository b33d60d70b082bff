"""Every failure of a request, as `{"code", "message"}` with a fitting status."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ExceptionHandler

from holecard.live.failures import explain_failure, report_failure
from holecard.live.metrics import instruments
from holecard.live.odds.solver_client import NoAnswer
from holecard.refusal import Refusal
from holecard.store.errors import StoreError, StoreFault, StoreUnavailable
from holecard.store.formats.versions import NewerTable
from holecard.store.ownership import TableGone

_STATUSES = {
    "unauthorized": 401,
    "wrong_origin": 403,
    "odds_off": 403,
    "no_such_table": 404,
    "no_such_round": 404,
    "no_such_shoe": 404,
    "too_slow": 408,
    "too_large": 413,
    "upgrade_required": 426,
    "rate_limited": 429,
}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "15"}, 503: {"Retry-After": "1"}}


def json_response(body: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    """JSON that no cache keeps."""
    headers = {"Cache-Control": "no-store", **(headers or {})}
    return Response(msgspec.json.encode(body), status, headers, media_type="application/json")


async def _explain(request: Request, error: Exception) -> Response:
    headers = None
    match error:
        case Refusal():
            status, code, message = _STATUSES.get(error.code, 400), error.code, error.message
        case TableGone():
            status, code, message = 404, "no_such_table", "This table has expired."
        case StoreUnavailable():
            status, code, message = 503, "unavailable", "The server cannot reach Redis. Try again shortly."
        case StoreFault():
            report_failure("A request failed", error)
            status, (code, message) = 503 if isinstance(error, NewerTable) else 500, explain_failure(error)
        case NoAnswer():
            status, code, message = (
                503,
                "unavailable",
                "The odds cannot be worked out now. Try again shortly.",
            )
        case HTTPException():
            status, headers = error.status_code, error.headers
            code, message = HTTPStatus(status).name.lower(), f"{error.detail}."
        case ClientDisconnect():
            status, code, message = 400, "bad_message", "The request ended early."
        case _:
            # The server logs it, since Starlette raises it again.
            instruments.FAILURES.inc()
            status, (code, message) = 500, explain_failure(error)
    return json_response({"code": code, "message": message}, status, headers or _HEADERS.get(status))


EXPLANATIONS: dict[Any, ExceptionHandler] = dict.fromkeys(
    (Refusal, TableGone, StoreError, NoAnswer, HTTPException, ClientDisconnect, Exception), _explain
)
