"""Chat and reactions, which go past the actor and are no part of the table's state."""

import msgspec

REACTIONS = ("👏", "🔥", "😂", "😱", "😭", "🍀")


class Chat(msgspec.Struct, frozen=True, tag_field="type", tag="chat"):
    """Say a line to everyone who has the invite."""

    id: str
    text: str


class React(msgspec.Struct, frozen=True, tag_field="type", tag="react"):
    """Show everyone one of `REACTIONS`."""

    id: str
    emoji: str


Talk = Chat | React
