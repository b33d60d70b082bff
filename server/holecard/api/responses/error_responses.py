"""Every failure of a request, as `{"code", "message", "key", "params"}` with a fitting status."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ExceptionHandler

from holecard.live.admission.work_queue import TooBusy
from holecard.live.failures import explain_failure, report_failure
from holecard.live.metrics import instruments
from holecard.live.odds.solver_client import NoAnswer
from holecard.refusal import Refusal
from holecard.store.commits.ownership import TableGone
from holecard.store.errors import StoreError, StoreFault, StoreUnavailable

_STATUSES = {
    "unauthorized": 401,
    "wrong_origin": 403,
    "odds_off": 403,
    "not_host": 403,
    "not_owner": 403,
    "password_required": 403,
    "watch_only": 403,
    "banned": 403,
    "cannot_claim": 403,
    "no_such_player": 404,
    "no_such_claim": 404,
    "no_such_table": 404,
    "no_such_round": 404,
    "no_such_shoe": 404,
    "no_such_result": 404,
    "too_slow": 408,
    "claim_waiting": 409,
    "too_large": 413,
    "upgrade_required": 426,
    "rate_limited": 429,
    "internal": 500,
    "unavailable": 503,
    "newer_format": 503,
}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "15"}, 503: {"Retry-After": "1"}}


def json_response(body: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    """JSON that no cache keeps."""
    headers = {"Cache-Control": "no-store", **(headers or {})}
    return Response(msgspec.json.encode(body), status, headers, media_type="application/json")


def error_response(error: Exception) -> Response:
    """What to answer a request that has failed."""
    refusal = _as_refusal(error)
    body = {"code": refusal.code, "message": refusal.message, "key": refusal.key, "params": refusal.params}
    if isinstance(error, HTTPException):
        return json_response(body, error.status_code, error.headers)
    status = _STATUSES.get(refusal.code, 400)
    return json_response(
        body, status, {"Retry-After": "2"} if isinstance(error, TooBusy) else _HEADERS.get(status)
    )


async def _explain(request: Request, error: Exception) -> Response:
    return error_response(error)


def _as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case NoAnswer():
            return Refusal(
                "unavailable", "The odds cannot be worked out now. Try again shortly.", "odds_busy"
            )
        case HTTPException():
            return Refusal(HTTPStatus(error.status_code).name.lower(), f"{error.detail}.")
        case ClientDisconnect():
            return Refusal("bad_message", "The request ended early.")
        case StoreFault():
            report_failure("A request failed", error)
        case _ if not isinstance(error, TableGone | StoreUnavailable):
            # The server logs it, since Starlette raises it again.
            instruments.FAILURES.inc()
    return explain_failure(error)


EXPLANATIONS: dict[Any, ExceptionHandler] = dict.fromkeys(
    (Refusal, TableGone, StoreError, NoAnswer, HTTPException, ClientDisconnect, Exception), _explain
)
