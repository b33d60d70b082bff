"""A large party in counts. They come from the seats' public views, so they give no sealed choice away."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

import msgspec

from holecard.blackjack import Move, Phase
from holecard.table.state.contest import ContestView
from holecard.table.state.table import Table
from holecard.table.view.shapes import BoxView, CrowdView, SeatView

# With more seated, a party is large: a socket is shown only so many seats and places, beside its own.
MOST_SHOWN = 30
_GROUPS_A_BOX = 6
_OF_A_GROUPS_HAND = ("cards", "total", "soft", "blackjack", "outcome")


def is_large(table: Table) -> bool:
    """Whether more are seated than a socket is shown."""
    return len(table.seats) > MOST_SHOWN


def shown_seats(view: Mapping[str, Any]) -> list[int]:
    """The numbers of the taken seats that every socket is shown: the lowest, and the audience's."""
    shown = list(islice((number for number, seat in enumerate(view["seats"]) if seat), MOST_SHOWN))
    if audience := view["audience"]:
        shown[-1] = max(shown[-1], audience["seat"])
    return shown


def with_neighbours(contest: ContestView) -> ContestView:
    """Give each row the one above and the one below, unless every socket is shown those anyway."""
    places = contest["places"]
    for index in range(MOST_SHOWN - 1, len(places)):
        places[index]["neighbours"] = [
            {"player": row["player"], "name": row["name"], "place": row["place"], "chips": row["chips"]}
            for row in places[index - 1 : index + 2 : 2]
        ]
    return contest


class CrowdCounts:
    """Running counts over the seats. They hold for one phase, beat and set of limits."""

    def __init__(self, table: Table, seats: Sequence[SeatView | None]) -> None:
        game = table.game
        self._phase, self._min_bet = game.phase, game.rules.min_bet
        self._last_beat = game.beats[-1] if game.beats else {}
        self._counts: Counter[object] = Counter()
        self._boxes: list[Counter[object]] = [Counter() for _ in range(game.rules.boxes)]
        for number in table.seats:
            self.count(number, seats[number], 1)

    def count(self, number: int, seat: SeatView | None, times: int) -> None:
        """Count a seat in with 1, or out with -1."""
        if seat is None:
            return
        for name in self._counted_under(seat):
            self._counts[name] += times
        if not seat["bet"]:
            return
        box = self._boxes[seat.get("box", 0)]
        box["players"] += times
        box["bet"] += times * seat["bet"]
        if (net := seat["net"]) is not None:
            box["won" if net > 0 else "lost" if net else "pushed"] += times
            box["net"] += times * net
        if seat["hands"]:
            box[self._last_beat.get(number)] += times
            box[self._group_of(seat)] += times

    def view(self, table_view: Mapping[str, Any]) -> CrowdView:
        """The `crowd` that goes with the rest of a view."""
        counts, contest = self._counts, table_view["contest"]
        vote = (table_view["audience"] or {}).get("vote")
        waiting = counts["waiting"] + bool(vote and vote["turn"] is None)
        return {
            "seated": counts["seated"],
            "waiting": 0 if contest and contest["status"] == "finished" else waiting,
            "ready": counts["ready"],
            "away": counts["away"],
            "bots": counts["bots"],
            "placed": len(contest["places"]) if contest else 0,
            "teams": [counts[team] for team in range(len(contest["team_names"]) if contest else 0)],
            "boxes": [_box_view(box) for box in self._boxes],
        }

    def _counted_under(self, seat: SeatView) -> Iterator[object]:
        is_betting = self._phase is Phase.BETTING
        yield "seated"
        yield seat.get("team")
        if seat["away"]:
            yield "away"
        if seat["bot"]:
            yield "bots"
        if seat["sealed"] or (is_betting and seat["bet"]):
            yield "ready"
        elif seat["turn"] or (
            is_betting and seat["stack"] >= self._min_bet and not (seat["away"] or seat["bot"])
        ):
            yield "waiting"

    def _group_of(self, seat: SeatView) -> bytes:
        hands: list[Any] = seat["hands"]
        return msgspec.json.encode(
            {
                "hands": [{name: hand[name] for name in _OF_A_GROUPS_HAND} for hand in hands],
                "done": not (seat["turn"] or seat["sealed"] or self._phase is Phase.INSURANCE),
            }
        )


def _box_view(box: Counter[object]) -> BoxView:
    groups = sorted((-count, group) for group, count in box.items() if isinstance(group, bytes) and count)
    return {
        "players": box["players"],
        "bet": box["bet"],
        "won": box["won"],
        "pushed": box["pushed"],
        "lost": box["lost"],
        "net": box["net"],
        "moves": {move.value: box[move] for move in Move if box[move]},
        "groups": [msgspec.json.decode(group) | {"count": -count} for count, group in groups[:_GROUPS_A_BOX]],
    }
