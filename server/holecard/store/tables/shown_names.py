"""The one place that decides which name a reader is shown for a player in a table's stored records.

It works on JSON, where a name is any `name` beside a `player`, so it needs to know no record's shape.
"""

from collections.abc import Iterator
from typing import Any, TypeVar

import msgspec

from holecard.store import keys
from holecard.store.players.accounts import names_of
from holecard.store.redis.database import Database
from holecard.table.state.names import DELETED_NAME, HIDDEN_NAME

Record = TypeVar("Record")


class ShownNames(msgspec.Struct, frozen=True):
    """Masks the names of the `hidden`, and gives anyone else who was stored masked their present name."""

    hidden: frozenset[str] = frozenset()

    @classmethod
    async def at(cls, database: Database, table_id: str) -> "ShownNames":
        """What everyone but the host is shown of a table, even after it has gone."""
        return cls(frozenset(map(bytes.decode, await database.call("HKEYS", keys.HIDDEN % table_id))))

    def of(self, player: str, name: str) -> str:
        """One player's name, as the reader may see it."""
        return HIDDEN_NAME if player in self.hidden and name != DELETED_NAME else name

    async def in_json(self, database: Database, document: bytes) -> bytes:
        """One JSON value, as the reader may see it."""
        if not any(text.encode() in document for text in (HIDDEN_NAME, *self.hidden)):
            return document
        value = msgspec.json.decode(document)
        people = list(people_in(value))
        masked = {each["player"] for each in people if each["name"] == HIDDEN_NAME}
        present = await names_of(database, list(masked - self.hidden))
        for person in people:
            name = present.get(person["player"]) if person["name"] == HIDDEN_NAME else None
            person["name"] = self.of(person["player"], name or person["name"])
        return msgspec.json.encode(value)

    async def in_record(self, database: Database, record: Record, kind: type[Record]) -> Record:
        """The same for a typed value, which is left as it was."""
        stored = msgspec.json.encode(record)
        shown = await self.in_json(database, stored)
        return record if shown == stored else msgspec.json.decode(shown, type=kind)


def people_in(value: object) -> Iterator[dict[str, Any]]:
    """Each object in some JSON that names a player."""
    if isinstance(value, dict) and "player" in value and "name" in value:
        yield value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        if isinstance(inner, dict | list):
            yield from people_in(inner)
