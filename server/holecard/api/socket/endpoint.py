"""Opening and closing a table's websocket."""

import asyncio
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from holecard.accounts.identity import hash_secret
from holecard.api.limits.rate_limits import address_of
from holecard.api.site import Site, site_of
from holecard.api.socket.conversation import Conversation
from holecard.api.socket.direct_transport import serve_after_routing
from holecard.api.socket.viewer import SocketViewer
from holecard.live.admission.work_queue import NEWCOMER, TooBusy, refuse
from holecard.live.clock import now_ms
from holecard.live.failures import report_failure
from holecard.live.feeds.chat_feed import ChatFeed
from holecard.live.feeds.feed import Feed
from holecard.live.feeds.player_feed import PlayerFeed
from holecard.live.feeds.table_feed import TableFeed
from holecard.protocol.closing import Closing
from holecard.protocol.outgoing import Status
from holecard.refusal import Refusal
from holecard.store.commits.ownership import TableGone
from holecard.store.errors import StoreFault, StoreUnavailable
from holecard.store.players.accounts import Account, is_seated
from holecard.store.tables.lookup import Access

_LOAD_SECONDS = 10
_CLOSINGS = {"no_such_table": Closing.NO_SUCH_TABLE, "rate_limited": Closing.TOO_MANY}


async def table_socket(socket: WebSocket) -> None:
    """Serve `/ws/CODE`."""
    await serve_after_routing(socket, _open_and_close)


async def _open_and_close(socket: WebSocket) -> None:
    site = site_of(socket)
    try:
        site.check_origin(socket)
    except Refusal:
        await socket.close()
        return
    # Before the client can send, so that a stall cannot make this socket seem newer than its successor.
    opened_at = now_ms()
    # Before the other checks, since a socket refused unaccepted cannot be told why.
    await socket.accept()
    try:
        if site.worker.cut_off.is_cut_off:
            # At once, so that the page soon tries again and may reach another worker.
            raise StoreUnavailable
        with site.limits.socket_from(address_of(socket)):
            account, token = await site.identify(socket)
            if site.worker.queue.is_busy(NEWCOMER) and not (
                account and await is_seated(site.database, account.id)
            ):
                raise refuse(NEWCOMER)
            closing = await _serve(
                site, socket, opened_at, await site.table_at(socket, recent=True), account, token
            )
    except Refusal as refusal:
        closing = Closing.TABLE_CLOSED if refusal.key == "table_closed" else _CLOSINGS[refusal.code]
    except TableGone:
        closing = Closing.NO_SUCH_TABLE
    except TooBusy:
        closing = Closing.BUSY
    except StoreUnavailable:
        closing = Closing.UNAVAILABLE
    except StoreFault as fault:
        report_failure("A socket cannot be served", fault)
        closing = Closing.BROKEN
    if closing:
        with suppress(WebSocketDisconnect, TimeoutError, RuntimeError):
            async with asyncio.timeout(1):
                await socket.close(closing.code, closing.reason)


async def _serve(
    site: Site, socket: WebSocket, opened_at: int, access: Access, account: Account | None, token: str
) -> Closing | None:
    # They have told who this is, and a browser's would keep kilobytes for as long as the socket is open.
    socket.scope["headers"].clear()
    feeds = site.worker.feeds
    with suppress(TimeoutError):
        async with asyncio.timeout(_LOAD_SECONDS) as scope:
            viewer = SocketViewer(socket, scope, account.id if account else None, access.invite)
            watched: list[Feed] = []
            if may_play := None if access.watch_only else viewer.player:
                site.worker.presence.arrive(access.table_id, may_play)
            try:
                watched.append(table := feeds.watch(TableFeed, access.table_id, viewer))
                await table.loaded.wait()
                player = None
                if account:
                    watched.append(player := feeds.watch(PlayerFeed, account.id, viewer))
                    await player.loaded.wait()
                if viewer.closing:
                    return viewer.closing
                scope.reschedule(None)
                if not access.watch_only:
                    watched.append(feeds.watch(ChatFeed, access.table_id, viewer))
                if not site.worker.lease.available:
                    viewer.send(Status(available=False).encode())
                if player:
                    await player.follow_token(viewer, hash_secret(token))
                await Conversation(site, access, viewer, table, player, opened_at).follow(socket)
                return None
            finally:
                viewer.stop()
                if may_play:
                    site.worker.presence.depart(access.table_id, may_play)
                for feed in reversed(watched):
                    feeds.stop_watching(feed, viewer)
    return viewer.closing or Closing.UNAVAILABLE
