"""Everyone's net through a table's latest night."""

import asyncio
from bisect import bisect_left
from collections import Counter, OrderedDict

import msgspec

from holecard.ledger.gains import CashGains, spread_evenly
from holecard.ledger.standings import add_up_merged
from holecard.store.history.past_rounds import read_kept
from holecard.store.history.running_totals import read_ledgers, read_night_span
from holecard.store.redis.database import Database
from holecard.store.retention import KEEP
from holecard.store.tables.merges import Merges

_MOST_NIGHTS_KEPT = 64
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


class NightCharts:
    """Remembers the nights last drawn, since all with a chart open ask again after each round."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._nights: OrderedDict[tuple[str, int, int], CashGains] = OrderedDict()

    async def draw(self, table_id: str) -> NightChart:
        """The lines of those who have played most, the biggest winner first."""
        database = self._database
        kept = await read_kept(database, table_id)
        span, (night, all_time, _, _) = await asyncio.gather(
            read_night_span(database, table_id), read_ledgers(database, table_id)
        )
        # Taken out while it is added to, so that no other drawing can add the same rounds.
        key = table_id, span.first_round, kept.epoch
        gains = self._nights.pop(key, None) or CashGains(table_id, span.first_round)
        # As many as the totals count, though a round has ended between the two reads.
        await gains.read_through(database, span.last_round + night.rounds - span.rounds)
        if len(gains.rounds) < 2 * KEEP.rounds:
            self._nights[key] = gains
        if len(self._nights) > _MOST_NIGHTS_KEPT:
            self._nights.popitem(last=False)

        add_up_merged(night, merges := await Merges.at(database, table_id))
        played_most = Counter({player: totals["rounds"] for player, totals in night.totals.items()})
        players = [player for player, rounds in played_most.most_common(_MOST_LINES) if rounds]
        players.sort(key=lambda player: -night.totals[player]["round"])
        # Only the rounds that are still kept, so that every worker draws the same.
        dropped = bisect_left(gains.rounds, kept.first)
        drawn = gains.rounds[dropped:]
        points = spread_evenly(len(drawn), _MOST_POINTS)
        lines = []
        for player in players:
            # The first has the total of all who count as them, and the others add only their ups and downs.
            total = night.totals[player]["round"]
            parts = [
                gains.nets_after(each, total if each == player else 0, (dropped + point for point in points))
                for each in merges.group_of(player)
            ]
            nets = [sum(at_a_point) for at_a_point in zip(*parts, strict=True)]
            lines.append(PlayerLine(player, all_time.names.get(player, "?"), nets))
        numbers = [min(drawn, default=span.last_round + 1) - 1, *drawn]
        return NightChart([numbers[point] for point in points], lines)
