"""Reading the numbers and options in a request's path and query."""

from starlette.requests import Request

from holecard.refusal import Refusal, quoted

_HIGHEST_NUMBER = 10**12


def read_number(text: str, code: str, what: str, highest: int = _HIGHEST_NUMBER, lowest: int = 1) -> int:
    """A whole number from an address, or `Refusal`."""
    if not (text.isascii() and text.isdigit() and len(text) < 20 and lowest <= int(text) <= highest):
        message = f"{what} must be a whole number from {lowest} to {highest:,}, not {quoted(text)}."
        raise Refusal(code, message)
    return int(text)


def read_brief(request: Request) -> str | None:
    """`None` for a whole answer. For a `brief` one, the id of any `player` whose own rows it keeps."""
    return request.query_params.get("player", "")[:32] if "brief" in request.query_params else None


def read_limit(request: Request, usual: int, most: int) -> int:
    """How many rows a caller wants."""
    return read_number(request.query_params.get("limit", str(usual)), "bad_message", "limit", most)


def read_skipped(request: Request, option: str) -> int:
    """How far in a caller wants to begin."""
    return read_number(request.query_params.get(option, "0"), "bad_message", option, lowest=0)
