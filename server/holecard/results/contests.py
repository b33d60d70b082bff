"""A contest's result: summing it up, and its race."""

from collections.abc import AsyncIterator
from typing import cast

from holecard.ledger.gains import spread_evenly
from holecard.results.feats import CountedRound, FeatCounter, each_round
from holecard.results.summary import PLAYERS_A_BATCH, POINTS_IN_A_RACE, Placing, Race, Summary
from holecard.store.batches import in_batches
from holecard.store.history.past_rounds import read_kept
from holecard.store.redis.database import Database
from holecard.table import Table
from holecard.table.state.contest import Contest
from holecard.table.state.levels import level_in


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
            Placing(
                player,
                each.name,
                each.place,
                each.chips,
                each.best_round,
                each.team,
                each.topped_up,
                each.forfeited,
            )
            for player, each in contest.entrants.items()
            if each.place
        ],
        avatars=table.avatars_of(player for player, each in contest.entrants.items() if each.place),
        odds=table.odds,
        chips=contest.chips,
        levels=contest.levels,
        latecomers={
            player: (each.entered_after, each.started_with)
            for player, each in contest.entrants.items()
            if each.place and each.entered_after
        },
        teams=contest.team_places(),
        season=table.season,
        owner=table.owner,
        named_after=None if table.named_after is None else list(table.named_after),
    )


async def retrace(database: Database, summary: Summary) -> Race:
    """The race, if all its rounds are still kept."""
    kept = await read_kept(database, summary.table_id)
    if kept.first > summary.first_round or not (summary.places and summary.rounds):
        return Race(feats={})
    return await race_of(summary, each_round(database, summary))


async def race_of(summary: Summary, rounds: AsyncIterator[CountedRound]) -> Race:
    """The race that these rounds made."""
    counter, played = FeatCounter(summary), {}
    async for paid in rounds:
        played[paid.contest_round] = {seat.player: seat.stack for seat in paid.seats}, paid.gains()
        await counter.count_round(paid)
    race = Race(spread_evenly(summary.rounds, POINTS_IN_A_RACE), feats=counter.feats)
    # After each round, how far above the start everyone stood who had bet by then.
    standings: dict[int, dict[str, int]] = {number: {} for number in range(1, summary.rounds + 1)}
    async for batch in in_batches(summary.places, PLAYERS_A_BATCH):
        for each in batch:
            came, start = summary.latecomers.get(each.player, (0, summary.chips))
            scores, given, has_bet = [summary.chips], [0], False
            for number in range(1, summary.rounds + 1):
                stacks, gains = played.get(number, ({}, {}))
                stack = stacks.get(each.player, scores[-1])
                given.append(stack - scores[-1])
                score = (
                    stack + gains[each.player]
                    if each.player in gains
                    else _less_forfeit(summary, number, stack)
                )
                scores.append(start if number == came else score)
                if has_bet := has_bet or each.player in gains:
                    standings[number][each.player] = score - summary.chips
            race.scores[each.player] = [scores[point] for point in race.rounds]
            if (rise := _comeback(scores[came:], given[came:])) > 0:
                race.comebacks[each.player] = rise
    for number, nets in standings.items():
        await counter.count_standings(number, nets)
    return race


def _less_forfeit(summary: Summary, number: int, chips: int) -> int:
    if summary.levels:
        return max(0, chips - level_in(summary.levels, number).min_bet)
    return chips - summary.min_bet if chips >= summary.min_bet else chips


def _comeback(scores: list[int], given: list[int]) -> int:
    """The rise from the latest low below the start. Chips that were given since are no part of it."""
    low_at = min(reversed(range(len(scores))), key=scores.__getitem__)
    return scores[-1] - scores[low_at] - sum(given[low_at + 1 :]) if scores[low_at] < scores[0] else 0
