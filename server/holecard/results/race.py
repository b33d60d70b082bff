"""Everyone's score after each round of a result, worked out from the table's history."""

import msgspec

from holecard.ledger.gains import CashGains, each_paid_round, spread_evenly
from holecard.results.summary import Summary
from holecard.store.batches import in_batches
from holecard.store.history.past_rounds import read_rounds
from holecard.store.redis.database import Database
from holecard.table.state.contest import after_missing_a_round

_MOST_POINTS = 60
_PLAYERS_A_BATCH = 100


class Race(msgspec.Struct):
    """`scores` by player, after each of the `rounds`: counted within the result, and thinned.

    `comebacks` has how far each rose, by the end, from a low below their start.
    """

    rounds: list[int] = []
    scores: dict[str, list[int]] = {}
    comebacks: dict[str, int] = {}


async def retrace(database: Database, summary: Summary) -> Race:
    """The race, as far as its rounds are still kept."""
    return await (_contest_race if summary.kind == "contest" else _night_race)(database, summary)


async def _night_race(database: Database, summary: Summary) -> Race:
    gains = CashGains(summary.table_id, summary.first_round)
    await gains.read_through(database, summary.last_round)
    if not (summary.places and (known := len(gains.rounds))):
        return Race()
    points = spread_evenly(known, _MOST_POINTS)
    race = Race([summary.rounds - known + point for point in points])
    async for batch in in_batches(summary.places, _PLAYERS_A_BATCH):
        for each in batch:
            race.scores[each.player] = gains.nets_after(each.player, each.score, points)
            # A low in a round that is no longer kept could have been anyone's.
            if known == summary.rounds and (rise := gains.comeback(each.player)):
                race.comebacks[each.player] = rise
    return race


async def _contest_race(database: Database, summary: Summary) -> Race:
    kept = await read_rounds(database, summary.table_id, None, 0)
    if kept.first > summary.first_round or not (summary.places and summary.rounds):
        return Race()
    rounds = each_paid_round(database, summary.table_id, summary.first_round, summary.last_round)
    gains = {paid.contest_round: paid.gains() async for paid in rounds}
    race = Race(spread_evenly(summary.rounds, _MOST_POINTS))
    async for batch in in_batches(summary.places, _PLAYERS_A_BATCH):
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
