"""A result as it is stored at the end of a contest or a night."""

import hashlib

import msgspec

from holecard.ledger.standings import Standing, standings
from holecard.store.commits.plan import Write
from holecard.store.history.kept_results import result_writes
from holecard.store.history.running_totals import NightSpan
from holecard.store.redis.database import Database
from holecard.table import Table
from holecard.table.state.changes import ResultKind
from holecard.table.state.places import places_of
from holecard.table.state.step import RESULT_ID_BYTES

_WINNERS_NAMED = 3


class Named(msgspec.Struct):
    """A player, and what they were called at the time."""

    player: str
    name: str


class Placing(Named):
    """`score` is a contest's final chips, or a night's net. Those who are level share a `place`."""

    place: int
    score: int
    best_round: int


class Headline(msgspec.Struct):
    """A result as a list shows it. `winners` has the first few of the `winner_count` in first place."""

    id: str
    kind: ResultKind
    ended: int
    rounds: int
    players: int
    winners: list[Named]
    winner_count: int
    began: int = 0


class Summary(msgspec.Struct, kw_only=True):
    """Its `rounds` lie between the table's `first_round` and `last_round`. It holds no code."""

    id: str
    kind: ResultKind
    table_id: str
    table_name: str
    began: int
    ended: int
    rounds: int
    first_round: int
    last_round: int
    places: list[Placing]
    # Whether the host allowed reviews.
    odds: bool
    # A contest's starting chips and forfeit, or a night's ledger.
    chips: int = 0
    min_bet: int = 0
    ledger: list[Standing] = []
    # As the table had them. They tell whether `table_name` goes when a player is deleted.
    owner: str = ""
    named_after: list[str] | None = None

    def writes(self) -> list[Write]:
        """What stores it."""
        encode = msgspec.json.encode
        return result_writes(self.table_id, self.id, self.ended, encode(self.headline()), encode(self))

    def headline(self) -> Headline:
        """What a list shows of it."""
        winners = [Named(each.player, each.name) for each in self.places if each.place == 1]
        return Headline(
            self.id,
            self.kind,
            self.ended,
            self.rounds,
            len(self.places),
            winners[:_WINNERS_NAMED],
            len(winners),
            self.began,
        )


def sum_up_contest(table_id: str, table: Table, now: int) -> Summary:
    """The contest that has just finished."""
    assert table.contest and table.result
    contest = table.contest
    return Summary(
        id=table.result,
        kind="contest",
        table_id=table_id,
        table_name=table.name,
        began=contest.began,
        ended=now,
        rounds=contest.played,
        first_round=contest.first_round,
        last_round=contest.last_round,
        places=[
            Placing(player, entrant.name, entrant.place, entrant.chips, entrant.best_round)
            for player, entrant in contest.entrants.items()
        ],
        odds=table.odds,
        chips=contest.chips,
        min_bet=contest.min_bet,
        owner=table.owner,
        named_after=_namesakes(table),
    )


async def sum_up_night(
    database: Database, table_id: str, table: Table, night: NightSpan, result_id: str, ended: int
) -> Summary:
    """The latest night, as it stands once everyone has cashed out."""
    ledger = (await standings(database, table_id)).night.players
    for row in ledger:
        row.cashed_out, row.on_table = row.cashed_out + row.on_table, 0
    played = [row for row in ledger if row.rounds]
    return Summary(
        id=result_id,
        kind="night",
        table_id=table_id,
        table_name=table.name,
        began=night.began,
        ended=ended,
        rounds=night.rounds,
        first_round=night.first_round,
        last_round=night.last_round,
        places=[
            Placing(row.player, row.name, place, row.net, row.best_round)
            for row, place in zip(played, places_of(row.net for row in played), strict=True)
        ],
        odds=table.odds,
        ledger=ledger,
        owner=table.owner,
        named_after=_namesakes(table),
    )


def _namesakes(table: Table) -> list[str] | None:
    return None if table.named_after is None else list(table.named_after)


def lapsed_night_id(table_id: str, night: NightSpan) -> str:
    """The same whoever works it out, and as hard to guess as the table's private id."""
    return hashlib.sha256(f"{table_id}:{night.began}".encode()).hexdigest()[: 2 * RESULT_ID_BYTES]
