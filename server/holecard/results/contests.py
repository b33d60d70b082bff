"""A contest's result: summing it up, and its race."""

from typing import cast

from holecard.ledger.gains import each_paid_round, spread_evenly
from holecard.results.summary import PLAYERS_A_BATCH, POINTS_IN_A_RACE, Placing, Race, Summary
from holecard.store.batches import in_batches
from holecard.store.history.past_rounds import read_kept
from holecard.store.redis.database import Database
from holecard.table import Table
from holecard.table.state.contest import Contest, after_missing_a_round


async def sum_up(database: Database, table_id: str, table: Table, result_id: str, ended: int) -> Summary:
    """The contest that has just finished."""
    contest = cast(Contest, table.format_state)
    return Summary(
        id=result_id,
        kind="contest",
        table_id=table_id,
        table_name=table.name,
        began=contest.began,
        ended=ended,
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
        named_after=None if table.named_after is None else list(table.named_after),
    )


async def retrace(database: Database, summary: Summary) -> Race:
    """The race, if all its rounds are still kept."""
    kept = await read_kept(database, summary.table_id)
    if kept.first > summary.first_round or not (summary.places and summary.rounds):
        return Race()
    rounds = each_paid_round(database, summary.table_id, summary.first_round, summary.last_round)
    gains = {paid.contest_round: paid.gains() async for paid in rounds}
    race = Race(spread_evenly(summary.rounds, POINTS_IN_A_RACE))
    async for batch in in_batches(summary.places, PLAYERS_A_BATCH):
        for each in batch:
            scores = [summary.chips]
            for number in range(1, summary.rounds + 1):
                net = gains.get(number, {}).get(each.player)
                scores.append(
                    after_missing_a_round(scores[-1], summary.min_bet) if net is None else scores[-1] + net
                )
            race.scores[each.player] = [scores[point] for point in race.rounds]
            if (low := min(scores)) < scores[0] and scores[-1] > low:
                race.comebacks[each.player] = scores[-1] - low
    return race
