"""The server's password: comparing a guess with it, and remembering who has given it."""

import asyncio
import hashlib
import hmac

from holecard.store import keys
from holecard.store.players.accounts import store_id
from holecard.store.redis.database import Database
from holecard.typed_text import in_plain_characters

_STRETCHING = 200_000
# Phones and chat apps curl these by themselves.
_STRAIGHTENED = str.maketrans("‘’“”", "''\"\"")


class ServerPassword:
    """It is never stored. A player who gave it keeps a slow hash, which no other password matches."""

    def __init__(self, database: Database, password: str) -> None:
        self._database, self._digest = database, _digest_of(password)
        self._marks: dict[str, asyncio.Task[bytes]] = {}

    def matches(self, guess: object) -> bool:
        """Whether a guess is right, in a time that tells nothing of the password, not even its length."""
        return isinstance(guess, str) and hmac.compare_digest(_digest_of(guess), self._digest)

    async def was_given_by(self, player: str) -> bool:
        """Whether a player has given this very password."""
        stored = await self._database.call("HGET", keys.PLAYER % player, "password")
        return stored is not None and hmac.compare_digest(stored, await self._mark())

    async def note_given_by(self, player: str) -> None:
        """Remember it, for all of the player's devices."""
        await self._database.call("HSET", keys.PLAYER % player, "password", await self._mark())

    async def _mark(self) -> bytes:
        if (salt := await store_id(self._database)) not in self._marks:
            self._marks[salt] = asyncio.create_task(asyncio.to_thread(self._stretch, salt))
        return await asyncio.shield(self._marks[salt])

    def _stretch(self, salt: str) -> bytes:
        return hashlib.pbkdf2_hmac("sha256", self._digest, salt.encode(), _STRETCHING).hex().encode()


def _digest_of(typed: str) -> bytes:
    plain = in_plain_characters(typed).translate(_STRAIGHTENED).strip() or typed
    return hashlib.sha256(plain.encode(errors="surrogatepass")).digest()
