"""Everyone's score after each round of a result, worked out from the table's history."""

import msgspec

from holecard.ledger.night_chart import gains_in, running_nets, spread_evenly
from holecard.results.summary import Summary
from holecard.store.past_rounds import each_round, read_rounds
from holecard.store.redis.database import Database
from holecard.table.contest import after_missing_a_round

_MOST_POINTS = 60


class Race(msgspec.Struct):
    """`scores` by player, after each of the `rounds`: counted within the result, and thinned.

    `comebacks` has how far each rose, by the end, from a low below their start.
    """

    rounds: list[int] = []
    scores: dict[str, list[int]] = {}
    comebacks: dict[str, int] = {}


async def retrace(database: Database, summary: Summary) -> Race:
    """The race, as far as its rounds are still kept."""
    by_round = await (_contest_scores if summary.kind == "contest" else _night_scores)(database, summary)
    known = max(map(len, by_round.values()), default=0) - 1
    if known < 1:
        return Race()
    points = spread_evenly(known, _MOST_POINTS)
    rises = {
        player: scores[-1] - low for player, scores in by_round.items() if (low := min(scores)) < scores[0]
    }
    return Race(
        [summary.rounds - known + point for point in points],
        {player: [scores[point] for point in points] for player, scores in by_round.items()},
        # A low in a round that is no longer kept could have been anyone's.
        {player: rise for player, rise in rises.items() if rise and known == summary.rounds},
    )


async def _night_scores(database: Database, summary: Summary) -> dict[str, list[int]]:
    rounds = each_round(database, summary.table_id, summary.first_round, summary.last_round)
    gains = [gains_in(played) async for played in rounds if played.contest_round is None]
    return {each.player: running_nets(each.player, each.score, gains) for each in summary.places}


async def _contest_scores(database: Database, summary: Summary) -> dict[str, list[int]]:
    if (await read_rounds(database, summary.table_id, None, 0)).first > summary.first_round:
        return {}
    rounds = each_round(database, summary.table_id, summary.first_round, summary.last_round)
    gains = {played.contest_round: gains_in(played) async for played in rounds}
    by_round = {each.player: [summary.chips] for each in summary.places}
    for number in range(1, summary.rounds + 1):
        for player, scores in by_round.items():
            net = gains.get(number, {}).get(player)
            scores.append(
                after_missing_a_round(scores[-1], summary.min_bet) if net is None else scores[-1] + net
            )
    return by_round
