"""A large party's round, cut down to a size that does not depend on how many played."""

from collections import defaultdict

from msgspec.structs import replace

from holecard.table.state.places import LEADERS
from holecard.table.state.played_round import PlayedRound


class RoundExcerpts:
    """Seats that made the same moves on the same box had the same cards, so one can stand for them all.

    An excerpt draws every card that the round drew, and so replays and verifies like the whole.
    """

    def __init__(self, played: PlayedRound) -> None:
        self._played = played
        self._moves_of: dict[int, list[int]] = defaultdict(list)
        for place, move in enumerate(played.moves):
            self._moves_of[move.seat].append(place)
        # These go by a seat's row in the record.
        self._row_of = {seat.player: row for row, seat in enumerate(played.seats)}
        self._stand_ins: list[int] = []
        self._counts: dict[int, int] = defaultdict(int)
        first_to_play: dict[object, int] = {}
        for row, seat in enumerate(played.seats):
            way = seat.box, *(played.moves[place].move for place in self._moves_of[seat.seat])
            self._stand_ins.append(first_to_play.setdefault(way, row))
            self._counts[self._stand_ins[row]] += 1

    def including(self, player: str = "") -> PlayedRound:
        """One seat for each way that was played, and this player's. A small round stays whole."""
        played, counts = self._played, dict(self._counts)
        if len(played.seats) <= LEADERS:
            return played
        if (own := self._row_of.get(player)) is not None and own not in counts:
            counts[self._stand_ins[own]] -= 1
            counts[own] = 1
        rows = sorted(counts)
        seats = [played.seats[row] for row in rows]
        places = sorted(place for seat in seats for place in self._moves_of[seat.seat])
        return replace(
            played,
            seats=seats,
            moves=[played.moves[place] for place in places],
            result=played.result | {"seats": [played.result["seats"][row] for row in rows]},
            alike={played.seats[row].seat: counts[row] for row in rows},
        )
