"""The cookies that hold a browser's token.

A browser sends one host's cookies to all of its ports, so two Holecards there would share `holecard`.
Each therefore also has a cookie named after its store, and never overwrites a `holecard` that is another's.
"""

from urllib.parse import urlsplit

from starlette.requests import Request
from starlette.responses import Response

from holecard.accounts.identity import identify
from holecard.api.site import COOKIE, site_of

_YEAR_SECONDS = 365 * 24 * 60 * 60


async def keep_token(request: Request, response: Response, token: str, *, is_page: bool = False) -> None:
    """Have the browser keep a token for a year. A program is given only the one cookie that it needs."""
    site = site_of(request)
    own_name, shared = await site.own_cookie(), request.cookies.get(COOKIE)
    is_free = shared in (None, token) or await identify(site.worker.database, shared) is not None
    if is_free:
        _set(request, response, COOKIE, token)
    if is_page or not is_free or own_name in request.cookies:
        _set(request, response, own_name, token)


async def drop_token(request: Request, response: Response, token: str) -> None:
    """Have the browser forget a token, and keep any cookie that is another Holecard's."""
    for name in (await site_of(request).own_cookie(), COOKIE):
        if request.cookies.get(name) == token:
            _set(request, response, name, "")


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
