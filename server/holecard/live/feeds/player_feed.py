"""A player's own account, on each of their sockets."""

import msgspec

from holecard.live.feeds.feed import Feed
from holecard.protocol.outgoing import Me
from holecard.store import keys
from holecard.store.errors import StoreFault
from holecard.store.players import Account, read_account


class PlayerFeed(Feed):
    """A player's own account, whole in every message."""

    CHANNEL, VERSION = keys.PLAYER, (keys.PLAYER, "version")

    _decoder = msgspec.json.Decoder(Account)
    account: Account

    def greeting(self) -> bytes:
        """A `me` frame."""
        return Me(msgspec.structs.asdict(self.account)).encode()

    async def _read(self) -> None:
        account = await read_account(self._database, self._subject)
        if account is None:
            raise StoreFault("the player is gone from Redis")
        self.version, self.account = account.version, account

    def _advance(self, message: bytes) -> bool:
        account = self._decoder.decode(message)
        if account.version > self.version:
            self.version, self.account = account.version, account
            self.broadcast(self.greeting())
        return True
