"""A command on its way to a table's actor, and what comes back."""

import msgspec

from holecard.protocol.outgoing import Ack, Error
from holecard.table import Command
from holecard.table.commands import ServerCommand
from holecard.table.state.avatar import Avatar


class Order(msgspec.Struct, frozen=True):
    """A command, with who gave it and at which table."""

    table_id: str
    player: str
    name: str
    command: Command | ServerCommand
    avatar: Avatar | None = None
    # Higher for each time that a client sends the command, on any socket. The server's own orders have 0.
    sending_number: int = 0


# `None` is no answer: the actor is gone, or has to reload. Asking again is safe, since ids are stored.
Receipt = Ack | Error | None
