"""Opening and closing a table's websocket."""

import asyncio
from contextlib import ExitStack, suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from holecard.api.requests.rate_limits import address_of
from holecard.api.requests.site import Site, site_of
from holecard.api.socket.conversation import Conversation
from holecard.api.socket.viewer import SocketViewer
from holecard.live.failures import report_failure
from holecard.live.feeds.chat_feed import ChatFeed
from holecard.live.feeds.player_feed import PlayerFeed
from holecard.live.feeds.table_feed import TableFeed
from holecard.protocol.closing import Closing
from holecard.protocol.outgoing import Status
from holecard.refusal import Refusal
from holecard.store.errors import StoreFault, StoreUnavailable
from holecard.store.players import Account
from holecard.store.tables import Access

_LOAD_SECONDS = 10
_CLOSINGS = {"no_such_table": Closing.NO_SUCH_TABLE, "rate_limited": Closing.TOO_MANY}


async def table_socket(socket: WebSocket) -> None:
    """Serve `/ws/CODE`."""
    site = site_of(socket)
    try:
        site.check_origin(socket)
    except Refusal:
        await socket.close()
        return
    # Before the other checks, since a socket refused unaccepted cannot be told why.
    await socket.accept()
    try:
        with site.limits.socket_from(address_of(socket)):
            closing = await _serve(
                site, socket, await site.table_at(socket, recent=True), await site.caller(socket)
            )
    except Refusal as refusal:
        closing = _CLOSINGS[refusal.code]
    except StoreUnavailable:
        closing = Closing.UNAVAILABLE
    except StoreFault as fault:
        report_failure("A socket cannot be served", fault)
        closing = Closing.BROKEN
    if closing:
        with suppress(WebSocketDisconnect, TimeoutError, RuntimeError):
            async with asyncio.timeout(1):
                await socket.close(closing.code, closing.reason)


async def _serve(site: Site, socket: WebSocket, access: Access, account: Account | None) -> Closing | None:
    feeds = site.worker.feeds
    with suppress(TimeoutError):
        async with asyncio.timeout(_LOAD_SECONDS) as scope:
            viewer = SocketViewer(socket, scope, account.id if account else None, access.invite)
            with ExitStack() as watching:
                watching.callback(viewer.stop)
                table = watching.enter_context(feeds.watching(TableFeed, access.table_id, viewer))
                await table.loaded.wait()
                player = None
                if account:
                    player = watching.enter_context(feeds.watching(PlayerFeed, account.id, viewer))
                    await player.loaded.wait()
                if viewer.closing:
                    return viewer.closing
                scope.reschedule(None)
                if not access.watch_only:
                    watching.enter_context(feeds.watching(ChatFeed, access.table_id, viewer))
                if not site.worker.lease.available:
                    viewer.send(Status(available=False).encode())
                await Conversation(site, access, viewer, table, player).follow(socket)
                return None
    return viewer.closing or Closing.UNAVAILABLE
