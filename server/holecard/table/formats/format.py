"""All that differs between formats: entry, bets, what follows a round, and the result."""

from collections.abc import Callable, Iterator
from typing import ClassVar

from holecard.blackjack import Rules
from holecard.refusal import Refusal
from holecard.table.commands import Bet
from holecard.table.state.changes import ResultKind
from holecard.table.state.contest import ContestStatus, ContestView
from holecard.table.state.format_state import FormatState
from holecard.table.state.seat import Seat
from holecard.table.state.step import Step
from holecard.table.state.table import OrderType, Table

_FORMATS: dict[type[FormatState], "type[Format]"] = {}


def format_of(table: Table) -> "Format":
    """The format that a table plays now."""
    return _FORMATS[type(table.format_state)](table)


class Format:
    """A subclass names the `FormatState` that it `stores`, and plays every table that has one.

    These defaults make no `Movement`, so a format's chips reach no bankroll unless it says so.
    """

    result_kind: ClassVar[ResultKind] = "contest"

    def __init_subclass__(cls, *, stores: type[FormatState]) -> None:
        _FORMATS[stores] = cls

    def __init__(self, table: Table) -> None:
        self.table, self.game = table, table.game

    # Entry and chips

    def check_room_for(self, player: str) -> None:
        """Refuse someone who cannot take part, though a seat is free."""

    def price_of_entry(self, buy_in: int | None) -> int | None:
        """What sitting down with this buy-in would take from a bankroll, if anything, or `Refusal`."""
        return None

    def needs_buy_in(self, seat: Seat) -> bool:
        """Whether someone who is seated still has to pay to play."""
        return False

    def enter(self, step: Step, number: int, buy_in: int | None) -> None:
        """Give someone who has just sat down their chips."""
        raise NotImplementedError

    def fund(self, step: Step, number: int, bet: int = 0) -> None:
        """Give a seat without an account the chips that it may have, on sitting down and before a `bet`."""
        self.enter(step, number, None)

    def check_top_up(self, number: int | None, amount: int) -> None:
        """Refuse more chips for a seat, or new money for someone without one."""
        message = "In a contest, everyone plays with the chips that it gave them."
        raise Refusal("in_contest", message, "no_top_ups")

    def cash_out(self, step: Step, seat: Seat, chips: int) -> int:
        """Take the chips that a seat gives up, and say how many of them go to a bankroll."""
        return 0

    # A round

    def prepare_betting(self, step: Step) -> None:
        """Set the limits, and give the chips that are due. It comes when betting opens, and before a deal."""
        if self.table.own_rules:
            self.game.rules, self.table.own_rules = self.table.own_rules, None

    def is_due_chips(self, number: int) -> bool:
        """Whether a seat that has just acted in the betting needs `prepare_betting` again."""
        return False

    def end_step(self, step: Step) -> None:
        """Do once what several commands in one step may each have called for."""

    def place_bet(self, number: int, bet: Bet) -> None:
        """Set a seat's bet for the coming deal, or with 0 take it back."""
        self.game.place_bet(number, bet.amount, bet.side, bet.box)

    def allows_hints(self) -> bool:
        """Whether hints, live odds and the chart are open now."""
        return True

    def pay_round(self, step: Step) -> int | None:
        """Account for the round that has just ended. Returns its own number, unless it was for money."""
        raise NotImplementedError

    # The host's orders

    def start(self, step: Step) -> None:
        """Begin play for those in the lobby."""
        raise Refusal("wrong_phase", "No contest is waiting to start.", "no_lobby")

    def check_order(self, order: OrderType) -> None:
        """Refuse an order that cannot end this format's play."""

    def check_rules(self, rules: Rules) -> None:
        """Refuse rules that this format cannot go on under."""

    # What it has stored

    def status(self) -> ContestStatus | None:
        """How far it has got, if it has a start and a finish."""
        return None

    def first_round(self) -> int | None:
        """The table's round at its start, once it has started."""
        return None

    def view(self) -> ContestView | None:
        """What every viewer sees of it."""
        return None

    def faults(self) -> Iterator[str]:
        """For the audit: whatever does not add up in the chips that are not money."""
        yield from ()

    def describe(self, game_name: str) -> str:
        """What a link's preview calls it."""
        return game_name

    def rename(self, player: str, name: str) -> None:
        """Call someone by another name."""

    def set_banned(self, player: str, banned: bool) -> None:
        """Note that the host has banned someone, or let them back in."""

    def set_last_active(self, new_time: Callable[[int], int]) -> None:
        """Replace the time at which anyone last did anything, given the one stored."""
