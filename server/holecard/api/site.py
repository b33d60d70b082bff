"""What every route shares, and the questions that all of them ask about a caller."""

from collections.abc import Callable
from functools import partial
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from holecard.accounts.identity import identify
from holecard.accounts.password import ServerPassword
from holecard.api.limits.code_guesses import CodeGuesses
from holecard.api.limits.rate_limits import Limits
from holecard.api.settings import Settings
from holecard.ledger.night_chart import NightCharts
from holecard.live.admission.work_queue import LOOKUP
from holecard.live.worker import Worker
from holecard.refusal import Refusal, quoted
from holecard.store.players.accounts import Account, store_id
from holecard.store.tables.lookup import Access, StoredTable, find_table, own_tables, read_table
from holecard.table import Table
from holecard.table.room.deleting import table_closed

COOKIE_PREFIX = "holecard"
_MOST_COOKIES_TRIED = 8


class Site:
    """A worker with its settings and limits."""

    def __init__(self, present_settings: Callable[[], Settings], worker: Worker) -> None:
        self._present_settings, self.worker = present_settings, worker
        self.database, self.reads = worker.database, worker.reads
        self.limits = Limits(enforced=self.settings.rate_limits)
        self._code_guesses = CodeGuesses(self.limits)
        self.night_charts = NightCharts(self.database)
        password = self.settings.password
        self.password = ServerPassword(self.database, password) if password else None

    @property
    def settings(self) -> Settings:
        """As they are now."""
        return self._present_settings()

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

    async def identify(self, connection: HTTPConnection) -> tuple[Account | None, str]:
        """The caller, and the token that named them."""
        if (token := bearer_token(connection)) is not None:
            return await identify(self.database, token), token
        cookies = connection.cookies
        # The others may be from an earlier release, or from before a repair gave the store a new id.
        names = [name for name in cookies if name.startswith(COOKIE_PREFIX)]
        if len(names) > 1:
            own = await self.cookie_name()
            names.sort(key=lambda name: name != own)
        for name in names[:_MOST_COOKIES_TRIED]:
            if account := await identify(self.database, cookies[name]):
                return account, cookies[name]
        return None, ""

    async def cookie_name(self) -> str:
        """It has the store's id, since a browser sends a host's cookies to the Holecards on all its ports."""
        read = partial(store_id, self.database)
        return f"{COOKIE_PREFIX}-{await self.reads.get(('store id',), read, recent=True, work=LOOKUP)}"

    async def require_caller(self, connection: HTTPConnection) -> Account:
        """The caller, or `Refusal`."""
        if (account := await self.caller(connection)) is None:
            raise no_such_caller()
        return account

    async def read_table(self, table_id: str) -> StoredTable:
        """A table's last commit, which no caller may change. Raises `TableGone` or `StoreFault`."""
        return await self.reads.get(("table", table_id), partial(read_table, self.database, table_id))

    async def recent_table(self, access: Access) -> StoredTable:
        """The same, up to a second old, though never older than the invite."""
        return await self.reads.get(
            ("recent table", access), partial(self.read_table, access.table_id), recent=True
        )

    async def table_at(self, connection: HTTPConnection, *, recent: bool = False) -> Access:
        """The table of the code in the path. With `recent`, the caller has to check the invite's number."""
        code = connection.path_params["code"]
        if (access := await self.look_up(connection, code, recent=recent)) is None:
            message = f"No table has the code {quoted(code)}. Check the invite."
            raise Refusal("no_such_table", message, typed=code[:20])
        if access.closed:
            raise table_closed()
        if access.retired:
            await self.check_invite(connection, access, (await self.read_table(access.table_id)).table)
        return access

    async def look_up(self, connection: HTTPConnection, code: str, *, recent: bool = False) -> Access | None:
        """What a code opens. A wrong one counts as a guess, and too many get `Refusal`."""
        find = partial(find_table, self.database, code)
        return await self._code_guesses.look_up(
            connection,
            partial(self.reads.get, ("code", code), find, recent=True, work=LOOKUP) if recent else find,
            partial(self._among_own_tables, connection, code),
        )

    async def _among_own_tables(self, connection: HTTPConnection, code: str) -> Access | None:
        """What any code of one of the caller's own tables opens, since that tells them nothing new.

        Every other code takes the same reads, so that the time taken gives no right one away.
        """
        if caller := await self.caller(connection):
            own = await self.reads.get(
                ("own tables", caller.id), partial(own_tables, self.database, caller.id)
            )
            if (access := await find_table(self.database, code)) and access.table_id in own:
                return access
        return None

    async def check_invite(self, connection: HTTPConnection, access: Access, table: Table) -> None:
        """Refuse a replaced invite, except to a member, whose phone may have slept through the change."""
        if access.invite is not None and access.invite < table.invite:
            caller = await self.caller(connection)
            if caller is None or caller.id not in table.members:
                message = "The host has replaced this invite. Ask for the new one."
                raise Refusal("no_such_table", message, "invite_replaced")


def bearer_token(connection: HTTPConnection) -> str | None:
    """The token that a program sends in place of a cookie."""
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def no_such_caller() -> Refusal:
    """The refusal of a request that needs a player."""
    return Refusal("unauthorized", "No player has this cookie or token. POST /api/players makes one.")


def site_of(connection: HTTPConnection) -> Site:
    """The site that a connection came to."""
    site: Site = connection.state.site
    return site
