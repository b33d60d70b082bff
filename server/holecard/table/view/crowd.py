"""A large party in counts. They come from the seats' public views, so they give no sealed choice away."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from heapq import nlargest
from itertools import islice
from typing import Any

import msgspec

from holecard.blackjack import Move, Phase
from holecard.table.state.contest import ContestView, Neighbour, PlaceView
from holecard.table.state.table import Table
from holecard.table.view.shapes import BoxView, CrowdView, FeaturedSeat, LoneWinner, SeatView

# With more seated, a party is large: a socket is shown only so many seats and places, beside its own.
MOST_SHOWN = 30
_GROUPS_A_BOX, _BIGGEST_BETS = 6, 3
# Its multiples spread evenly between 0 and 1.
_GOLDEN_RATIO = 0.618034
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


def with_neighbours(table: Table, contest: ContestView) -> ContestView:
    """Give each row the one above and the one below, unless every socket is shown those anyway."""
    places = contest["places"]
    for index in range(MOST_SHOWN - 1, len(places)):
        places[index]["neighbours"] = [_neighbour(table, row) for row in places[index - 1 : index + 2 : 2]]
    return contest


def _neighbour(table: Table, row: PlaceView) -> Neighbour:
    told: Neighbour = {
        "player": row["player"],
        "name": row["name"],
        "place": row["place"],
        "chips": row["chips"],
    }
    if (number := table.seat_of(row["player"])) is not None and (avatar := table.seats[number].avatar):
        told["avatar"] = msgspec.to_builtins(avatar)
    return told


class CrowdCounts:
    """Running counts over the seats. They hold for one phase, beat and set of limits."""

    def __init__(self, table: Table, seats: Sequence[SeatView | None]) -> None:
        game = table.game
        self._phase, self._min_bet = game.phase, game.rules.min_bet
        self._last_beat = game.beats[-1] if game.beats else {}
        self._counts: Counter[object] = Counter()
        self._boxes: list[Counter[object]] = [Counter() for _ in range(game.rules.boxes)]
        self._round = table.round
        self._avatars: dict[str, dict[str, object] | None] = {}
        # The bet of each seat that holds cards, and for each box the seats whose hands have won.
        self._dealt: dict[int, int] = {}
        self._winners: list[set[int]] = [set() for _ in self._boxes]
        self._biggest: tuple[int, list[int]] = (0, [])
        for number in table.seats:
            self.count(number, seats[number], 1)

    def count(self, number: int, seat: SeatView | None, times: int) -> None:
        """Count a seat in with 1, or out with -1."""
        if seat is None:
            return
        for name in self._counted_under(seat):
            self._counts[name] += times
        self._avatars[seat["player"]] = seat["avatar"] if times > 0 else None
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
            self._follow_stake(number, seat, times > 0)

    def view(self, table_view: Mapping[str, Any]) -> CrowdView:
        """The `crowd` that goes with the rest of a view."""
        counts, contest, seats = self._counts, table_view["contest"], table_view["seats"]
        vote = (table_view["audience"] or {}).get("vote")
        # Those who are away are waited for only when nobody else is.
        waiting = counts["waiting"] + bool(vote and vote["turn"] is None) or counts["away on turn"]
        leaders = contest["places"][:MOST_SHOWN] if contest else ()
        return {
            "seated": counts["seated"],
            "waiting": 0 if contest and contest["status"] == "finished" else waiting,
            "ready": counts["ready"],
            "away": counts["away"],
            "bots": counts["bots"],
            "placed": len(contest["places"]) if contest else 0,
            "teams": [counts[team] for team in range(len(contest["team_names"]) if contest else 0)],
            "boxes": [
                _box_view(box, _lone_winner(seats[min(winners)]) if len(winners) == 1 else None)
                for box, winners in zip(self._boxes, self._winners, strict=True)
            ],
            "biggest_bets": [_featured(seats[number]) for number in self._biggest_bettors()],
            "avatars": [self._avatars.get(row["player"]) for row in leaders],
        }

    def _follow_stake(self, number: int, seat: SeatView, is_in: bool) -> None:
        winners = self._winners[seat.get("box", 0)]
        if not is_in:
            del self._dealt[number]
            return winners.discard(number)
        self._dealt[number] = seat["bet"]
        if seat["net"] is not None and sum(hand["net"] or 0 for hand in seat["hands"]) > 0:
            winners.add(number)

    def _biggest_bettors(self) -> list[int]:
        """Equal bets take turns, round by round."""
        # After the deal the bets are fixed, so these change only when someone leaves.
        if self._biggest[0] != len(dealt := self._dealt):
            numbers = nlargest(
                _BIGGEST_BETS, dealt, lambda each: (dealt[each], (each + self._round) * _GOLDEN_RATIO % 1)
            )
            self._biggest = len(dealt), numbers
        return self._biggest[1]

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
        elif seat["turn"]:
            yield "away on turn" if seat["away"] else "waiting"
        elif is_betting and seat["stack"] >= self._min_bet and not (seat["away"] or seat["bot"]):
            yield "waiting"

    def _group_of(self, seat: SeatView) -> bytes:
        hands: list[Any] = seat["hands"]
        return msgspec.json.encode(
            {
                "hands": [{name: hand[name] for name in _OF_A_GROUPS_HAND} for hand in hands],
                "done": not (seat["turn"] or seat["sealed"] or self._phase is Phase.INSURANCE),
            }
        )


def _featured(seat: SeatView) -> FeaturedSeat:
    featured = FeaturedSeat(player=seat["player"], name=seat["name"], avatar=seat["avatar"], bet=seat["bet"])
    if "team" in seat:
        featured["team"] = seat["team"]
    return featured


def _lone_winner(seat: SeatView) -> LoneWinner:
    return {**_featured(seat), "net": seat["net"] or 0, "hands": seat["hands"]}


def _box_view(box: Counter[object], lone_winner: LoneWinner | None) -> BoxView:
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
        "lone_winner": lone_winner,
    }
