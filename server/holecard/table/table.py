"""The table's state, and the two ways in which it changes: a command, or a deadline."""

from __future__ import annotations

from random import Random
from typing import Any

import msgspec

from holecard.blackjack import Game, Rules
from holecard.cards import Shoe
from holecard.table.changes import Holding
from holecard.table.seat import Seat
from holecard.table.timers import IDLE_SEAT_MS, Timers


class Table(msgspec.Struct, kw_only=True):
    """A game with people and clocks around it. `holecard.table.step` moves it on."""

    name: str
    host: str
    timers: Timers
    game: Game
    seats: dict[int, Seat] = {}
    round: int = 1
    last_turn_id: int = 0
    # When the betting or the result ends. Turns carry their own deadlines.
    phase_deadline: int | None = None
    # The last round as viewers saw it, kept while the next bets are made.
    last_round: dict[str, Any] | None = None

    @classmethod
    def open(cls, name: str, host: str, rules: Rules, timers: Timers, random: Random | None = None) -> Table:
        """An empty table with a freshly shuffled shoe."""
        game = Game(rules, shoe=Shoe(rules.decks, random=random), players={})
        return cls(name=name, host=host, timers=timers, game=game)

    def seat_of(self, player: str) -> int | None:
        """The number of a player's seat, if they have one."""
        return next((number for number, seat in self.seats.items() if seat.player == player), None)

    @property
    def deadline(self) -> int | None:
        """When the next bet, turn or result timer runs out. `None` means that the table is at rest."""
        turns = (seat.turn.deadline for seat in self.seats.values() if seat.turn)
        return min(turns, default=self.phase_deadline)

    @property
    def due_at(self) -> int | None:
        """When the table next has to act unasked: at its deadline, or to free an idle seat."""
        times = [seat.active_at + IDLE_SEAT_MS for seat in self.seats.values() if not seat.leaving]
        if (deadline := self.deadline) is not None:
            times.append(deadline)
        return min(times, default=None)

    def holdings(self) -> dict[str, Holding]:
        """What each seated player has here."""
        holdings = {}
        for number, seat in self.seats.items():
            player = self.game.players[number]
            staked = player.staked
            holdings[seat.player] = Holding(player.stack + staked + seat.pending_chips, staked)
        return holdings
