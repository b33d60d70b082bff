"""Who may use the routes of a table's club: those with the invite, and for some of them only the owner."""

from starlette.requests import Request

from holecard.api.site import site_of
from holecard.refusal import Refusal
from holecard.store.tables.lookup import Access, StoredTable


def refuse_watch_code(access: Access) -> None:
    """The watch code is shown on streams, where anyone can read it."""
    if access.watch_only:
        raise Refusal("watch_only", "This link only watches. Ask the host for the invite.")


async def invited_table(request: Request) -> tuple[str, StoredTable]:
    """The id and the last commit of the table whose invite is in the path, or `Refusal`."""
    site = site_of(request)
    refuse_watch_code(access := await site.table_at(request))
    return access.table_id, await site.read_table(access.table_id)


async def owned_table(request: Request) -> tuple[str, StoredTable]:
    """The same, if the caller owns it."""
    table_id, stored = await invited_table(request)
    if (await site_of(request).require_caller(request)).id != stored.table.owner:
        raise Refusal("not_owner", "That outlasts this game, so only the owner can do it.", "owner_only")
    return table_id, stored
