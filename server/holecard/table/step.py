"""One change to a table, from the command or deadline that starts it to the next thing it waits for."""

from typing import assert_never

from holecard.blackjack import SEATS, Move, Phase, Player, Refusal
from holecard.blackjack.money import DOLLAR, check_whole_dollars, dollars
from holecard.table.changes import REFILL, Changes, Movement
from holecard.table.commands import AddChips, Bet, Command, Leave, MakeMove, Refill, SetAway, Sit
from holecard.table.seat import Seat, Turn
from holecard.table.table import Table
from holecard.table.timers import IDLE_SEAT_MS
from holecard.table.view import last_round_view

# Far above any bankroll, and far below where JavaScript and Lua stop counting exactly.
LARGEST_PURCHASE = 1_000_000_000 * DOLLAR

_CARD_EVENTS = ("card", "dealer_card", "reveal")


def apply_command(table: Table, player: str, name: str, command: Command, now: int) -> Changes:
    """Carry out a player's command, or raise `Refusal` with the table untouched.

    The table does not know bankrolls: if the store refuses the movements, reload the table.
    """
    step = _Step(table, now)
    step.obey(player, name, command)
    return step.finish()


def apply_deadline(table: Table, now: int) -> Changes:
    """Do what has fallen due. Call it again while `table.due_at` is not after `now`."""
    step = _Step(table, now)
    step.expire()
    return step.finish()


def restart_clocks(table: Table, now: int) -> Changes:
    """Start every running timer afresh, so that an outage costs nobody their time."""
    for seat in table.seats.values():
        if seat.turn:
            seat.turn.deadline = max(seat.turn.deadline, now + table.timers.turn_ms(0, away=seat.away))
    if table.phase_deadline is not None and table.game.phase is Phase.BETTING:
        table.phase_deadline = now + table.timers.bet_ms()
    return Changes(events=[{"type": "resume"}])


