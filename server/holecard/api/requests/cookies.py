"""Setting and clearing the cookie that holds a browser's token. `Site.identify` reads it."""

from urllib.parse import urlsplit

from starlette.requests import Request
from starlette.responses import Response

from holecard.api.site import COOKIE_PREFIX, site_of

_YEAR_SECONDS = 365 * 24 * 60 * 60


async def keep_token(request: Request, response: Response, token: str) -> None:
    """Have the browser keep a token for a year, or forget the one that it has if `token` is empty."""
    _set(request, response, await site_of(request).cookie_name(), token)
    # Earlier releases named the cookie just so. With another token in it, it may be another Holecard's.
    if request.cookies.get(COOKIE_PREFIX) == token:
        _set(request, response, COOKIE_PREFIX, "")


def _set(request: Request, response: Response, name: str, token: str) -> None:
    # A Secure cookie would be dropped on a wifi address, where pages come over plain http.
    secure = request.scope["scheme"] == "https" or request.headers.get("origin", "").startswith("https://")
    public = urlsplit(site_of(request).settings.public_url or "")
    is_public = request.headers.get("host", "").lower() == public.netloc.lower()
    response.set_cookie(
        name,
        token,
        max_age=_YEAR_SECONDS if token else 0,
        path=public.path if is_public and public.path else "/",
        secure=secure or (is_public and public.scheme == "https"),
        httponly=True,
        samesite="lax",
    )
