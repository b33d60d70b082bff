"""A table's part in a deletion: forgetting one player, or closing for good."""

from msgspec.structs import replace

from holecard.blackjack import Game
from holecard.cards import Shoe
from holecard.refusal import Refusal
from holecard.table.commands import CloseTable, Forget
from holecard.table.formats import format_of
from holecard.table.room import moderation, roles, team_picking
from holecard.table.room.table_naming import PLAIN_TABLE_NAME
from holecard.table.seats import seating
from holecard.table.state.names import DELETED_NAME
from holecard.table.state.step import Step


def forget(step: Step, player: str, command: Forget) -> None:
    """Take a deleted player's name and roles away. A hand in play stands, as for anyone who leaves."""
    table = step.table
    step.tell({"type": "deleted", "player": player})
    team_picking.drop_name(step, player)
    # Before they leave, which may retire the shoe with its list of names.
    moderation.replace_name(step, player, DELETED_NAME)
    for listed in (table.muted, table.banned, table.hidden_names):
        if player in listed:
            listed.remove(player)
    if player in (table.named_after or ()) or table.name == command.table_name:
        table.name, table.named_after = PLAIN_TABLE_NAME, {}
    seating.leave_queue(step, player)
    table.avatars.pop(player, None)
    if (number := table.seat_of(player)) is not None:
        table.seats[number].avatar = None
        seating.leave(step, number)
    roles.take_roles_from(step, player)


def close_table(step: Step, player: str, command: CloseTable) -> None:
    """Void any round in play, and send every chip back to its bankroll."""
    table, rules = step.table, step.game.rules
    if not (command.by_server or player == table.owner):
        raise Refusal("not_owner", "Only the table's owner can close it.")
    holdings = table.holdings()
    for number, seat in sorted(table.seats.items()):
        paid = format_of(table).cash_out(step, seat, holdings[seat.player].chips)
        step.tell({"type": "leave", "seat": number, "amount": paid})
    step.tell({"type": "closed"})
    table.game = Game(rules, shoe=Shoe(rules.decks), players={})
    for number in list(table.seats):
        table.remove_seat(number)
    table.queue, table.forced_moves, table.audience = [], [], None
    table.avatars = {}
    table.drop_tally()
    table.seed = table.contest = table.next_order = table.last_round = table.phase_deadline = None
    table.next_seed = replace(table.next_seed, parts=(), fix_at=None)
    table.listed, table.closed = False, True


def table_closed() -> Refusal:
    """What anyone is told who asks for a table that was closed."""
    return Refusal(
        "no_such_table", "This table has been closed, and all chips have gone back.", "table_closed"
    )