class _Step:
    def __init__(self, table: Table, now: int) -> None:
        self.table, self.game, self.now = table, table.game, now
        self.phase_before = table.game.phase
        self.changes = Changes()

    # Commands. Each checks everything before it changes anything.

    def obey(self, player: str, name: str, command: Command) -> None:
        match command:
            case Sit():
                self._sit(player, name, command)
            case Bet():
                self._bet(self._seat_of(player), command)
            case MakeMove():
                self._move(self._seat_of(player), command)
            case AddChips():
                number = self._seat_of(player)
                check_whole_dollars("bad_amount", "Added chips", command.amount, DOLLAR, LARGEST_PURCHASE)
                self._buy_chips(number, command.amount)
            case Leave():
                self._leave(self._seat_of(player))
            case SetAway():
                self._set_away(self._seat_of(player), command.away)
            case Refill():
                self._refill(player, name)
            case _:
                assert_never(command)
        if (seated := self.table.seat_of(player)) is not None:
            self.table.seats[seated].active_at = self.now

    def _seat_of(self, player: str) -> int:
        number = self.table.seat_of(player)
        if number is None:
            raise Refusal("not_seated", "You have no seat at this table. Sit down first.")
        if self.table.seats[number].leaving:
            raise Refusal("leaving", "You have left. Your chips come back when this round ends.")
        return number

    def _sit(self, player: str, name: str, command: Sit) -> None:
        if self.table.seat_of(player) is not None:
            raise Refusal("already_seated", f"You already have seat {self._seat_of(player)} at this table.")
        free = [number for number in range(SEATS) if number not in self.table.seats]
        if not free:
            raise Refusal("table_full", f"All {SEATS} seats are taken. You can watch until one is free.")
        smallest = self.game.rules.smallest_buy_in
        check_whole_dollars("bad_amount", "A buy-in", command.buy_in, smallest, LARGEST_PURCHASE)
        number = free[0] if command.seat is None else command.seat
        self.game.add_player(number, Player(stack=0))
        self.table.seats[number] = Seat(player, name, active_at=self.now)
        self._tell("sit", seat=number)
        self._buy_chips(number, command.buy_in)

    def _bet(self, number: int, command: Bet) -> None:
        if command.round != self.table.round:
            raise Refusal(
                "wrong_round", f"That bet is for round {command.round}, but this is round {self.table.round}."
            )
        self.game.place_bet(number, command.amount)
        self.table.seats[number].away = False

    def _move(self, number: int, command: MakeMove) -> None:
        seat = self.table.seats[number]
        if seat.turn is None:
            raise Refusal("not_your_turn", "It is not your turn.")
        if seat.turn.id != command.turn:
            raise Refusal(
                "stale_turn", f"That move answers turn {command.turn}, but yours is {seat.turn.id}."
            )
        self.game.play(number, command.move)
        seat.turn, seat.away = None, False

    def _set_away(self, number: int, away: bool) -> None:
        if away and self.game.phase is Phase.BETTING and self.game.players[number].bet:
            self.game.place_bet(number, 0)
        self.table.seats[number].away = away

    def _buy_chips(self, number: int, amount: int) -> None:
        seat = self.table.seats[number]
        if self.game.is_in_play(number):
            seat.pending_chips += amount
        else:
            self.game.players[number].stack += amount
        self.changes.movements.append(Movement("buy_in", seat.player, amount))
        self._tell("buy_in", seat=number, amount=amount)

    def _leave(self, number: int) -> None:
        if self.game.is_in_play(number):
            self.table.seats[number].leaving = True
            return
        seat = self.table.seats.pop(number)
        chips = self.game.remove_player(number).stack + seat.pending_chips
        self.changes.movements.append(Movement("cash_out", seat.player, chips))
        self._tell("leave", seat=number, amount=chips)

    def _refill(self, player: str, name: str) -> None:
        # Whether they have run out depends on their other tables too, so the commit decides.
        buy_in = self.game.rules.smallest_buy_in
        number = None if self.table.seat_of(player) is None else self._seat_of(player)
        if number is not None and self.game.players[number].staked:
            raise Refusal(
                "refill_refused", f"A refill waits until your {self._stake(number)} bet is settled."
            )
        self.changes.movements.append(Movement("refill", player, REFILL, only_below=buy_in))
        self._tell("refill", player=player, name=name, amount=REFILL)
        if number is not None:
            self._buy_chips(number, buy_in)

    def _stake(self, number: int) -> str:
        return dollars(self.game.players[number].staked)

    # Deadlines

    def expire(self) -> None:
        for number, seat in sorted(self.table.seats.items()):
            if seat.turn and seat.turn.deadline <= self.now:
                seat.away = True
                self._tell("timeout", seat=number)
                self._play_for(number)
        if self.table.phase_deadline is not None and self.table.phase_deadline <= self.now:
            if self.game.phase is Phase.RESULT:
                self._open_betting()
            else:
                for number in self._yet_to_bet():
                    self.table.seats[number].away = True
                    self._tell("timeout", seat=number)
        for number, seat in sorted(self.table.seats.items()):
            # A round settled in this step is paid in `finish`; its idle seats go in the next step.
            if seat.active_at + IDLE_SEAT_MS <= self.now and not self._just_settled():
                self._leave(number)

    def _play_for(self, number: int) -> None:
        self.game.play(number, Move.DECLINE if self.game.phase is Phase.INSURANCE else Move.STAND)
        self.table.seats[number].turn = None

    def _open_betting(self) -> None:
        self.table.last_round = last_round_view(self.table)
        self.table.round += 1
        self.table.phase_deadline = None
        self._tell("round", round=self.table.round)
        self.game.next_round()
        for number, seat in sorted(self.table.seats.items()):
            self.game.players[number].stack += seat.pending_chips
            seat.pending_chips = 0
            if seat.leaving:
                self._leave(number)

    # What follows from any step

    def finish(self) -> Changes:
        if self.game.phase is Phase.BETTING:
            self._deal_or_wait()
        while leavers := [n for n, seat in self.table.seats.items() if seat.leaving and self._is_on_turn(n)]:
            self._play_for(min(leavers))
        self.changes.events += self.game.take_events()
        cards_shown = sum(event["type"] in _CARD_EVENTS for event in self.changes.events)
        self._hand_out_turns(cards_shown)
        if self._just_settled():
            self.table.phase_deadline = self.now + self.table.timers.result_ms(cards_shown)
            for number, player in self.game.players.items():
                if player.net is not None:
                    self.changes.movements.append(
                        Movement("round", self.table.seats[number].player, player.net)
                    )
        return self.changes

    def _deal_or_wait(self) -> None:
        if not any(player.bet for player in self.game.players.values()):
            self.table.phase_deadline = None
        elif not self._yet_to_bet():
            self.table.phase_deadline = self.table.last_round = None
            self.game.deal()
        elif self.table.phase_deadline is None:
            self.table.phase_deadline = self.now + self.table.timers.bet_ms()

    def _yet_to_bet(self) -> list[int]:
        return [
            number
            for number, player in self.game.players.items()
            if not player.bet
            and player.stack >= self.game.rules.min_bet
            and not self.table.seats[number].away
        ]

    def _hand_out_turns(self, cards_shown: int) -> None:
        for number in self.game.players:
            seat = self.table.seats[number]
            if not self._is_on_turn(number):
                seat.turn = None
            elif seat.turn is None:
                self.table.last_turn_id += 1
                allowed = self.table.timers.turn_ms(cards_shown, away=seat.away)
                seat.turn = Turn(self.table.last_turn_id, self.now + allowed)

    def _is_on_turn(self, number: int) -> bool:
        return self.game.hand_on_turn(number) is not None

    def _just_settled(self) -> bool:
        return self.game.phase is Phase.RESULT and self.phase_before is not Phase.RESULT

    def _tell(self, kind: str, **details: object) -> None:
        self.changes.events += [*self.game.take_events(), {"type": kind, **details}]
