"""The three ways in which a table changes: a command, a deadline, or the end of an outage."""

from collections.abc import Container, Iterable, Mapping
from random import Random

from holecard.blackjack import SEATS, Phase
from holecard.refusal import Refusal
from holecard.table import commands
from holecard.table.dealing import rounds, voting
from holecard.table.formats import format_of
from holecard.table.room import configuring, deleting, host_commands, moderation, orders, roles, team_picking
from holecard.table.room.table_naming import named_in
from holecard.table.seats import bots, seating
from holecard.table.shuffle import shuffling
from holecard.table.state.changes import Changes
from holecard.table.state.names import HIDDEN_NAME
from holecard.table.state.step import SYSTEM_RANDOM, Step
from holecard.table.state.table import Table
from holecard.table.state.tally import SeatTally
from holecard.table.state.timers import IDLE_SEAT_MS

_AnyCommand = commands.Command | commands.ServerCommand
# The tally can follow these, since each changes no seat but the sender's.
_FOR_OWN_SEAT = (
    commands.Bet,
    commands.MakeMove,
    commands.Here,
    commands.Sit,
    commands.AddChips,
    commands.SetAway,
    commands.JoinTeam,
)


def apply_command(
    table: Table,
    player: str,
    name: str,
    command: _AnyCommand,
    now: int,
    random: Random = SYSTEM_RANDOM,
    *,
    present_names: Mapping[str, str] | None = None,
    disconnected: Container[str] = (),
) -> Changes:
    """Carry out a player's command, or raise `Refusal` with the table untouched.

    The table does not know bankrolls: if the store refuses the movements, reload the table. Nor does it
    know a hidden name, so allowing one again needs it in `present_names`. Opening and starting a contest
    leave out the players who are `disconnected`.
    """
    step = Step(table, now, random)
    step.present_names, step.disconnected = present_names or {}, disconnected
    _take(step, player, name, command)
    return step.changes if table.closed else _finish(step)


def apply_together(
    table: Table,
    given: Iterable[tuple[str, str, _AnyCommand]],
    now: int,
    random: Random = SYSTEM_RANDOM,
) -> tuple[Changes | None, list[Refusal | None]]:
    """Carry out several players' `CrowdCommand`s in one step, and give the refusal of each that has one.

    Each is a player, their name and their command. If none is allowed, there is no step.
    Those after a round's last move are left out, since nobody may come, go or buy chips until it is paid.
    """
    step = Step(table, now, random)
    refusals: list[Refusal | None] = []
    for each in given:
        try:
            _take(step, *each)
            refusals.append(None)
        except Refusal as refusal:
            refusals.append(refusal)
        if step.has_settled:
            break
    return _finish(step) if None in refusals else None, refusals


def apply_deadline(table: Table, now: int, random: Random = SYSTEM_RANDOM) -> Changes:
    """Do what has fallen due. Call it again while `table.due_at` is not after `now`."""
    step = Step(table, now, random)
    table.drop_tally()
    step.touch_all()
    rounds.run_out_timers(step)
    # A round settled in this step is not paid yet, so its idle seats go in the next.
    if not step.has_settled:
        for number, seat in sorted(table.seats.items()):
            if seat.mover.attends and not seat.leaving and table.idle_at(seat) <= now:
                step.tell({"type": "idle", "player": seat.player})
                seating.leave(step, number)
    return _finish(step)


def restart_clocks(table: Table, now: int) -> Changes:
    """Start every running timer afresh, so that an outage costs nobody their time."""
    step = Step(table, now)
    # That gives back at least the time lost, and needs no record of when the outage began.
    rounds.restart_timers(step)
    # Nobody counts as idle before each seat has had time for a turn.
    idle_from = now + min(len(table.seats), SEATS) * table.timers.turn_ms(0) - IDLE_SEAT_MS
    for seat in table.seats.values():
        seat.active_at = max(seat.active_at, idle_from)
    table.host_seen_at = now
    table.drop_tally()
    step.tell({"type": "resume"})
    return step.changes


def _take(step: Step, player: str, name: str, command: _AnyCommand) -> None:
    if step.table.closed:
        raise deleting.table_closed()
    name = HIDDEN_NAME if player in step.table.hidden_names else name
    match command:
        case commands.Rename():
            moderation.announce_name(step, player, name)
        case commands.Forget():
            step.table.drop_tally()
            deleting.forget(step, player, command)
        case commands.CloseTable():
            deleting.close_table(step, player, command)
        case commands.CloseVote():
            voting.close(step, command)
        case _:
            _take_from_player(step, player, name, command)


