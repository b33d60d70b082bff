"""What a table's seats add up to, kept so that one seat's bet or move needs no look at all the others."""

from collections.abc import Iterable
from heapq import heappush, heapreplace

from holecard.blackjack import Game, Phase
from holecard.table.state.seat import Seat, Turn


class SeatTally:
    """It follows a seat that is taken, bets, or gets or uses a turn. Any other change needs a new one."""

    def __init__(self, seats: dict[int, Seat], game: Game) -> None:
        self._seats, self._game, self._is_betting = seats, game, game.phase is Phase.BETTING
        self.people: set[int] = set()
        # The audience is among them.
        self.bots: set[int] = set()
        # The people who have bet or, once it is dealt, who hold cards and are not away.
        self.playing: set[int] = set()
        # Those whom the deal or the beat waits for. Nobody waits for someone who is away.
        self.awaited: set[int] = set()
        self._by_activity: list[tuple[int, int]] = []
        self.follow(seats)

    def follow(self, numbers: Iterable[int]) -> None:
        """Take in changes to these seats, which may have been given turns."""
        for number in numbers:
            self.recount(number)
        on_turn = [(seat.turn.deadline, number) for number, seat in self._seats.items() if seat.turn]
        self._latest_turn_first = sorted(on_turn, reverse=True)

    def recount(self, number: int) -> None:
        """Take in a change to one seat."""
        seat, player = self._seats[number], self._game.players[number]
        if not seat.mover.attends:
            self.bots.add(number)
        elif not seat.leaving and number not in self.people:
            self.people.add(number)
            heappush(self._by_activity, (seat.active_at, number))
        is_here = number in self.people and not seat.away
        if self._is_betting:
            plays = number in self.people and bool(player.bet or seat.sealed_bet)
            is_awaited = is_here and not plays and player.stack >= self._game.rules.min_bet
        else:
            plays, is_awaited = is_here and bool(player.hands), seat.turn is not None and not seat.away
        (self.playing.add if plays else self.playing.discard)(number)
        (self.awaited.add if is_awaited else self.awaited.discard)(number)

    @property
    def first_turn(self) -> Turn | None:
        """The turn that runs out first."""
        turns = self._latest_turn_first
        while turns and self._seats[turns[-1][1]].turn is None:
            turns.pop()
        return self._seats[turns[-1][1]].turn if turns else None

    @property
    def least_active(self) -> Seat | None:
        """The person who has gone longest without playing."""
        heap = self._by_activity
        while heap and (seat := self._seats[heap[0][1]]).active_at != heap[0][0]:
            heapreplace(heap, (seat.active_at, heap[0][1]))
        return seat if heap else None
