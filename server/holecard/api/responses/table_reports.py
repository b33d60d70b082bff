"""The routes that report on one table. Each answers through a `TableReport`, which masks hidden names."""

from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass
from functools import partial

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from holecard.api.limits.rate_limits import INVITED_LONG_READS, LONG_READS, address_of
from holecard.api.responses.error_responses import json_response
from holecard.api.responses.shared_json import NOT_KEPT, shared_json
from holecard.api.site import Site, site_of
from holecard.api.table_callers import refuse_watch_code
from holecard.live.admission.shared_reads import Read, ReadKey
from holecard.store.redis.database import Database
from holecard.store.tables.lookup import Access
from holecard.store.tables.shown_names import ShownNames


@dataclass(frozen=True)
class TableReport:
    """One request about a table, and the names that its caller may see."""

    request: Request
    site: Site
    database: Database
    table_id: str
    names: ShownNames

    @classmethod
    async def of(cls, request: Request, access: Access) -> "TableReport":
        """For a request that has been let in."""
        site = site_of(request)
        read_names = partial(ShownNames.at, site.database, access.table_id)
        names = await site.reads.get(("hidden names", access.table_id), read_names)
        if names.hidden and await is_from_host(request, access):
            names = ShownNames()
        return cls(request, site, site.database, access.table_id, names)

    async def answer_with(self, body: object) -> Response:
        """The same as `answer`, for something small that differs from caller to caller."""
        return json_response(msgspec.Raw(await self.names.in_json(self.database, msgspec.json.encode(body))))

    def key(self, kind: str, *options: Hashable) -> ReadKey:
        """What the requests that can share an answer have in common."""
        return kind, self.table_id, self.names, options

    async def answer(
        self, key: ReadKey, read: Read[object], *, recent: bool = False, headers: dict[str, str] = NOT_KEPT
    ) -> Response:
        """`shared_json`, with the names that the caller may see."""
        return await shared_json(
            self.request, self.key(*key), read, recent=recent, headers=headers, names=self.names
        )


def table_route(
    path: str,
    report: Callable[[TableReport], Awaitable[Response]],
    *,
    long: bool = False,
    invite_only: bool = False,
) -> Route:
    """A route under a table's code. A `long` one may read the whole history, and so is rationed."""

    async def endpoint(request: Request) -> Response:
        site = site_of(request)
        access = await site.table_at(request)
        if invite_only:
            refuse_watch_code(access)
        if long:
            site.limits.spend(LONG_READS if access.watch_only else INVITED_LONG_READS, address_of(request))
        return await report(await TableReport.of(request, access))

    return Route(f"/api/tables/{{code}}/{path}", endpoint)


async def is_from_host(request: Request, access: Access) -> bool:
    """Whether the host or the owner asks, and not by the watch code, which is made for streams."""
    site = site_of(request)
    if access.watch_only or (caller := await site.caller(request)) is None:
        return False
    return (await site.read_table(access.table_id)).table.may_host(caller.id)
