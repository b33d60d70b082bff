"""One change to a table, while it is being made."""

from collections.abc import Container, Mapping
from random import Random, SystemRandom

from holecard.blackjack import Phase
from holecard.refusal import Refusal
from holecard.table.state.changes import Changes, ResultKind, Touched
from holecard.table.state.events import TableEvent
from holecard.table.state.table import Table

SYSTEM_RANDOM = SystemRandom()
RESULT_ID_BYTES = 8


class Step:
    """The table, the time, and what has changed so far. Every action checks before it changes anything."""

    def __init__(self, table: Table, now: int, random: Random = SYSTEM_RANDOM) -> None:
        self.table, self.game, self.now, self.random = table, table.game, now, random
        self.changes = Changes()
        # Players' own names by id, where a command needs one that the table does not hold.
        self.present_names: Mapping[str, str] = {}
        # Seated players who have no socket open at this table, where a command needs to know.
        self.disconnected: Container[str] = ()
        # Seats that cannot be marked away, and have just let a hand time out. Their next one is hurried.
        self.hurried: set[int] = set()
        self._phase_before, self._drawn_before = table.game.phase, len(table.game.drawn)
        self._touched: Touched | None = Touched(earlier_moves=len(table.game.moves))
        self._rules_before, self._paused_before = table.game.rules, table.paused
        self._discards_before, self._seed_before = len(table.game.dealer.shoe.discards), table.next_seed

    @property
    def has_settled(self) -> bool:
        """Whether this step ended a round."""
        return self.game.phase is Phase.RESULT and self._phase_before is not Phase.RESULT

    @property
    def cards_shown(self) -> int:
        """How many cards this step has dealt or turned, each once however many hold it."""
        drawn = max(0, len(self.game.drawn) - self._drawn_before)
        return drawn + (self.has_settled and self.game.rules.hole_card)

    def seat_of(self, player: str) -> int:
        """The seat from which a player may act, or `Refusal`."""
        number = self.table.seat_of(player)
        if number is None:
            raise Refusal("not_seated", "You have no seat at this table. Sit down first.")
        if self.table.seats[number].leaving:
            raise Refusal("leaving", "You have left. Your chips come back when this round ends.")
        return number

    def touch(self, number: int) -> None:
        """Note that a seat or its chips have changed. One that an event names needs no note."""
        if self._touched:
            self._touched.seats.add(number)

    def touch_places(self) -> None:
        """Note that a contest's entrants have changed."""
        if self._touched:
            self._touched.places = True

    def touch_all(self) -> None:
        """Note that any part of the table may have changed."""
        self._touched = None

    def touched(self) -> Touched | None:
        """What the finished step has touched. `None` is everything, as after any event without a seat."""
        table, game, touched = self.table, self.game, self._touched
        if (
            touched is None
            or game.phase is not self._phase_before
            or game.rules is not self._rules_before
            or table.paused != self._paused_before
        ):
            return None
        for event in self.changes.events:
            if not isinstance(number := event.get("seat"), int):
                return None
            touched.seats.add(number)
            # A large party's places carry the avatars of those who are seated.
            touched.places |= event["type"] == "leave"
        touched.seeds = table.next_seed is not self._seed_before
        touched.shoe = (
            len(game.drawn) != self._drawn_before or len(game.dealer.shoe.discards) != self._discards_before
        )
        return touched

    def end_with_a_result(self, kind: ResultKind) -> None:
        """Have the result of a contest or the night kept, under an id that nobody can guess."""
        self.table.result, self.changes.ended = self.random.randbytes(RESULT_ID_BYTES).hex(), kind

    def tell(self, event: TableEvent) -> None:
        """Add an event, after those that the game has had so far."""
        self.changes.events += [*self.game.take_events(), dict(event)]
