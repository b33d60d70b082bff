"""A player's own account, on each of their sockets."""

import msgspec

from holecard.live.feeds.feed import Feed, Viewer
from holecard.protocol.closing import Closing
from holecard.protocol.outgoing import Me
from holecard.store import keys
from holecard.store.errors import StoreFault
from holecard.store.players.accounts import Account, is_deleted, read_account
from holecard.store.players.tokens import are_valid
from holecard.store.redis.database import Database


class PlayerFeed(Feed):
    """A player's own account, whole in every message. A missing version may mean that tokens have ended."""

    CHANNEL, VERSION = keys.PLAYER, (keys.PLAYER, "version")

    _decoder = msgspec.json.Decoder(Account)
    account: Account

    def __init__(self, database: Database, subject: str) -> None:
        super().__init__(database, subject)
        self._token_hashes: dict[Viewer, str] = {}

    async def follow_token(self, viewer: Viewer, token_hash: str) -> None:
        """Close a viewer when its token ends, or now if that happened while it was joining."""
        self._token_hashes[viewer] = token_hash
        await self._close_the_signed_out({viewer: token_hash})

    def remove(self, viewer: Viewer) -> None:
        """Stop feeding a viewer."""
        self._token_hashes.pop(viewer, None)
        super().remove(viewer)

    def greeting(self, player: str | None = None) -> bytes:
        """A `me` frame."""
        return Me(msgspec.structs.asdict(self.account)).encode()

    async def _read(self) -> None:
        account = await read_account(self._database, self._subject)
        if account is None:
            raise StoreFault("the player is gone from Redis")
        await self._close_the_signed_out(dict(self._token_hashes))
        self.version, self.account = account.version, account

    async def _close_the_signed_out(self, token_hashes: dict[Viewer, str]) -> None:
        valid = await are_valid(self._database, list(token_hashes.values()))
        if all(valid):
            return
        deleted = await is_deleted(self._database, self._subject)
        for viewer, is_valid in zip(token_hashes, valid, strict=True):
            if not is_valid and viewer in self.viewers:
                viewer.close(Closing.PLAYER_DELETED if deleted else Closing.SIGNED_OUT)

    def _advance(self, message: bytes) -> bool:
        account = self._decoder.decode(message)
        if account.version == self.version + 1:
            self.version, self.account = account.version, account
            self.broadcast(self.greeting())
        return account.version <= self.version
