"""Chat, reactions and votes, which go past the actor and are no part of the table's state."""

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


class Vote(msgspec.Struct, frozen=True, tag_field="type", tag="vote"):
    """Vote on the audience's `amount` and any `box` for a `round`, or on its `move` for a `turn`."""

    id: str
    round: int | None = None
    amount: int | None = None
    box: int | None = None
    turn: int | None = None
    move: str | None = None


Talk = Chat | React | Vote
