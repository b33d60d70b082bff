"""The host's commands, and which of them are the owner's alone."""

from typing import assert_never

from holecard.refusal import Refusal
from holecard.table import commands
from holecard.table.formats import format_of
from holecard.table.room import configuring, moderation, orders, roles, team_picking
from holecard.table.seats import bots
from holecard.table.state.step import Step


def obey(step: Step, player: str, command: commands.HostCommand) -> None:
    """Carry out a command of the host's."""
    table = step.table
    if not table.may_host(player):
        raise Refusal("not_host", "Only the host can do that.")
    if player != table.owner and _outlasts_the_game(step, command):
        raise Refusal("not_owner", "That outlasts this game, so only the owner can do it.", "owner_only")
    match command:
        case commands.Configure():
            configuring.configure(step, player, command)
        case commands.Mute():
            muted = moderation.with_player(table.muted, command.player, command.muted, moderation.MOST_MUTED)
            configuring.change(step, player, muted=muted)
        case commands.Remove():
            moderation.remove(step, command)
        case commands.Unban():
            moderation.set_banned(step, command.player, False)
        case commands.HideName():
            moderation.hide_name(step, command)
        case commands.HandOver():
            roles.hand_over(step, player, command.player)
        case commands.NewInvite():
            # A listed table would show the new invite to those whom it is meant to keep out.
            table.invite, table.queue, table.listed = table.invite + 1, [], False
            step.changes.new_invite = True
        case commands.AddBot():
            bots.add(step)
        case commands.AddAudience():
            bots.add_audience(step)
        case commands.OpenContest() | commands.CloseContest() | commands.EndNight():
            orders.give(step, command)
        case commands.EvenTeams():
            team_picking.make_even(step, command)
        case commands.StartContest():
            format_of(table).start(step)
        case commands.CancelOrder():
            table.next_order = None
        case commands.NewSeason():
            table.season += 1
            step.tell({"type": "season"})
        case _:
            assert_never(command)


def _outlasts_the_game(step: Step, command: commands.HostCommand) -> bool:
    match command:
        case commands.Configure(name=name, listed=listed):
            return name not in (None, step.table.name) or listed not in (None, step.table.listed)
        case commands.Remove():
            return command.ban
    return isinstance(command, commands.Unban | commands.HideName | commands.NewInvite | commands.NewSeason)
