"""Where players reach the server, noted for the commands that make links to it."""

from holecard.store import keys
from holecard.store.redis.database import Database


async def note_address(database: Database, address: str | None) -> None:
    """Keep the address of a server that is starting, or forget the last one's."""
    await database.call(*(("SET", keys.SITE_ADDRESS, address) if address else ("DEL", keys.SITE_ADDRESS)))


async def read_address(database: Database) -> str | None:
    """That of the server that started last, if it knew its own."""
    address = await database.call("GET", keys.SITE_ADDRESS)
    return address.decode() if address else None
