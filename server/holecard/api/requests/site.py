"""What every route shares, and the questions that all of them ask about a caller."""

from dataclasses import dataclass, field
from functools import partial
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from holecard.accounts.identity import identify
from holecard.api.requests.rate_limits import WRONG_CODES, Limits, address_of
from holecard.api.requests.shared_reads import SharedReads
from holecard.api.settings import Settings
from holecard.live.worker import Worker
from holecard.refusal import Refusal, quoted
from holecard.store.players import Account, store_id
from holecard.store.tables import Access, find_table, read_table
from holecard.table import Table

COOKIE = "holecard"


@dataclass(frozen=True)
class Site:
    """A worker with its settings and limits."""

    settings: Settings
    worker: Worker
    limits: Limits
    recent: SharedReads = field(default_factory=SharedReads)

    def check_origin(self, connection: HTTPConnection) -> None:
        """Refuse a page of another origin. Programs send no `Origin`, and browsers cannot leave it out."""
        origin = connection.headers.get("origin", "").lower()
        if not origin:
            return
        host = connection.headers.get("host", "").lower()
        # Behind a proxy that we do not trust, a page on https looks like a request on http.
        allowed = {f"https://{host}"}
        if connection.scope["scheme"] in ("http", "ws"):
            allowed.add(f"http://{host}")
        if self.settings.public_url:
            public = urlsplit(self.settings.public_url.lower())
            allowed.add(f"{public.scheme}://{public.netloc}")
        if origin not in allowed:
            raise Refusal(
                "wrong_origin",
                f"A page at {quoted(origin)} cannot act here. Behind a proxy, give it as --public-url.",
            )

    async def caller(self, connection: HTTPConnection) -> Account | None:
        """The player behind a bearer token or, failing that, a cookie."""
        return (await self.identify(connection))[0]

    async def identify(self, connection: HTTPConnection) -> tuple[Account | None, str | None]:
        """The caller and, if a cookie named them, its token."""
        scheme, _, token = connection.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            return await identify(self.worker.database, token.strip()), None
        cookies = connection.cookies
        for name in (await self.own_cookie(), COOKIE) if cookies else ():
            if account := await identify(self.worker.database, cookies.get(name)):
                return account, cookies[name]
        return None, None

    async def own_cookie(self) -> str:
        """The name of the cookie that no other Holecard on this host shares."""
        return f"{COOKIE}-{await self.recent.get(store_id, partial(store_id, self.worker.database))}"

    async def require_caller(self, connection: HTTPConnection) -> Account:
        """The caller, or `Refusal`."""
        account = await self.caller(connection)
        if account is None:
            raise Refusal("unauthorized", "No player has this cookie or token. POST /api/players makes one.")
        return account

    async def table_at(self, connection: HTTPConnection, *, recent: bool = False) -> Access:
        """The table of the code in the path. With `recent`, the caller has to check the invite's number."""
        address, code = address_of(connection), connection.path_params["code"]
        # Also for a right code: otherwise the refusals themselves would sort the guesses.
        self.limits.check(WRONG_CODES, address)
        find = partial(find_table, self.worker.database, code)
        access = await (self.recent.get(code, find) if recent else find())
        if access is None:
            self.limits.spend(WRONG_CODES, address)
            message = f"No table has the code {quoted(code)}. Check the invite."
            raise Refusal("no_such_table", message, typed=code[:20])
        if access.retired:
            await self.check_invite(
                connection, access, (await read_table(self.worker.database, access.table_id)).table
            )
        return access

    async def check_invite(self, connection: HTTPConnection, access: Access, table: Table) -> None:
        """Refuse a replaced invite, except to a member, whose phone may have slept through the change."""
        if access.invite is not None and access.invite < table.invite:
            caller = await self.caller(connection)
            if caller is None or caller.id not in table.members:
                message = "The host has replaced this invite. Ask for the new one."
                raise Refusal("no_such_table", message, "invite_replaced")


def site_of(connection: HTTPConnection) -> Site:
    """The site that a connection came to."""
    site: Site = connection.state.site
    return site
