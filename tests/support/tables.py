"""A table under a clock that the test turns by hand."""

from holecard.blackjack import Rules
from holecard.table import Table, Timers, apply_command, apply_deadline, public_view
from holecard.table.commands import Bet, MakeMove, Sit
from tests.support.rounds import stacked


class Evening:
    """Players are known by their names, and sit down in the order given. Ann is the host."""

    def __init__(self, cards, *names, buy_in=50_000, timers=None, **rules):
        self.table = Table.open("Test", "ann", Rules.from_dict(rules), Timers(**timers or {}), now=1_000_000)
        self.table.game.dealer.shoe = stacked(cards, self.table.game.rules.decks)
        self.now, self.movements = 1_000_000, []
        for name in names:
            self.do(name, Sit, buy_in)

    def do(self, name, command, /, *fields, **named):
        return self._note(apply_command(self.table, name, name, command("id", *fields, **named), self.now))

    def bet(self, *names, amount=1000):
        for name in names:
            self.do(name, Bet, self.table.round, amount)

    def move(self, name, move):
        return self.do(name, MakeMove, self.seat(name)["turn"]["id"], move)

    def wait(self):
        """Let the next deadline come."""
        self.now = max(self.now, self.table.due_at)
        return self._note(apply_deadline(self.table, self.now))

    @property
    def view(self):
        return public_view(self.table)

    def seat(self, name):
        return next((seat for seat in self.view["seats"] if seat and seat["player"] == name), None)

    def moved(self, kind):
        return [(movement.player, movement.amount) for movement in self.movements if movement.kind == kind]

    def _note(self, changes):
        self.movements += changes.movements
        return changes
