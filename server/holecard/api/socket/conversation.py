"""Answering what a client sends on an open socket."""

from typing import TypeGuard, cast

from holecard.api.limits.rate_limits import CHAT, COMMANDS, MESSAGES, REACTIONS_A_TABLE, Allowance
from holecard.api.site import Site
from holecard.api.socket.viewer import SocketViewer
from holecard.api.socket.watcher import Watcher
from holecard.live.clock import now_ms
from holecard.live.failures import explain_failure, report_failure
from holecard.live.feeds.player_feed import PlayerFeed
from holecard.live.feeds.table_feed import TableFeed
from holecard.live.ownership.order import Order
from holecard.protocol.incoming import BadFrame, Looking, Request, read_frame
from holecard.protocol.outgoing import Ack, Busy, Error, Pong, Reaction
from holecard.protocol.talk import REACTIONS, Chat, React, Vote
from holecard.refusal import Refusal, refuse_unknown
from holecard.store.commits.ownership import TableGone
from holecard.store.errors import StoreError, StoreFault
from holecard.store.players.accounts import Account
from holecard.store.tables.chat import ChatLine, say
from holecard.store.tables.lookup import Access
from holecard.table import Command
from holecard.table.seats.seating import check_not_banned
from holecard.table.state.names import check_chat_line


class Conversation:
    """One socket's frames, taken one at a time so that its commands reach the table in their order."""

    __slots__ = (
        "_access",
        "_allowance",
        "_player",
        "_sending_number",
        "_site",
        "_table",
        "_viewer",
        "_watcher",
    )

    def __init__(
        self,
        site: Site,
        access: Access,
        viewer: SocketViewer,
        table: TableFeed,
        player: PlayerFeed | None,
        watcher: Watcher,
        opened_at: int,
    ) -> None:
        self._site, self._access, self._viewer = site, access, viewer
        self._table, self._player, self._watcher = table, player, watcher
        self._allowance = Allowance(MESSAGES)
        # From the time in microseconds, so that this socket's commands come after any earlier socket's.
        self._sending_number = opened_at * 1000

    async def follow(self) -> bool:
        """Answer until the client goes or, with `True`, until a socket that can be parked seems idle."""
        viewer = self._viewer
        while not viewer.closing and (message := await viewer.link.receive())["type"] == "websocket.receive":
            last_sending = self._sending_number
            viewer.send(await self._answer(cast("str | None", message.get("text"))))
            if self._site.limits.enforced:
                await self._allowance.wait()
            # After a bet or a move, the next is likely to come soon.
            if viewer.write and self._sending_number == last_sending:
                return True
        return False

    def answer_at_once(self, message: bytes) -> bool:
        """Answer a vote or a nameless reaction, which need no task, and say whether it was one."""
        if b'"vote"' not in message and b'"react"' not in message:
            return False
        try:
            frame = read_frame(message.decode())
        except (BadFrame, UnicodeDecodeError):
            return False
        if not self._is_for_watcher(frame) or (self._site.limits.enforced and not self._allowance.spend()):
            return False
        self._viewer.send(self._watcher.answer(frame))
        return True

    def _is_for_watcher(self, frame: object) -> TypeGuard[Vote | React]:
        is_nameless = self._access.watch_only or self._player is None
        return isinstance(frame, Vote) or (is_nameless and isinstance(frame, React))

    async def _answer(self, text: str | None) -> bytes:
        try:
            if text is None:
                raise BadFrame("Frames must be JSON text, not binary.")
            frame = read_frame(text)
        except BadFrame as bad:
            return Error.of(bad.command_id, bad).encode()
        if frame is Request.SYNC:
            return self._table.greeting(self._viewer.player)
        if isinstance(frame, Looking):
            self._table.odds.look(self._viewer, frame, self._site.worker.quick_solver)
        if frame is Request.PING or isinstance(frame, Looking):
            return Pong(now_ms(), self._table.version).encode()
        if isinstance(frame, Vote) or self._is_for_watcher(frame):
            return self._watcher.answer(frame)
        try:
            return (await self._obey(frame)).encode()
        except Refusal as refusal:
            return Error.of(frame.id, refusal).encode()
        except StoreError as error:
            if isinstance(error, StoreFault):
                report_failure(
                    f"Table {self._access.table_id} failed on a {type(frame).__name__} command", error
                )
            return Error.of(frame.id, explain_failure(error)).encode()

    async def _obey(self, command: Command | Chat | React) -> Ack | Error:
        if self._access.watch_only:
            raise Refusal("watch_only", "This link only watches. Ask the host for the invite to play.")
        if self._player is None:
            raise Refusal("unauthorized", "You are watching. To play, connect with a player's token.")
        account = self._player.account
        await self._site.limits.wait_for(COMMANDS, account.id)
        if isinstance(command, Chat):
            return await self._chat(account, command)
        if isinstance(command, React):
            return await self._react(account, command)
        self._sending_number += 1
        order = Order(
            self._access.table_id, account.id, account.name, command, account.avatar, self._sending_number
        )
        return await self._site.worker.router.ask(order, lambda: self._viewer.send(Busy(command.id).encode()))

    async def _chat(self, account: Account, chat: Chat) -> Ack:
        line = ChatLine(account.id, account.name, check_chat_line(chat.text), now_ms(), avatar=account.avatar)
        refusal = None
        try:
            self._check_may_talk(account)
        except Refusal as error:
            refusal = error
        # Even then it is looked up: a resent line may have been stored before the refusal applied.
        seq = await say(self._site.database, self._access.table_id, chat.id, line, refused=bool(refusal))
        if seq is None:
            raise refusal or explain_failure(TableGone())
        return Ack(chat.id, seq)

    async def _react(self, account: Account, react: React) -> Ack:
        refuse_unknown("bad_reaction", "reaction", [react.emoji], REACTIONS)
        self._check_may_talk(account)
        self._site.limits.spend(REACTIONS_A_TABLE, self._access.table_id)
        # With no name: those who only watch see it, and a name could hold the invite.
        frame = Reaction(account.id, react.emoji, account.avatar).encode()
        await self._site.database.call("PUBLISH", self._table.channel, frame)
        return Ack(react.id, self._table.version)

    def _check_may_talk(self, account: Account) -> None:
        check_not_banned(account.id, self._table.view["banned"])
        if account.id in self._table.view["muted"]:
            raise Refusal("muted", "The host has muted you at this table.")
        self._site.limits.spend(CHAT, account.id)
