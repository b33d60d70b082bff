"""Finding the damage in a whole store, its results included, whose parts the store cannot read."""

from holecard.results.awards import Accuracy
from holecard.results.summary import Headline, Race, Summary
from holecard.store import keys
from holecard.store.redis.database import Database
from holecard.store.upkeep.inspection import FieldReaders, inspect_store, json_of

_PARTS: FieldReaders = {
    "headline": json_of(Headline),
    "summary": json_of(Summary),
    "race": json_of(Race),
    "accuracy": json_of(dict[str, Accuracy]),
    ".*": bytes,
}


async def find_damage(database: Database) -> list[str]:
    """A sentence for each damaged value. It only reads, and can run while tables play."""
    found: list[str] = []
    await inspect_store(database, {keys.RESULT: _PARTS}, lambda fault: found.append(f"{fault}."))
    return found
