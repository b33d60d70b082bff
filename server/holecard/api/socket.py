"""One websocket's conversation with a table."""

import asyncio
from contextlib import ExitStack, suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from holecard.api.limits import COMMANDS, MESSAGES, Allowance, address_of
from holecard.api.site import Site, site_of
from holecard.api.viewer import SocketViewer
from holecard.blackjack import Refusal
from holecard.live.clock import now_ms
from holecard.live.feed import Feed, PlayerFeed, TableFeed
from holecard.live.order import Order
from holecard.protocol.closing import Closing
from holecard.protocol.incoming import BadFrame, Request, read_frame
from holecard.protocol.outgoing import Ack, Error, Pong, Status
from holecard.store.database import StoreUnavailable
from holecard.store.players import Account
from holecard.store.tables import Access
from holecard.table import Command

_LOAD_SECONDS = 10
_CLOSINGS = {
    "no_such_table": Closing.NO_SUCH_TABLE,
    "rate_limited": Closing.TOO_MANY,
}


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
            closing = await _serve(site, socket, await site.table_at(socket), await site.caller(socket))
    except Refusal as refusal:
        closing = _CLOSINGS[refusal.code]
    except StoreUnavailable:
        closing = Closing.UNAVAILABLE
    if closing:
        with suppress(WebSocketDisconnect, TimeoutError, RuntimeError):
            async with asyncio.timeout(1):
                await socket.close(closing.code, closing.reason)


async def _serve(site: Site, socket: WebSocket, access: Access, account: Account | None) -> Closing | None:
    feeds = site.worker.feeds
    with suppress(TimeoutError), ExitStack() as cleanup:
        async with asyncio.timeout(None) as scope:
            viewer = SocketViewer(socket, scope)
            cleanup.callback(viewer.stop)
            with ExitStack() as watching:
                table = watching.enter_context(feeds.watching(TableFeed, access.table_id, viewer))
                async with asyncio.timeout(_LOAD_SECONDS):
                    await table.loaded.wait()
                if account:
                    watching.enter_context(feeds.watching(PlayerFeed, account.id, viewer))
                if not site.worker.lease.available:
                    viewer.send(Status(available=False).encode())
                await _Conversation(site, viewer, table, access, account).follow(socket)
                return None
    return viewer.closing or Closing.UNAVAILABLE


class _Conversation:
    def __init__(
        self, site: Site, viewer: SocketViewer, table: Feed, access: Access, account: Account | None
    ) -> None:
        self._site, self._viewer, self._table = site, viewer, table
        self._access, self._account = access, account
        self._allowance = Allowance(MESSAGES)

    async def follow(self, socket: WebSocket) -> None:
        # One at a time, so that a client's commands reach the table in its order.
        while (message := await socket.receive())["type"] == "websocket.receive":
            self._viewer.send(await self._answer(message.get("text")))
            if self._site.limits.enforced:
                await self._allowance.wait()

    async def _answer(self, text: str | None) -> bytes:
        try:
            if text is None:
                raise BadFrame("Frames must be JSON text, not binary.")
            frame = read_frame(text)
        except BadFrame as bad:
            return Error(bad.command_id, bad.code, bad.message).encode()
        if frame is Request.SYNC:
            return self._table.greeting()
        if frame is Request.PING:
            return Pong(now_ms(), self._table.version).encode()
        return (await self._pass_on(frame)).encode()

    async def _pass_on(self, command: Command) -> Ack | Error:
        if self._access.watch_only:
            return Error(
                command.id, "watch_only", "This link only watches. Ask the host for the invite to play."
            )
        if self._account is None:
            return Error(
                command.id, "unauthorized", "You are watching. To play, connect with a player's token."
            )
        await self._site.limits.wait_for(COMMANDS, self._account.id)
        order = Order(self._access.table_id, self._account.id, self._account.name, command)
        return await self._site.worker.router.ask(order)
