"""Telling a table's sockets that something of its club has changed."""

from holecard.protocol.outgoing import ClubChanged, ClubPart
from holecard.store import keys
from holecard.store.commits.plan import Write


def notice(table_id: str, part: ClubPart) -> Write:
    """The write that has pages read a part again."""
    return "PUBLISH", keys.TABLE % table_id, ClubChanged(part).encode().decode()
