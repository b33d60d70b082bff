"""Everyone's net through a table's latest night."""

import asyncio
from collections import Counter

import msgspec

from holecard.store.past_rounds import each_round
from holecard.store.redis.database import Database
from holecard.store.running_totals import read_ledgers, read_night_span
from holecard.table.history import PlayedRound

_MOST_POINTS = 200
_MOST_LINES = 12


class PlayerLine(msgspec.Struct):
    """A player's net for the night after each of the chart's rounds."""

    player: str
    name: str
    nets: list[int]


class NightChart(msgspec.Struct):
    """`rounds` begins with the one before the first that is drawn."""

    rounds: list[int]
    lines: list[PlayerLine]


async def night_chart(database: Database, table_id: str) -> NightChart:
    """The lines of those who have played most, the biggest winner first."""
    span, (night, all_time, _, _) = await asyncio.gather(
        read_night_span(database, table_id), read_ledgers(database, table_id)
    )
    # As many as the totals count, though a round has ended between the two reads.
    rounds = each_round(database, table_id, span.first_round, span.last_round + night.rounds - span.rounds)
    cash_rounds = {played.round: gains_in(played) async for played in rounds if played.contest_round is None}

    played_most = Counter({player: totals["rounds"] for player, totals in night.totals.items()})
    players = [player for player, rounds in played_most.most_common(_MOST_LINES) if rounds]
    players.sort(key=lambda player: -night.totals[player]["round"])
    gains, points = list(cash_rounds.values()), spread_evenly(len(cash_rounds), _MOST_POINTS)
    lines = []
    for player in players:
        nets = running_nets(player, night.totals[player]["round"], gains)
        lines.append(PlayerLine(player, all_time.names.get(player, "?"), [nets[point] for point in points]))
    numbers = [min(cash_rounds, default=span.last_round + 1) - 1, *cash_rounds]
    return NightChart([numbers[point] for point in points], lines)


def gains_in(played: PlayedRound) -> dict[str, int]:
    """What each who bet in a round won or lost."""
    return {
        seat.player: result["net"] for seat, result in zip(played.seats, played.result["seats"], strict=True)
    }


def running_nets(player: str, total: int, gains: list[dict[str, int]]) -> list[int]:
    """A player's net before these rounds and after each."""
    # Back from the total, since a long night's first rounds are no longer kept.
    nets = [total]
    for gain in reversed(gains):
        nets.append(nets[-1] - gain.get(player, 0))
    return nets[::-1]


def spread_evenly(last: int, most: int) -> list[int]:
    """The numbers from 0 to `last`, thinned to at most `most` steps."""
    return sorted({round(point * last / most) for point in range(most + 1)})
