"""Everyone's net through a table's latest night."""

from collections import Counter

import msgspec

from holecard.store.past_rounds import decode_round, each_page
from holecard.store.redis.database import Database
from holecard.store.running_totals import read_ledgers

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
    night, all_time, _, _ = await read_ledgers(database, table_id)
    gains: list[dict[str, int]] = []
    async for page in each_page(database, table_id, all_time.rounds - night.rounds + 1, all_time.rounds):
        for played in map(decode_round, page):
            results = zip(played.seats, played.result["seats"], strict=True)
            gains.append({seat.player: result["net"] for seat, result in results})

    played_most = Counter({player: totals["rounds"] for player, totals in night.totals.items()})
    players = [player for player, rounds in played_most.most_common(_MOST_LINES) if rounds]
    players.sort(key=lambda player: -night.totals[player]["round"])
    places = sorted({round(point * len(gains) / _MOST_POINTS) for point in range(_MOST_POINTS + 1)})
    lines = []
    for player in players:
        # Back from the total, since a long night's first rounds are no longer kept.
        nets = [night.totals[player]["round"]]
        for gain in reversed(gains):
            nets.append(nets[-1] - gain.get(player, 0))
        lines.append(
            PlayerLine(player, all_time.names.get(player, "?"), [nets[-1 - place] for place in places])
        )
    return NightChart([all_time.rounds - len(gains) + place for place in places], lines)
