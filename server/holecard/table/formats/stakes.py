"""What is played for. Cash play and a contest differ here: in entry, top-ups, bets and paying a round."""

from typing import Protocol

from holecard.blackjack import Outcome
from holecard.blackjack.money import DOLLAR, check_whole_dollars, dollars
from holecard.refusal import Refusal
from holecard.table.state.changes import Movement
from holecard.table.state.contest import MOST_ENTRANTS, Contest
from holecard.table.state.seat import SealedBet, Seat
from holecard.table.state.step import Step

# Far above any bankroll, and far below where JavaScript and Lua stop counting exactly.
LARGEST_PURCHASE = 1_000_000_000 * DOLLAR
_BETS_IN_A_BOTS_BUY_IN = 50
# Four hands, each doubled.
_BETS_IN_A_ROUND = 8


class Stakes(Protocol):
    """Where a seat's chips come from and go to."""

    def check_entry(self, player: str, buy_in: int | None) -> None:
        """Refuse someone who could not sit down with this buy-in."""

    def enter(self, number: int, buy_in: int | None) -> None:
        """Give a person who has just sat down their chips."""

    def fund_bot(self, number: int) -> None:
        """Give a bot the chips that it may have, on sitting down and before each deal."""

    def check_top_up(self, number: int | None, amount: int) -> None:
        """Refuse more chips for a seat, or new money for someone without one."""

    def place_bet(self, number: int, amount: int, side: dict[str, int] | None) -> None:
        """Set a seat's bet for the coming deal, or with 0 take it back."""

    def cash_out(self, seat: Seat, chips: int) -> int:
        """Take the chips that a seat gives up, and say how many of them go to a bankroll."""

    def pay_round(self) -> None:
        """Account for the round that has just been settled."""


def stakes_of(step: Step) -> Stakes:
    """What the table plays for now."""
    return _ContestChips(step, step.table.contest) if step.table.contest else _Cash(step)


def buy_chips(step: Step, number: int, amount: int) -> None:
    """Give a seat more chips: now or, with a hand in play, when the next round opens."""
    seat = step.table.seats[number]
    if step.game.is_in_play(number):
        seat.pending_chips += amount
    else:
        step.game.players[number].stack += amount
    seat.bought_in = True
    step.changes.movements.append(Movement("buy_in", seat.player, amount))
    step.tell("buy_in", seat=number, amount=amount)


class _Cash:
    def __init__(self, step: Step) -> None:
        self._step, self._game = step, step.game

    def check_entry(self, player: str, buy_in: int | None) -> None:
        if buy_in is None:
            raise Refusal("bad_message", "Outside a contest, sitting down needs a `buy_in`.", "buy_in_needed")
        smallest, largest = self._game.rules.smallest_buy_in, self._game.rules.max_buy_in
        check_whole_dollars("bad_amount", "A buy-in", buy_in, smallest, largest or LARGEST_PURCHASE, "buy_in")

    def enter(self, number: int, buy_in: int | None) -> None:
        buy_chips(self._step, number, buy_in or 0)

    def fund_bot(self, number: int) -> None:
        rules, stack = self._game.rules, self._game.players[number].stack
        usual = max(rules.smallest_buy_in, _BETS_IN_A_BOTS_BUY_IN * rules.min_bet)
        amount = usual if rules.max_buy_in is None else min(usual, rules.max_buy_in - stack)
        if stack < _BETS_IN_A_ROUND * rules.min_bet and amount > 0:
            buy_chips(self._step, number, amount)

    def check_top_up(self, number: int | None, amount: int) -> None:
        if number is not None and not self._step.table.seats[number].bought_in:
            self.check_entry(self._step.table.seats[number].player, amount)
        if number is None or (largest := self._game.rules.max_buy_in) is None:
            return
        player = self._game.players[number]
        chips = player.stack + player.staked + self._step.table.seats[number].pending_chips
        if chips + amount > largest:
            message = f"Added chips may bring your {dollars(chips)} to {dollars(largest)}, and no higher."
            raise Refusal("bad_amount", message, "above_largest_buy_in", chips=chips, largest=largest)

    def place_bet(self, number: int, amount: int, side: dict[str, int] | None) -> None:
        self._game.place_bet(number, amount, side)

    def cash_out(self, seat: Seat, chips: int) -> int:
        if seat.bought_in:
            self._step.changes.movements.append(Movement("cash_out", seat.player, chips))
        return chips

    def pay_round(self) -> None:
        for number, player in self._game.players.items():
            if player.net is not None:
                blackjack = player.hands[0].outcome is Outcome.BLACKJACK
                paid = Movement(
                    "round", self._step.table.seats[number].player, player.net, blackjack=blackjack
                )
                self._step.changes.movements.append(paid)


class _ContestChips:
    """It makes no `Movement`, which is the only way to a bankroll."""

    def __init__(self, step: Step, contest: Contest) -> None:
        self._step, self._game, self._contest = step, step.game, contest

    def check_entry(self, player: str, buy_in: int | None) -> None:
        entrants = self._contest.entrants
        if self._contest.status == "running" and len(entrants) >= MOST_ENTRANTS and player not in entrants:
            raise Refusal("table_full", f"This contest already has {MOST_ENTRANTS} entrants.", "contest_full")

    def enter(self, number: int, buy_in: int | None) -> None:
        seat = self._step.table.seats[number]
        self._game.players[number].stack = self._contest.enter(seat.player, seat.name)
        seat.bought_in, self._step.changes.names[seat.player] = False, seat.name

    def fund_bot(self, number: int) -> None:
        self.enter(number, None)

    def check_top_up(self, number: int | None, amount: int) -> None:
        raise Refusal(
            "in_contest", "In a contest, everyone plays with the chips that it gave them.", "no_top_ups"
        )

    def place_bet(self, number: int, amount: int, side: dict[str, int] | None) -> None:
        if self._contest.status != "running":
            message = (
                "The contest has not started." if self._contest.status == "lobby" else "The contest is over."
            )
            raise Refusal("wrong_phase", message, "contest_not_running")
        self._game.check_bet(number, amount, side)
        # Kept from the game until the deal, so that nothing built from the game can depend on it.
        self._step.table.seats[number].sealed_bet = SealedBet(amount, side or {}) if amount else None
        if amount:
            self._step.tell("sealed", seat=number)
        else:
            self._game.place_bet(number, 0)

    def cash_out(self, seat: Seat, chips: int) -> int:
        return 0

    def pay_round(self) -> None:
        step, contest, players = self._step, self._contest, self._game.players
        seats = step.table.seats
        contest.count_round(
            {seats[n].player: each.net for n, each in players.items() if each.net is not None}
        )
        contest.last_active_at = step.now
        contest.last_round = step.table.round if step.has_settled else contest.last_round
        for number, seat in seats.items():
            if forfeited := players[number].stack - contest.entrants[seat.player].chips:
                players[number].stack -= forfeited
                step.tell("forfeit", seat=number, amount=forfeited)
        if contest.status == "finished":
            # An order to stop it has come to nothing, and must not take the podium away.
            step.table.next_order = None
            step.end_with_a_result("contest")
            step.tell("contest", status=contest.status)
