"""Sitting down, waiting for a seat, buying chips and leaving."""

from itertools import count, filterfalse

from holecard.blackjack import Phase, Player
from holecard.blackjack.money import DOLLAR, check_whole_dollars, dollars
from holecard.refusal import Refusal
from holecard.table.commands import Bet, Sit
from holecard.table.formats import format_of
from holecard.table.formats.cash import LARGEST_PURCHASE, buy_chips
from holecard.table.pace import pace_of
from holecard.table.shuffle import shuffling
from holecard.table.state.changes import REFILL, Movement
from holecard.table.state.seat import Seat, Waiting
from holecard.table.state.step import Step
from holecard.table.state.timers import SEAT_HELD_MS
from holecard.table.view.crowd import MOST_SHOWN

LONGEST_QUEUE = 20


def sit(step: Step, player: str, name: str, command: Sit) -> None:
    """Take a seat that is free and not held for someone in the queue or, between rounds, a bot's."""
    table, table_format = step.table, format_of(step.table)
    if (own := table.seat_of(player)) is not None and table_format.needs_buy_in(table.seats[own]):
        # They kept the seat through a contest.
        return _buy_back_in(step, own, table_format.price_of_entry(command.buy_in) or 0)
    _check_may_join(step, player)
    empty, may_displace = max(0, table.capacity - len(table.seats)), []
    if step.game.phase is Phase.BETTING and not table.queue and (not empty or command.seat in table.seats):
        may_displace = [number for number in reversed(table.seats) if table.seats[number].mover.gives_way]
    free = empty + len(may_displace)
    # Rules with fewer seats may be waiting, which leaves seats that are empty, but not free.
    is_empty = command.seat in range(step.game.rules.order.seats) and command.seat not in table.seats
    if not free or (is_empty and not empty):
        raise Refusal("table_full", f"All {table.capacity} seats are taken. You can queue for the next one.")
    ahead = next((place for place, each in enumerate(table.queue) if each.player == player), len(table.queue))
    if ahead >= free:
        raise Refusal("seat_held", "The free seat is held for someone in the queue.")
    table_format.check_room_for(player)
    price = table_format.price_of_entry(command.buy_in)
    if (number := command.seat) is None:
        number = first_empty_seat(step) if empty else may_displace[0]
    if number in may_displace:
        leave(step, number)
    step.game.add_player(number, Player(stack=0))
    table.add_seat(number, Seat(player, name, active_at=step.now))
    if table.audience:
        table.audience.waits_until = None
    _allow_time_to_bet(step, number)
    leave_queue(step, player)
    step.tell({"type": "sit", "seat": number})
    table_format.enter(step, number, price)


def first_empty_seat(step: Step) -> int:
    """The lowest number that nobody has."""
    players = step.game.players
    # They are in order, so this finds a room that is filling up to have no gap.
    if next(reversed(players), -1) < len(players):
        return len(players)
    return next(filterfalse(players.__contains__, count()))


def close_up(step: Step, seats: int) -> None:
    """Between rounds, move those who sit beyond so many seats into the empty ones."""
    table, game = step.table, step.game
    for number in [number for number in sorted(table.seats) if number >= seats]:
        empty = first_empty_seat(step)
        game.add_player(empty, game.remove_player(number))
        table.add_seat(empty, table.remove_seat(number))


def join_queue(step: Step, player: str, name: str, buy_in: int | None = None) -> None:
    """Wait for the next free seat. Asking again keeps the place."""
    _check_may_join(step, player)
    queue, price = step.table.queue, None if buy_in is None else format_of(step.table).price_of_entry(buy_in)
    if (waiting := next((each for each in queue if each.player == player), None)) is None:
        if len(queue) >= LONGEST_QUEUE:
            raise Refusal("queue_full", f"The queue already has {LONGEST_QUEUE} people in it.")
        queue.append(waiting := Waiting(player, name))
    if price:
        waiting.buy_in = step.changes.must_afford[player] = price


def leave_queue(step: Step, player: str) -> None:
    """Stop waiting."""
    step.table.queue = [each for each in step.table.queue if each.player != player]


def drop_lapsed_holds(step: Step) -> None:
    """Drop those from the queue who let a held seat go."""
    queue = step.table.queue
    step.table.queue = [each for each in queue if each.held_until is None or each.held_until > step.now]


