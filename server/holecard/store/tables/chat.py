"""A table's recent chat, stored beside it."""

import msgspec

from holecard.store import keys
from holecard.store.commits.commit import command_key
from holecard.store.commits.plan import Plan, Statistic
from holecard.store.errors import skipping_damage
from holecard.store.redis.database import Database
from holecard.table.state.avatar import Avatar


class ChatLine(msgspec.Struct, frozen=True):
    """What someone said. The store numbers a table's lines from 1."""

    player: str
    name: str
    text: str
    at: int
    number: int = 0
    avatar: Avatar | None = None


# A feed that gets this takes it that it has missed lines, and reads the chat again.
_AFTER_A_GAP = msgspec.json.encode(ChatLine("", "", "", 0, number=2**53))


async def say(
    database: Database, table_id: str, command_id: str, line: ChatLine, *, refused: bool
) -> int | None:
    """Store a line unless it is `refused`. Returns the `seq` as of which it is stored, if it is."""
    key = command_key(table_id, line.player, command_id)
    plan = {"table": table_id, "command_key": key, "line": line, "refused": refused}
    seq: int | None = await database.run("chat", msgspec.json.encode(plan))
    return seq


async def read_chat(database: Database, table_id: str) -> tuple[int, list[ChatLine]]:
    """The number of the last line, and the lines that are kept and can be read, oldest first."""
    key, last, lines = keys.CHAT % table_id, 0, []
    with skipping_damage(f"The chat in {key}", database.on_damage):
        count, stored = await database.call_all(
            [("HGET", keys.TABLE % table_id, "chat"), ("LRANGE", key, 0, -1)], atomic=True
        )
        last = int(count or 0)
        for index, line in enumerate(stored):
            with skipping_damage(f"The line at index {index} of {key}", database.on_damage):
                lines.append(msgspec.json.decode(line, type=ChatLine))
    return last, lines


def plan_chat_reload(plan: Plan, table_id: str) -> None:
    """Have every worker read a table's chat again, since a name in it is now shown differently."""
    # The count is for a worker that misses the message.
    plan.statistics.append(Statistic(plan.key, "chat", 2))
    plan.writes.append(("PUBLISH", keys.CHAT % table_id, _AFTER_A_GAP.decode()))


async def remove_lines(database: Database, table_id: str, player: str) -> None:
    """Take all that a player said out of a table's chat, here and in every worker's copy."""
    if await database.run("remove_chat", table_id, player):
        await database.call("PUBLISH", keys.CHAT % table_id, _AFTER_A_GAP)
