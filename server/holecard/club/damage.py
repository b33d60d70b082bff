"""Finding the damage in a whole store, with its results and clubs, whose parts the store cannot read."""

from holecard.club.attendance import Attendance, Career, Progress
from holecard.club.claims import Claim
from holecard.club.schedule import Schedule
from holecard.results.awards import Accuracy
from holecard.results.summary import Headline, Race, Summary
from holecard.store import keys
from holecard.store.redis.database import Database
from holecard.store.upkeep.inspection import FieldReaders, inspect_store, json_of


def _read_player(stored: bytes) -> None:
    if not stored.isalnum():
        raise ValueError("it names no player")


_FIELDS: dict[str, FieldReaders] = {
    keys.RESULT: {
        "headline": json_of(Headline),
        "summary": json_of(Summary),
        "race": json_of(Race),
        "accuracy": json_of(dict[str, Accuracy]),
        ".*": bytes,
    },
    keys.CLUB: {
        "progress": json_of(Progress),
        "schedule": json_of(Schedule),
        "version|weekly|coming_on": bytes.decode,
    },
    keys.REGULARS: {r"\w+": json_of(Attendance)},
    keys.CAREERS: {r"\w+": json_of(Career)},
    keys.MERGES: {r"\w+": _read_player},
    keys.CLAIMS: {r"\d+": json_of(Claim)},
}


async def find_damage(database: Database) -> list[str]:
    """A sentence for each damaged value. It only reads, and can run while tables play."""
    found: list[str] = []
    await inspect_store(database, _FIELDS, lambda fault: found.append(f"{fault}."))
    return found
