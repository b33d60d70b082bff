"""What a host can do about one person: mute, remove, ban, or hide their name."""

from msgspec.structs import replace

from holecard.refusal import Refusal
from holecard.table.commands import HideName, Remove
from holecard.table.formats import format_of
from holecard.table.movers import mover_of
from holecard.table.room import roles
from holecard.table.seats import seating
from holecard.table.state.names import HIDDEN_NAME
from holecard.table.state.seat import Seat, Waiting
from holecard.table.state.shoe_seed import ShoeSeed
from holecard.table.state.step import Step

MOST_MUTED = 100
MOST_BANNED = 200


def remove(step: Step, command: Remove) -> None:
    """Take someone out of their seat or the queue. A ban also reaches someone who only watches."""
    table, player = step.table, command.player
    number = table.seat_of(player)
    if command.ban and player in (table.owner, table.host):
        raise Refusal("cannot_ban", "The table's owner and its host cannot be banned.")
    if command.ban and mover_of(player).has_account:
        set_banned(step, player, True)
    elif number is None and all(each.player != player for each in table.queue):
        raise Refusal("no_such_player", "That player is neither seated nor in the queue.")
    step.tell({"type": "removed", "player": player})
    seating.leave_queue(step, player)
    if number is not None:
        seating.leave(step, number)
    # A host who kept the role could go on running the table, and could not be banned.
    if player != table.owner:
        roles.take_roles_from(step, player)


def set_banned(step: Step, player: str, banned: bool) -> None:
    """Keep someone out, or let them back in."""
    step.table.banned = with_player(step.table.banned, player, banned, MOST_BANNED)
    format_of(step.table).set_banned(player, banned)


def hide_name(step: Step, command: HideName) -> None:
    """Replace a person's name wherever the table shows it, or put their present one back."""
    table, player = step.table, command.player
    if not mover_of(player).has_account:
        raise Refusal("no_such_player", "A bot's name is not its own choice, and cannot be hidden.")
    table.hidden_names = with_player(table.hidden_names, player, command.hidden, MOST_BANNED)
    if command.hidden:
        replace_name(step, player, HIDDEN_NAME)
    elif name := step.present_names.get(player):
        announce_name(step, player, name)


def announce_name(step: Step, player: str, name: str) -> None:
    """Use someone's present name from now on, and tell the pages, which may be showing an earlier one."""
    replace_name(step, player, name)
    step.changes.introduced.append(player)
    step.tell({"type": "name", "player": player, "name": name})


def replace_name(step: Step, player: str, name: str) -> None:
    """Call someone by another name in all of the table's state, and in its ledger."""
    table = step.table
    step.touch_all()
    step.changes.names[player] = name
    present: list[Seat | Waiting] = [*table.queue]
    if (number := table.seat_of(player)) is not None:
        present.append(table.seats[number])
    for each in present:
        each.name = name if each.player == player else each.name
    format_of(table).rename(player, name)
    table.seed = table.seed and _renamed(table.seed, player, name)
    table.next_seed = _renamed(table.next_seed, player, name)


def _renamed(seed: ShoeSeed, player: str, name: str) -> ShoeSeed:
    parts = [replace(part, name=name) if part.player == player else part for part in seed.parts]
    return replace(seed, parts=tuple(parts))


def with_player(players: list[str], player: str, included: bool, most: int) -> list[str]:
    """A list with someone put at its end or taken out, cut to the latest `most`."""
    if not (player.isalnum() and len(player) <= 32):
        raise Refusal("no_such_player", "That is not a player's id.")
    others = [each for each in players if each != player]
    return [*others, player][-most:] if included else others
