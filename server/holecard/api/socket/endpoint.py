"""Opening and closing a table's websocket."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, suppress
from functools import partial

from starlette.websockets import WebSocket, WebSocketDisconnect

from holecard.accounts.identity import hash_secret
from holecard.api.limits.rate_limits import address_of
from holecard.api.site import Site, site_of
from holecard.api.socket.conversation import Conversation
from holecard.api.socket.direct_transport import DirectProtocol
from holecard.api.socket.viewer import SocketViewer
from holecard.api.socket.watcher import Watcher
from holecard.live.admission.work_queue import NEWCOMER, TooBusy, refuse
from holecard.live.audience.ballot_box import device_key
from holecard.live.clock import now_ms
from holecard.live.failures import report_failure
from holecard.live.feeds.chat_feed import ChatFeed
from holecard.live.feeds.feed import Feed
from holecard.live.feeds.player_feed import PlayerFeed
from holecard.live.feeds.registry import Kind
from holecard.live.feeds.table_feed import TableFeed
from holecard.protocol.closing import Closing
from holecard.protocol.outgoing import Status
from holecard.refusal import Refusal
from holecard.store.commits.ownership import TableGone
from holecard.store.errors import StoreError, StoreFault, StoreUnavailable
from holecard.store.players.accounts import is_seated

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
    # Before the client can send, so that a stall cannot make this socket seem newer than its successor.
    opened_at = now_ms()
    # Before the other checks, since a socket refused unaccepted cannot be told why.
    await socket.accept()
    session = _Session(site, SocketViewer(socket))
    await session.serve(partial(session.open, socket, opened_at))


class _Session:
    """All that an open socket holds, which outlasts the task that opened it."""

    __slots__ = ("_conversation", "_counted", "_playing", "_site", "_viewer", "_watched")

    def __init__(self, site: Site, viewer: SocketViewer) -> None:
        self._site, self._viewer = site, viewer
        self._counted: AbstractContextManager[None] | None = None
        self._watched: list[Feed] = []
        # The table and the player, unless this socket can only watch.
        self._playing: tuple[str, str] | None = None

    async def serve(self, work: Callable[[], Awaitable[bool]] | None = None) -> None:
        """Do `work`, or else answer what has come. Then park the socket if it is idle, or close it."""
        viewer, closing, is_idle = self._viewer, None, False
        try:
            async with asyncio.timeout(None) as viewer.scope:
                is_idle = await (work or self._conversation.follow)()
        except (Refusal, TableGone, StoreError, TimeoutError) as error:
            closing = _closing_for(error)
        finally:
            viewer.scope, closing = None, viewer.closing or closing
            if is_idle and not closing and isinstance(viewer.link, DirectProtocol):
                viewer.link.park(self.serve, self._conversation.answer_at_once)
            else:
                self._let_go()
        if closing:
            with suppress(WebSocketDisconnect, OSError, RuntimeError):
                async with asyncio.timeout(1):
                    await viewer.link.send(
                        {"type": "websocket.close", "code": closing.code, "reason": closing.reason}
                    )

    async def open(self, socket: WebSocket, opened_at: int) -> bool:
        """Find the caller and the table, and start their feeds. It ends as `Conversation.follow` does."""
        site, viewer = self._site, self._viewer
        if site.worker.cut_off.is_cut_off:
            # At once, so that the page soon tries again and may reach another worker.
            raise StoreUnavailable
        account, token = await site.identify(socket)
        if site.worker.queue.is_busy(NEWCOMER) and not (
            account and await is_seated(site.database, account.id)
        ):
            raise refuse(NEWCOMER)
        access = await site.table_at(socket, recent=True)
        self._counted = site.limits.socket_from(address_of(socket), invited=not access.watch_only)
        self._counted.__enter__()
        viewer.player, viewer.invite = account.id if account else None, access.invite
        viewer.is_screen = "tv" in socket.query_params
        if account and not access.watch_only:
            self._playing = access.table_id, account.id
            site.worker.presence.arrive(*self._playing)
        async with asyncio.timeout(_LOAD_SECONDS):
            await (table := self._watch(TableFeed, access.table_id)).loaded.wait()
            if player := self._watch(PlayerFeed, account.id) if account else None:
                await player.loaded.wait()
        if viewer.closing:
            return False
        if not access.watch_only:
            self._watch(ChatFeed, access.table_id)
        if not site.worker.lease.available:
            viewer.send(Status(available=False).encode())
        if player:
            await player.follow_token(viewer, hash_secret(token))
        device = device_key(viewer.player, socket.query_params.get("device"))
        watcher = Watcher(table, viewer.player, device, is_limited=site.limits.enforced)
        self._conversation = Conversation(site, access, viewer, table, player, watcher, opened_at)
        return viewer.write is not None or await self._conversation.follow()

    def _watch(self, kind: type[Kind], subject: str) -> Kind:
        self._watched.append(feed := self._site.worker.feeds.watch(kind, subject, self._viewer))
        return feed

    def _let_go(self) -> None:
        self._viewer.stop()
        if self._playing:
            self._site.worker.presence.depart(*self._playing)
        for feed in reversed(self._watched):
            self._site.worker.feeds.stop_watching(feed, self._viewer)
        if self._counted:
            self._counted.__exit__(None, None, None)


def _closing_for(error: Exception) -> Closing:
    match error:
        case Refusal():
            return Closing.TABLE_CLOSED if error.key == "table_closed" else _CLOSINGS[error.code]
        case TableGone():
            return Closing.NO_SUCH_TABLE
        case TooBusy():
            return Closing.BUSY
        case StoreFault():
            report_failure("A socket cannot be served", error)
            return Closing.BROKEN
    return Closing.UNAVAILABLE
