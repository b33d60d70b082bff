"""What only the host and the owner may do, and how the role passes on."""

from typing import assert_never

from msgspec.structs import asdict

from holecard.blackjack import Rules
from holecard.refusal import Refusal
from holecard.table import bots, moderation, occasions, rounds
from holecard.table.commands import (
    AddBot,
    CloseContest,
    Configure,
    EndNight,
    HandOver,
    HideName,
    HostCommand,
    Mute,
    NewInvite,
    NewSeason,
    OpenContest,
    Remove,
    StartContest,
    Unban,
)
from holecard.table.names import check_name
from holecard.table.namesakes import named_in
from holecard.table.step import Step
from holecard.table.timers import HOST_GONE_MS, Timers

MOST_MUTED = moderation.MOST_MUTED


def obey(step: Step, player: str, command: HostCommand) -> None:
    """Carry out a command of the host's."""
    table = step.table
    if not table.may_host(player):
        raise Refusal("not_host", "Only the host can do that.")
    match command:
        case Configure():
            _configure(step, command)
        case Mute():
            moderation.mute(step, command)
        case Remove():
            _remove(step, command)
        case Unban():
            moderation.unban(step, command)
        case HideName():
            moderation.hide_name(step, command)
        case HandOver():
            _hand_over(step, player, command.player)
        case NewInvite():
            # A listed table would show the new invite to those whom it is meant to keep out.
            table.invite, table.queue, table.listed = table.invite + 1, [], False
            step.changes.new_invite = True
        case AddBot():
            bots.add(step)
        case OpenContest():
            occasions.open_contest(step, command)
        case StartContest():
            occasions.start_contest(step)
        case CloseContest():
            occasions.close_contest(step)
        case EndNight():
            occasions.end_night(step)
        case NewSeason():
            occasions.new_season(step)
        case _:
            assert_never(command)


def note_presence(step: Step, player: str) -> None:
    """Any command shows that the host is here, and gives an absent one the role back."""
    if player == step.table.absent_host:
        _make_host(step, player)
    elif player == step.table.host:
        step.table.host_seen_at = step.now


def resign(step: Step, player: str) -> None:
    """A host who leaves hands the role to someone who stays, if anyone does."""
    if player == step.table.absent_host:
        step.table.absent_host = None
    elif player == step.table.host and (heir := step.table.heir):
        _make_host(step, heir.player)


def pass_roles_on(step: Step, player: str) -> None:
    """Find a host and an owner in place of someone who was deleted or removed."""
    table = step.table
    if player == table.host and (successor := table.absent_host or _someone_to_host(step, player)):
        _make_host(step, successor)
    if player == table.absent_host:
        table.absent_host = None
    if player == table.owner and player != table.host:
        table.owner = table.absent_host or table.host
    elif player == table.owner:
        # Nobody is left who could undo these.
        table.locked = table.listed = table.paused = False
        table.owner_vacant = table.host_vacant = True
        rounds.restart_timers(step)


def _someone_to_host(step: Step, instead_of: str) -> str | None:
    table = step.table
    if heir := table.heir:
        return heir.player
    return None if table.owner == instead_of else table.owner


def stand_in_for_absent_host(step: Step) -> None:
    """Lend the role to someone who is playing."""
    table = step.table
    if table.host_seen_at + HOST_GONE_MS <= step.now and table.host_gone_at and (heir := table.heir):
        table.absent_host = table.absent_host or table.host
        _make_host(step, heir.player)


def fill_vacancy(step: Step, player: str) -> None:
    """Whoever sits down first at a table that everyone has left can run it."""
    if step.table.host_vacant and player != step.table.host:
        _make_host(step, player)
    if step.table.owner_vacant:
        step.table.owner = player
    step.table.host_vacant = step.table.owner_vacant = False


def lift_pause_for_nobody(step: Step) -> None:
    """A round in which only bots and leavers are left plays out, so that the leavers get their chips."""
    table = step.table
    if table.paused and table.seats and not table.people:
        table.paused = False
        rounds.restart_timers(step)


def _remove(step: Step, command: Remove) -> None:
    moderation.remove(step, command)
    # Or they could go on running the table, and could not be banned.
    if command.player != step.table.owner:
        pass_roles_on(step, command.player)


def _hand_over(step: Step, giver: str, taker: str) -> None:
    table = step.table
    if taker not in (seat.player for seat in table.people):
        raise Refusal("no_such_player", "The new host must be a person who is seated.", "host_must_be_seated")
    if giver in (table.owner, table.absent_host):
        table.absent_host = None
    if giver == table.owner:
        table.owner = taker
    _make_host(step, taker)


def _make_host(step: Step, player: str) -> None:
    table = step.table
    table.host, table.host_seen_at = player, step.now
    table.absent_host = None if player == table.absent_host else table.absent_host
    step.tell("host", player=player)


def _rename(step: Step, name: str) -> None:
    table = step.table
    if table.named_after is not None:
        seated = {seat.player: seat.name for seat in table.people}
        table.named_after = named_in(name, table.named_after) | named_in(name, seated)
    table.name = name


def _configure(step: Step, command: Configure) -> None:
    table = step.table
    name = table.name if command.name is None else check_name(command.name, "A table name")
    rules = table.next_rules if command.rules is None else Rules.from_dict(command.rules)
    timers = table.next_timers if command.timers is None else Timers.from_dict(command.timers)
    if command.rule_changes:
        rules = Rules.from_dict((rules or step.game.rules).as_dict() | command.rule_changes)
    if command.timer_changes:
        timers = Timers.from_dict(asdict(timers or table.timers) | command.timer_changes)
    if rules:
        occasions.check_rules_may_change(step, rules)
    if rules and (seated := sum(not seat.leaving for seat in table.seats.values())) > rules.order.seats:
        message = f"Those rules have {rules.order.seats} seats, and {seated} are seated."
        raise Refusal(
            "bad_rules",
            message,
            "too_many_seated",
            field="turn_order",
            seats=rules.order.seats,
            seated=seated,
        )
    if name != table.name:
        _rename(step, name)
    table.next_rules = None if rules == step.game.rules else rules
    table.next_timers = None if timers == table.timers else timers
    if command.listed is not None:
        table.listed = command.listed
    if command.odds is not None:
        table.odds = command.odds
    if command.locked is not None:
        table.locked = command.locked
        table.queue = [] if table.locked else table.queue
    if command.paused is not None and command.paused != table.paused:
        table.paused = command.paused
        rounds.restart_timers(step)
