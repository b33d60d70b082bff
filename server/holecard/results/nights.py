"""A night's result: summing it up, and its race."""

from collections import Counter

from holecard.ledger.gains import CashGains, spread_evenly
from holecard.ledger.standings import standings
from holecard.results.feats import FeatCounter, each_round
from holecard.results.summary import PLAYERS_A_BATCH, POINTS_IN_A_RACE, Feats, Placing, Race, Summary
from holecard.store.batches import in_batches
from holecard.store.commits.plan import Plan
from holecard.store.history.running_totals import read_night_span
from holecard.store.redis.database import Database
from holecard.table import Table


async def sum_up(database: Database, table_id: str, table: Table, result_id: str, ended: int) -> Summary:
    """The latest night, as it stands once everyone has cashed out."""
    night, period = await read_night_span(database, table_id), (await standings(database, table_id)).night
    for row in period.players:
        row.cashed_out, row.on_table = row.cashed_out + row.on_table, 0
    banned = set(table.banned)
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
            Placing(row.player, row.name, place, row.net, row.best_round) for place, row in period.ranked()
        ],
        odds=table.odds,
        ledger=period.players,
        banned=[row.player for row in period.players if row.player in banned],
        avatars=table.avatars_of(row.player for _, row in period.ranked()),
        owner=table.owner,
        named_after=None if table.named_after is None else list(table.named_after),
    )


def plan_end(plan: Plan, summary: Summary, table: Table) -> None:
    """Mark the night as ended, and as long unplayed, so that the next buy-in begins another."""
    plan.writes += [("HSET", plan.key, "last_played", 0), ("HSET", plan.key, "night_ended", summary.ended)]


async def retrace(database: Database, summary: Summary) -> Race:
    """The race, as far as its rounds are still kept."""
    gains = CashGains(summary.table_id, summary.first_round)
    await gains.read_through(database, summary.last_round)
    if not (summary.places and (known := len(gains.rounds))):
        return Race(feats={})
    points = spread_evenly(known, POINTS_IN_A_RACE)
    race = Race([summary.rounds - known + point for point in points], feats={})
    async for batch in in_batches(summary.places, PLAYERS_A_BATCH):
        for each in batch:
            race.scores[each.player] = gains.nets_after(each.player, each.score, points)
            # A low in a round that is no longer kept could have been anyone's.
            if known == summary.rounds and (rise := gains.comeback(each.player)):
                race.comebacks[each.player] = rise
    if known == summary.rounds:
        race.feats = await _count_feats(database, summary)
    return race


async def _count_feats(database: Database, summary: Summary) -> dict[str, Feats]:
    counter, number = FeatCounter(summary), 0
    nets: Counter[str] = Counter()
    async for played in each_round(database, summary):
        if played.contest_round is None:
            nets.update(played.gains())
            await counter.count_round(played)
            await counter.count_standings(number := number + 1, nets)
    return counter.feats
