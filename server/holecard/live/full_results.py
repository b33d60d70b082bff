"""A result as anyone may see it, with the race and the awards that are worked out after its end."""

import asyncio

import msgspec
from msgspec.structs import replace

from holecard.live.background import in_background
from holecard.live.odds.accuracy import AccuracyReviews, Span
from holecard.live.odds.solver_client import NoAnswer
from holecard.results.awards import Accuracy, Award, awards
from holecard.results.highlights import Highlight, highlights
from holecard.results.keeping import find_result, keep_race
from holecard.results.kinds import KINDS
from holecard.results.summary import Placing, Race, Summary
from holecard.store.history.kept_results import add_to_result
from holecard.store.history.past_rounds import read_kept
from holecard.store.players.accounts import avatars_of
from holecard.store.redis.database import Database
from holecard.store.tables.shown_names import ShownNames
from holecard.table.state.avatar import Avatar
from holecard.table.state.changes import ResultKind
from holecard.table.state.places import leaders_and_neighbours
from holecard.table.state.teams import TeamPlace

_PATIENCE_SECONDS = 0.5


class FullResult(msgspec.Struct, kw_only=True):
    """`race` has each player's score after the `race_rounds`. While `judging`, best play is missing."""

    id: str
    kind: ResultKind
    table: str
    began: int
    ended: int
    rounds: int
    chips: int
    # How many have a place. A brief result lists only some.
    players: int
    places: list[Placing]
    teams: list[TeamPlace]
    race_rounds: list[int]
    race: dict[str, list[int]]
    awards: list[Award]
    highlights: dict[str, Highlight]
    judging: bool
    avatars: dict[str, Avatar]

    def in_brief(self, player: str) -> "FullResult":
        """With only the leaders, and a player and their neighbours."""
        places = leaders_and_neighbours(self.places, player)
        given = [replace(each, players=leaders_and_neighbours(each.players, player)) for each in self.awards]
        shown = [row.player for row in places] + [row.player for each in given for row in each.players]
        return replace(
            self,
            places=places,
            awards=given,
            highlights={player: self.highlights[player]} if player in self.highlights else {},
            race={each.player: self.race[each.player] for each in places if each.player in self.race},
            avatars={each: self.avatars[each] for each in shown if each in self.avatars},
        )


async def public_summary(database: Database, result_id: str) -> tuple[Summary, dict[str, bytes]]:
    """`find_result`, without the names that the host has hidden since."""
    summary, parts = await find_result(database, result_id)
    names = await ShownNames.at(database, summary.table_id)
    return await names.in_record(database, summary, Summary), parts


async def full_result(database: Database, reviews: AccuracyReviews, result_id: str) -> FullResult:
    """Ask again while it is `judging`. Raises `Refusal`."""
    summary, parts = await public_summary(database, result_id)
    if "race" in parts:
        race = msgspec.json.decode(parts["race"], type=Race)
    else:
        race = await keep_race(database, summary)
    accuracy: dict[str, Accuracy] | None
    if "accuracy" in parts:
        accuracy = msgspec.json.decode(parts["accuracy"], type=dict[str, Accuracy])
    else:
        # The podium does not wait for a slow solver, whose work goes on for the next asking.
        judging = in_background(_judge(database, reviews, summary))
        await asyncio.wait([judging], timeout=_PATIENCE_SECONDS)
        accuracy = judging.result() if judging.done() else None
    return FullResult(
        id=summary.id,
        kind=summary.kind,
        table=summary.table_name,
        began=summary.began,
        ended=summary.ended,
        rounds=summary.rounds,
        chips=summary.chips,
        players=len(summary.places),
        places=summary.places,
        teams=summary.teams,
        race_rounds=race.rounds,
        race=race.scores,
        awards=awards(summary, race, accuracy or {}),
        highlights=highlights(summary, race),
        judging=accuracy is None,
        avatars=summary.avatars | await avatars_of(database, (each.player for each in summary.places)),
    )


async def _judge(
    database: Database, reviews: AccuracyReviews, summary: Summary
) -> dict[str, Accuracy] | None:
    kept = await read_kept(database, summary.table_id)
    if not summary.odds or not kept.first <= summary.first_round <= kept.last:
        return {}
    span = Span(summary.first_round, summary.last_round, KINDS[summary.kind].for_money)
    try:
        review = await reviews.advance(summary.table_id, span)
    except NoAnswer:
        return None
    if review.reviewed < review.rounds:
        return None
    accuracy = {each.player: Accuracy(each.decisions, each.best) for each in review.players}
    await add_to_result(database, summary.id, "accuracy", msgspec.json.encode(accuracy))
    return accuracy
