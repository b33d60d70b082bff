"""What each movement of money means: the balances that it is between, and what can stop it."""

from typing import assert_never

from holecard.blackjack.money import dollars
from holecard.refusal import Refusal
from holecard.store import keys
from holecard.store.commits.commit import OVERDRAFT, Blocked
from holecard.store.commits.plan import Balance, Guard, Transfer
from holecard.store.players.accounts import player_deleted
from holecard.store.players.holdings import CHIPS, STAKED
from holecard.table import Movement
from holecard.table.movers import mover_of

_BET_OPEN, _NOT_BROKE, _DELETED = "bet_open", "not_broke", "deleted"


def bankroll_of(player: str) -> Balance | None:
    """Where a player's chips come from and go back to. Without an account, that is outside the books."""
    return Balance(keys.PLAYER % player, "bankroll", funds=True) if mover_of(player).has_account else None


def transfer_for(movement: Movement, table_id: str) -> Transfer:
    """The transfer that carries a movement out."""
    player, amount = movement.player, movement.amount
    # A seat's chips are three totals in its table's ledger: `buy_in` and `round`, less `cash_out`.
    seat = keys.LEDGER % table_id, f"{player}:{movement.kind}"
    match movement.kind:
        case "buy_in":
            return Transfer(amount, bankroll_of(player), Balance(*seat))
        case "cash_out":
            return Transfer(amount, Balance(*seat, counts_out=True), bankroll_of(player))
        case "round":
            house, winnings = Balance(keys.TABLE % table_id, "house"), Balance(*seat)
            return Transfer(amount, house, winnings) if amount >= 0 else Transfer(-amount, winnings, house)
        case "refill":
            bankroll, at_tables = bankroll_of(player), keys.HOLDINGS % player
            guards = (
                Guard(_BET_OPEN, 1, at_tables, STAKED),
                Guard(_NOT_BROKE, movement.only_below, at_tables, CHIPS, plus=bankroll),
            )
            return Transfer(
                amount, Balance(keys.PLAYER % player, "granted", counts_out=True), bankroll, guards
            )
        case _:
            assert_never(movement.kind)


def unless_deleted(player: str) -> Transfer:
    """A transfer of nothing, which stops its commit if the player has been deleted."""
    return Transfer(0, None, None, (Guard(_DELETED, 1, keys.DELETED % player, 1),))


def if_affordable(player: str, amount: int) -> Transfer:
    """A transfer from a bankroll to itself, which stops its commit if the bankroll is short of the amount."""
    return Transfer(amount, bankroll_of(player), bankroll_of(player))


def refusal_for(blocked: Blocked) -> Refusal:
    """What to tell the player whose transfer was stopped."""
    found, bound = blocked.found, blocked.bound
    if blocked.guard == _DELETED:
        return player_deleted()
    if blocked.guard == OVERDRAFT:
        message = f"{dollars(bound)} is more than your bankroll of {dollars(found)}."
        return Refusal("not_enough_money", message, amount=bound, bankroll=found)
    if blocked.guard == _BET_OPEN:
        message = f"A refill waits until your {dollars(found)} bet at another table is settled."
        return Refusal("refill_refused", message, "refill_bet_elsewhere", staked=found)
    message = (
        f"A refill is for less than a {dollars(bound)} buy-in. "
        f"Your bankroll and your stacks at all tables come to {dollars(found)}."
    )
    return Refusal("refill_refused", message, "refill_not_broke", buy_in=bound, worth=found)
