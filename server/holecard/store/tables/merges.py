"""Who counts as whom at one table. Totals stay stored by player, and are added up when they are read."""

from collections import defaultdict

from holecard.store import keys
from holecard.store.redis.connections import pairs
from holecard.store.redis.database import Database


class Merges:
    """`into` has the player that each was merged into, who may have been merged in turn."""

    def __init__(self, into: dict[str, str]) -> None:
        self.into = into
        self._final = {player: self._follow(player) for player in into}
        self._merged_into: dict[str, list[str]] = defaultdict(list)
        for player, final in self._final.items():
            if player != final:
                self._merged_into[final].append(player)

    @classmethod
    async def at(cls, database: Database, table_id: str) -> "Merges":
        """A table's."""
        [stored] = await database.call_each([("HGETALL", keys.MERGES % table_id)])
        texts = [each.decode(errors="replace") for pair in pairs(stored or []).items() for each in pair]
        return cls(dict(zip(texts[::2], texts[1::2], strict=True)))

    def counts_as(self, player: str) -> str:
        """The player under whom someone is counted: themselves, unless they have been merged."""
        return self._final.get(player, player)

    def group_of(self, player: str) -> list[str]:
        """All who are counted together with a player, beginning with the one whom they count as."""
        final = self.counts_as(player)
        return [final, *self._merged_into.get(final, ())]

    def _follow(self, player: str) -> str:
        seen = set()
        # Only damage could make a circle.
        while player in self.into and player not in seen:
            seen.add(player)
            player = self.into[player]
        return player
