"""Who is the host and who the owner, and how those roles pass on."""

from holecard.refusal import Refusal
from holecard.table.dealing import rounds
from holecard.table.state.step import Step
from holecard.table.state.timers import HOST_GONE_MS


def note_presence(step: Step, player: str) -> None:
    """Any command shows that the host is here, and gives an absent one the role back."""
    if player == step.table.absent_host:
        _make_host(step, player)
    elif player == step.table.host:
        step.table.host_seen_at = step.now


def note_arrival(step: Step, player: str) -> None:
    """Give someone who has just sat down any role that is waiting for them."""
    table = step.table
    if table.owner_vacant:
        table.owner = player
    if table.host_vacant and player != table.host and (player == table.owner or _is_host_gone(step)):
        table.absent_host = table.owner
        _make_host(step, player)
    elif not table.has_people(player, table.host):
        # A host who was waiting alone may be in a chat app, sending the invite.
        table.host_seen_at = step.now
    table.host_vacant = table.owner_vacant = False


def resign(step: Step, player: str) -> None:
    """A host who leaves hands the role to someone who stays, or else to whoever sits down next."""
    table = step.table
    if player == table.absent_host:
        table.absent_host = None
    elif player == table.host and (heir := table.heir):
        _make_host(step, heir.player)
    elif player == table.host:
        table.host_seen_at = step.now - HOST_GONE_MS


def hand_over(step: Step, giver: str, taker: str) -> None:
    """Make someone seated the host and, if the owner does it, the owner."""
    table = step.table
    if taker not in (seat.player for seat in table.people):
        raise Refusal("no_such_player", "The new host must be a person who is seated.", "host_must_be_seated")
    if giver in (table.owner, table.absent_host):
        table.absent_host = None
    if giver == table.owner:
        table.owner, table.owners_settings = taker, {}
    _make_host(step, taker)


def take_roles_from(step: Step, player: str) -> None:
    """Find a host and an owner in place of someone who was deleted or removed."""
    table = step.table
    if player == table.host:
        heir = table.heir
        if (successor := table.absent_host or (heir.player if heir else table.owner)) != player:
            _make_host(step, successor)
    if player == table.absent_host:
        table.absent_host = None
    if player == table.owner and player != table.host:
        table.owner, table.owners_settings = table.absent_host or table.host, {}
    elif player == table.owner:
        # Nobody is left who could undo these.
        table.locked = table.listed = table.paused = False
        table.owner_vacant = table.host_vacant = True
        rounds.restart_timers(step)


def keep_a_host(step: Step) -> None:
    """Lend a silent host's role to someone seated, and give it back to the owner once everyone has left."""
    table = step.table
    if _is_host_gone(step) and table.host_gone_at and (heir := table.heir):
        table.absent_host = table.absent_host or table.host
        _make_host(step, heir.player)
    elif table.host != table.owner and not table.has_people():
        table.absent_host = None
        _make_host(step, table.owner)
        table.host_seen_at = step.now - HOST_GONE_MS


def _is_host_gone(step: Step) -> bool:
    return step.table.host_seen_at + HOST_GONE_MS <= step.now


def _make_host(step: Step, player: str) -> None:
    table = step.table
    table.host, table.host_seen_at = player, step.now
    table.absent_host = None if player == table.absent_host else table.absent_host
    step.tell({"type": "host", "player": player})