def hold_free_seats(step: Step) -> None:
    """Hold each free seat for the next in line.

    They sit down themselves: a buy-in that their bankroll refused must not undo someone else's step.
    """
    table = step.table
    for waiting in table.queue[: max(0, table.capacity - len(table.seats))]:
        waiting.held_until = waiting.held_until or step.now + SEAT_HELD_MS


def add_chips(step: Step, number: int, amount: int) -> None:
    """Move more of the bankroll to the seat."""
    check_whole_dollars("bad_amount", "Added chips", amount, DOLLAR, LARGEST_PURCHASE, "chips")
    format_of(step.table).check_top_up(number, amount)
    _buy_back_in(step, number, amount)


def refill(step: Step, player: str, name: str) -> None:
    """Ask for new money. Whether they have run out depends on their other tables, so the commit decides."""
    check_not_banned(player, step.table.banned)
    format_of(step.table).check_top_up(None, REFILL)
    buy_in = step.game.rules.smallest_buy_in
    number = None if step.table.seat_of(player) is None else step.seat_of(player)
    if number is not None and (staked := step.game.players[number].staked):
        message = f"A refill waits until your {dollars(staked)} bet is settled."
        raise Refusal("refill_refused", message, "refill_bet_open", staked=staked)
    step.changes.movements.append(Movement("refill", player, REFILL, only_below=buy_in))
    step.tell({"type": "refill", "player": player, "name": name, "amount": REFILL})
    if number is not None:
        _buy_back_in(step, number, buy_in)


def set_away(step: Step, number: int, away: bool) -> None:
    """Sit out, taking back a bet not yet dealt, or come back."""
    seat = step.table.seats[number]
    if away and step.game.phase is Phase.BETTING and (seat.sealed_bet or step.game.players[number].bet):
        format_of(step.table).place_bet(number, Bet("", step.table.round, 0))
    if seat.away and not away:
        _allow_time_to_bet(step, number)
    seat.away = seat.sitting_out = away


def leave(step: Step, number: int) -> None:
    """Free a seat and cash it out: now or, with a hand in play, when the next round opens."""
    table = step.table
    if step.game.is_in_play(number):
        table.seats[number].leaving = True
    else:
        seat = table.remove_seat(number)
        chips = step.game.remove_player(number).stack + seat.pending_chips
        step.tell({"type": "leave", "seat": number, "amount": format_of(table).cash_out(step, seat, chips)})
        if not table.seats:
            shuffling.retire_shoe(step)
        elif len(table.seats) == MOST_SHOWN:
            _drop_stakes_of_the_gone(step)
    table.host_vacant = not table.has_people()


def _drop_stakes_of_the_gone(step: Step) -> None:
    """Every socket is about to be sent the whole of the last round, which a thousand may have played."""
    if last_round := (table := step.table).last_round:
        stakes = [
            stake if number in table.seats else None for number, stake in enumerate(last_round["seats"])
        ]
        table.last_round = last_round | {"seats": stakes}
        step.touch_all()


def _check_may_join(step: Step, player: str) -> None:
    if step.table.seat_of(player) is not None:
        raise Refusal("already_seated", f"You already have seat {step.seat_of(player)} at this table.")
    check_not_banned(player, step.table.banned)
    if step.table.locked and not step.table.may_host(player):
        raise Refusal("table_locked", "The host has locked this table. You can watch.")


def check_not_banned(player: str, banned: list[str]) -> None:
    """Refuse someone who may only watch."""
    if player in banned:
        raise Refusal("banned", "The host has banned you from this table. You can watch.")


def _allow_time_to_bet(step: Step, number: int) -> None:
    # Someone who has only now become able to bet must not be timed out before they could.
    table = step.table
    if step.game.phase is Phase.BETTING:
        pace_of(table).allow_time_to_bet(table, table.seats[number], step.now + table.timers.bet_ms() // 2)


def _buy_back_in(step: Step, number: int, amount: int) -> None:
    if step.game.players[number].stack < step.game.rules.min_bet and not step.game.players[number].bet:
        _allow_time_to_bet(step, number)
    buy_chips(step, number, amount)