def _take_from_player(step: Step, player: str, name: str, command: commands.Command) -> None:
    table, earlier_movements = step.table, len(step.changes.movements)
    if command.meant_for:
        _check_in_time(table, command.meant_for)
    _obey(step, player, name, command)
    if isinstance(command, commands.ShuffleCommand):
        # A page sends these by itself, so they do not show that anyone is there.
        return
    format_of(table).set_last_active(lambda _: step.now)
    if not isinstance(command, commands.HandOver | commands.Leave):
        roles.note_presence(step, player)
    if (number := table.seat_of(player)) is not None:
        seat = table.seats[number]
        step.touch(number)
        if seat.name != name and player not in step.changes.names:
            moderation.replace_name(step, player, name)
        if isinstance(command, commands.Here):
            seat.seen_at = step.now
        else:
            seat.active_at = step.now
    _update_tally(step, number, command)
    movements = step.changes.movements[earlier_movements:]
    if movements and any(movement.player == player for movement in movements):
        step.changes.names[player] = name
    renames = isinstance(command, commands.Configure) and command.name is not None
    if renames and table.named_after is not None:
        table.named_after |= named_in(table.name, {player: name})
    if renames or player in step.changes.names or isinstance(command, commands.Queue):
        step.changes.introduced.append(player)


def _update_tally(step: Step, number: int | None, command: commands.Command) -> None:
    table = step.table
    if not isinstance(command, _FOR_OWN_SEAT):
        table.drop_tally()
    elif number is not None and (tally := table.kept_tally):
        tally.recount(number)
        if step.game.phase is Phase.BETTING and format_of(table).is_due_chips(number):
            table.drop_tally()


def _check_in_time(table: Table, meant: commands.MeantFor) -> None:
    is_over = {
        "game": meant.game not in (None, table.game_number),
        "stage of the contest": meant.contest not in (None, format_of(table).status()),
        "season": meant.season not in (None, table.season),
        "invite": meant.invite not in (None, table.invite),
        "round": meant.until_round is not None and meant.until_round < table.round,
    }
    for what in filter(is_over.get, is_over):
        raise Refusal("too_late", f"That was meant for another {what}, so it was not carried out.")


def _obey(step: Step, player: str, name: str, command: commands.Command) -> None:
    match command:
        case commands.Bet():
            rounds.bet(step, step.seat_of(player), command)
        case commands.MakeMove():
            rounds.move(step, step.seat_of(player), command)
        case commands.Sit():
            seating.sit(step, player, name, command)
            roles.note_arrival(step, player)
        case commands.AddChips():
            seating.add_chips(step, step.seat_of(player), command.amount)
        case commands.Leave():
            seating.leave(step, step.seat_of(player))
            if command.keep_hosting:
                roles.note_presence(step, player)
                bots.keep_audience(step)
            else:
                roles.resign(step, player)
        case commands.SetAway():
            seating.set_away(step, step.seat_of(player), command.away)
        case commands.Refill():
            seating.refill(step, player, name)
        case commands.Queue(waiting=True):
            seating.join_queue(step, player, name, command.buy_in)
        case commands.Queue():
            seating.leave_queue(step, player)
        case commands.JoinTeam():
            team_picking.join(step, player, command)
        case commands.Pledge():
            shuffling.pledge(step, player, command)
        case commands.Reveal():
            shuffling.reveal(step, player, command)
        case commands.Here():
            pass
        case _:
            step.touch_all()
            host_commands.obey(step, player, command)


def _finish(step: Step) -> Changes:
    orders.carry_out_when_due(step)
    configuring.unpause_if_deserted(step)
    if not (is_unchanged := rounds.keep_waiting(step)):
        rounds.carry_on(step)
    shuffling.fix_list_when_due(step)
    if step.table.queue:
        seating.drop_lapsed_holds(step)
    if not is_unchanged:
        bots.make_way(step)
    if step.table.queue:
        seating.hold_free_seats(step)
    voting.follow(step)
    roles.keep_a_host(step)
    configuring.restore_for_owner(step)
    format_of(step.table).end_step(step)
    touched = step.changes.touched = step.touched()
    if not is_unchanged:
        if touched and (tally := step.table.kept_tally):
            tally.follow(step.table.seats.keys() & touched.seats)
        else:
            step.table.tally = SeatTally(step.table.seats, step.game)
    return step.changes
