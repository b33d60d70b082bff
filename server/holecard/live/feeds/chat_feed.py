"""A table's chat, for those who have the invite."""

from collections import deque

import msgspec

from holecard.live.feeds.feed import Feed, Viewer
from holecard.protocol.outgoing import ChatHistory, Said
from holecard.store import keys
from holecard.store.retention import KEEP
from holecard.store.tables.chat import ChatLine, read_chat
from holecard.store.tables.shown_names import ShownNames


class ChatFeed(Feed):
    """The recent lines, and then each new one."""

    CHANNEL, VERSION = keys.CHAT, (keys.TABLE, "chat")

    _decoder = msgspec.json.Decoder(ChatLine)
    _lines: deque[ChatLine]
    _names: ShownNames

    def greeting(self, player: str | None = None) -> bytes:
        """The lines that are kept."""
        return ChatHistory([msgspec.structs.asdict(line) for line in self._lines]).encode()

    def _greet(self, viewer: Viewer) -> None:
        # Also with none left, since a page may hold lines that have been removed.
        if self._lines or self.version > 0:
            super()._greet(viewer)

    async def _read(self) -> None:
        version, lines = await read_chat(self._database, self._subject)
        self._names = await ShownNames.at(self._database, self._subject)
        lines = await self._names.in_record(self._database, lines, list[ChatLine])
        self.version, self._lines = version, deque(lines, maxlen=KEEP.chat_lines)

    def _advance(self, message: bytes) -> bool:
        line = self._decoder.decode(message)
        if line.number == self.version + 1:
            self.version = line.number
            line = msgspec.structs.replace(line, name=self._names.of(line.player, line.name))
            self._lines.append(line)
            self.broadcast(Said(**msgspec.structs.asdict(line)).encode())
        return line.number <= self.version
