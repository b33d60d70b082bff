"""What each player won or lost in each of a table's rounds, from which charts and races are drawn."""

from array import array
from bisect import bisect_right
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from typing import TypeVar

import msgspec

from holecard.store.history.past_rounds import each_page, readable_rounds
from holecard.store.redis.database import Database


class PaidSeat(msgspec.Struct):
    """Who had a seat in a round."""

    player: str


class Payout(msgspec.Struct):
    """What one seat won or lost."""

    net: int


class Payouts(msgspec.Struct):
    """In the order of the round's seats."""

    seats: Sequence[Payout]


class PaidRound(msgspec.Struct):
    """The little of a stored round that says who was paid what. It decodes in a fraction of the time."""

    round: int
    seats: Sequence[PaidSeat]
    result: Payouts
    contest_round: int | None = None

    def gains(self) -> dict[str, int]:
        """What each who bet won or lost."""
        return {seat.player: paid.net for seat, paid in zip(self.seats, self.result.seats, strict=True)}


_decode = msgspec.json.Decoder(PaidRound).decode
_Round = TypeVar("_Round", bound=PaidRound)


async def each_paid_round(
    database: Database, table_id: str, start: int, last: int, decode: Callable[[bytes], _Round]
) -> AsyncIterator[_Round]:
    """Those from `start` to `last` that are kept."""
    async for page in each_page(database, table_id, start, last):
        for paid in readable_rounds(database, table_id, page, decode):
            yield paid


class CashGains:
    """A table's rounds of cash play from `first` on, as far as they have been read.

    A player's net is noted only for the rounds that they were in, since a long night sees thousands.
    """

    def __init__(self, table_id: str, first: int) -> None:
        self.rounds: list[int] = []
        self._table_id, self._unread = table_id, first
        # By player: how many of `rounds` had been played, and their net in those.
        self._nets: dict[str, tuple[array[int], array[int]]] = {}

    async def read_through(self, database: Database, last: int) -> None:
        """Add the rounds up to `last`. None is read twice."""
        async for paid in each_paid_round(database, self._table_id, self._unread, last, _decode):
            self._unread = paid.round + 1
            # Only rounds that are played for money have no number of their own.
            if paid.contest_round is None:
                self.rounds.append(paid.round)
                for player, gain in paid.gains().items():
                    counts, nets = self._nets[player] = self._nets_of(player)
                    counts.append(len(self.rounds))
                    nets.append(nets[-1] + gain)

    def nets_after(self, player: str, total: int, points: Iterable[int]) -> list[int]:
        """A player's net after so many of `rounds`, given their `total` after all."""
        counts, nets = self._nets_of(player)
        # Back from the total, since a long night's first rounds are no longer kept.
        opening = total - nets[-1]
        return [opening + nets[bisect_right(counts, point) - 1] for point in points]

    def comeback(self, player: str) -> int:
        """How far a player rose, by the end, from a low below their start."""
        _, nets = self._nets_of(player)
        return nets[-1] - low if (low := min(nets)) < 0 else 0

    def _nets_of(self, player: str) -> "tuple[array[int], array[int]]":
        return self._nets.get(player) or (array("i", [0]), array("q", [0]))


def spread_evenly(last: int, most: int) -> list[int]:
    """The numbers from 0 to `last`, thinned to at most `most` steps."""
    return sorted({round(point * last / most) for point in range(most + 1)})
