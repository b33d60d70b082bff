"""A table under a clock that the test turns by hand."""

from random import Random

import pytest

from holecard.blackjack import Refusal, Rules
from holecard.table import Table, Timers, apply_command, apply_deadline, public_view
from holecard.table.commands import Bet, MakeMove, Sit
from holecard.table.shuffle.shuffling import ready_shoe
from holecard.table.state.step import Step
from tests.support.stacked_rounds import stacked


def stack_table(table, cards):
    """Cheat: bring the next shoe into use, and swap its cards for a shoe that starts with these."""
    ready_shoe(Step(table, now=0), hands=0)
    table.game.dealer.shoe = stacked(cards, table.game.rules.decks)


class Evening:
    """Players are known by their names, and sit down in the order given. Ann is the host."""

    def __init__(self, cards, *names, buy_in=50_000, timers=None, random=None, **rules):
        self.random, chosen = random or Random(0), Rules.from_dict(rules)
        self.table = Table.open("Test", "ann", chosen, Timers(**timers or {}), self.random, now=1_000_000)
        if cards is not None:
            stack_table(self.table, cards)
        self.now, self.movements, self.played, self.retired = 1_000_000, [], [], []
        self.events = []
        for name in names:
            self.do(name, Sit, buy_in)

    def do(self, name, command, /, *fields, **named):
        order = command("id", *fields, **named)
        return self._note(apply_command(self.table, name, name, order, self.now, self.random))

    def bet(self, *names, amount=1000):
        for name in names:
            self.do(name, Bet, self.table.round, amount)

    def move(self, name, move):
        return self.do(name, MakeMove, self.seat(name)["turn"]["id"], move)

    def wait(self):
        """Let the next deadline come."""
        self.now = max(self.now, self.table.due_at)
        return self._note(apply_deadline(self.table, self.now, self.random))

    @property
    def view(self):
        return public_view(self.table)

    def seat(self, name):
        return next((seat for seat in self.view["seats"] if seat and seat["player"] == name), None)

    def moved(self, kind):
        return [(movement.player, movement.amount) for movement in self.movements if movement.kind == kind]

    def told(self, kind):
        """The values of each event of a kind so far."""
        return [tuple(event.values())[1:] for event in self.events if event["type"] == kind]

    def _note(self, changes):
        self.events += changes.events
        self.movements += changes.movements
        self.played += filter(None, [changes.played])
        self.retired += filter(None, [changes.retired])
        return changes


def refusal_of(evening, *command, **fields):
    before = evening.view
    with pytest.raises(Refusal) as refusal:
        evening.do(*command, **fields)
    assert evening.view == before
    return refusal.value.code
