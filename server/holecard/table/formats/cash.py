"""Cash play: chips are bought from a bankroll, and go back to it."""

from holecard.blackjack import Outcome
from holecard.blackjack.money import DOLLAR, check_whole_dollars, dollars
from holecard.refusal import Refusal
from holecard.table.formats.format import Format
from holecard.table.state.changes import Movement
from holecard.table.state.format_state import FormatState
from holecard.table.state.seat import Seat
from holecard.table.state.step import Step
from holecard.table.state.table import OrderType

# Far above any bankroll, and far below where JavaScript and Lua stop counting exactly.
LARGEST_PURCHASE = 1_000_000_000 * DOLLAR
_BETS_IN_A_BOTS_BUY_IN = 50
# Four hands, each doubled.
_BETS_IN_A_ROUND = 8


def buy_chips(step: Step, number: int, amount: int) -> None:
    """Give a seat more chips: now or, with a hand in play, when the next round opens."""
    seat = step.table.seats[number]
    if step.game.is_in_play(number):
        seat.pending_chips += amount
    else:
        step.game.players[number].stack += amount
    seat.bought_in = True
    step.changes.movements.append(Movement("buy_in", seat.player, amount))
    step.tell({"type": "buy_in", "seat": number, "amount": amount})


class Cash(Format, stores=FormatState):
    """It goes on until the host ends the night."""

    result_kind = "night"

    def price_of_entry(self, buy_in: int | None) -> int:
        if buy_in is None:
            raise Refusal("bad_message", "Outside a contest, sitting down needs a `buy_in`.", "buy_in_needed")
        smallest, largest = self.game.rules.smallest_buy_in, self.game.rules.max_buy_in
        check_whole_dollars("bad_amount", "A buy-in", buy_in, smallest, largest or LARGEST_PURCHASE, "buy_in")
        return buy_in

    def needs_buy_in(self, seat: Seat) -> bool:
        return not seat.bought_in

    def enter(self, step: Step, number: int, buy_in: int | None) -> None:
        buy_chips(step, number, buy_in or 0)

    def fund(self, step: Step, number: int, bet: int = 0) -> None:
        rules, stack = self.game.rules, self.game.players[number].stack
        needed = _BETS_IN_A_ROUND * max(rules.min_bet, bet)
        usual = max(rules.smallest_buy_in, _BETS_IN_A_BOTS_BUY_IN * rules.min_bet, needed)
        amount = usual if rules.max_buy_in is None else min(usual, rules.max_buy_in - stack)
        if stack < needed and amount > 0:
            buy_chips(step, number, amount)

    def check_top_up(self, number: int | None, amount: int) -> None:
        if number is None:
            return
        seat, player = self.table.seats[number], self.game.players[number]
        if not seat.bought_in:
            self.price_of_entry(amount)
        chips, largest = player.stack + player.staked + seat.pending_chips, self.game.rules.max_buy_in
        if largest is not None and chips + amount > largest:
            message = f"Added chips may bring your {dollars(chips)} to {dollars(largest)}, and no higher."
            raise Refusal("bad_amount", message, "above_largest_buy_in", chips=chips, largest=largest)

    def cash_out(self, step: Step, seat: Seat, chips: int) -> int:
        if not seat.bought_in:
            return 0
        step.changes.movements.append(Movement("cash_out", seat.player, chips))
        return chips

    def pay_round(self, step: Step) -> None:
        for number, player in self.game.players.items():
            if player.net is not None:
                who, blackjack = self.table.seats[number].player, player.hands[0].outcome is Outcome.BLACKJACK
                step.changes.movements.append(Movement("round", who, player.net, blackjack=blackjack))

    def check_order(self, order: OrderType) -> None:
        if order == "close_contest":
            raise Refusal("wrong_phase", "This table has no contest.", "no_contest")
