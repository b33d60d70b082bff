"""Putting a step's money into its commit: each transfer, and the totals and records that go with it."""

import msgspec

from holecard.ledger.transfers import bankroll_of, if_affordable, transfer_for, unless_deleted
from holecard.store import keys
from holecard.store.commits.plan import Lapse, Notice, Plan, Statistic, Write
from holecard.store.commits.table_writes import visit
from holecard.store.players.accounts import StoredMovement
from holecard.store.players.holdings import write_holding
from holecard.store.retention import KEEP
from holecard.table import Changes, Holding, Movement
from holecard.table.state.names import DELETED_NAME, HIDDEN_NAME


def is_play(changes: Changes) -> bool:
    """Whether a step keeps the night going or, after a long gap, begins one."""
    return any(movement.kind != "cash_out" for movement in changes.movements)


def plan_money(plan: Plan, table_id: str, changes: Changes, now: int, next_round: int) -> None:
    """Add a step's movements to its plan. `next_round` is the first that was not finished before it."""
    # A command that was on its way during a deletion must not bring the name back.
    plan.transfers += map(unless_deleted, changes.introduced)
    plan.transfers += [if_affordable(player, amount) for player, amount in changes.must_afford.items()]
    for player, name in changes.names.items():
        _plan_name(plan, table_id, player, name)
    if not changes.movements:
        return
    ledger, night = keys.LEDGER % table_id, keys.NIGHT % table_id
    if is_play(changes):
        _plan_night(plan, night, now, next_round)
    if changes.played:
        plan.statistics += [Statistic(ledger, "rounds", 1), Statistic(night, "rounds", 1)]
    for movement in changes.movements:
        plan.transfers.append(transfer_for(movement, table_id))
        _plan_standings(plan, ledger, night, movement)
        if bankroll_of(movement.player):
            _plan_account(plan, table_id, movement, now)
    # Once, however many movements: a refill comes with a buy-in.
    for player in dict.fromkeys(each.player for each in changes.movements if each.kind != "round"):
        if bankroll_of(player):
            account, numbers = keys.PLAYER % player, ("bankroll", "refills", "version")
            plan.statistics.append(Statistic(account, "version", 1))
            plan.notices.append(
                Notice(account, {"id": player}, ("name",), numbers, ("avatar",), ("streaming",))
            )


def plan_holdings(
    plan: Plan, table_id: str, before: dict[str, Holding], after: dict[str, Holding], now: int
) -> None:
    """Note in each player's own account what they now have at the table."""
    if after == before:
        return
    for player in before:
        if player not in after and bankroll_of(player):
            plan.writes.append(("HDEL", keys.HOLDINGS % player, table_id))
    for player, holding in after.items():
        if holding != before.get(player) and bankroll_of(player):
            plan.writes.append(("HSET", keys.HOLDINGS % player, table_id, write_holding(holding)))
            if player not in before:
                plan.writes += visit(player, table_id, now)


def _plan_name(plan: Plan, table_id: str, player: str, name: str) -> None:
    plan.writes.append(("HSET", keys.LEDGER % table_id, f"{player}:name", name))
    # Noted apart from the ledger, which expires with the table while its results do not.
    if name == HIDDEN_NAME:
        plan.writes.append(("HSET", keys.HIDDEN % table_id, player, 1))
    elif name != DELETED_NAME:
        plan.writes.append(("HDEL", keys.HIDDEN % table_id, player))


def _plan_night(plan: Plan, night: str, now: int, next_round: int) -> None:
    start_afresh: list[Write] = [
        ("DEL", night),
        ("HSET", plan.key, "night_began", now),
        ("HSET", plan.key, "night_from", next_round),
    ]
    plan.lapses.append(Lapse(plan.key, "last_played", now - KEEP.night_gap_ms, start_afresh))
    plan.writes.append(("HSET", plan.key, "last_played", now))


def _plan_standings(plan: Plan, ledger: str, night: str, movement: Movement) -> None:
    player, amount = movement.player, movement.amount
    plan.statistics.append(Statistic(night, f"{player}:{movement.kind}", amount))
    # The other kinds are in the ledger already, as one end of their transfer.
    if movement.kind == "refill":
        plan.statistics.append(Statistic(ledger, f"{player}:refill", amount))
    elif movement.kind == "round":
        for period in (ledger, night):
            plan.statistics.append(Statistic(period, f"{player}:rounds", 1))
            if movement.blackjack:
                plan.statistics.append(Statistic(period, f"{player}:blackjacks", 1))
            if amount > 0:
                plan.statistics.append(Statistic(period, f"{player}:best", amount, highest=True))


def _plan_account(plan: Plan, table_id: str, movement: Movement, now: int) -> None:
    player, account = movement.player, keys.PLAYER % movement.player
    if movement.kind == "round":
        plan.statistics.append(Statistic(account, "net", movement.amount))
        return
    if movement.kind == "refill":
        plan.statistics.append(Statistic(account, "refills", 1))
    entry = msgspec.json.encode(StoredMovement(now, movement.kind, movement.amount, table_id)).decode()
    plan.writes += [
        ("LPUSH", keys.MOVEMENTS % player, entry),
        ("LTRIM", keys.MOVEMENTS % player, 0, KEEP.movements - 1),
    ]
