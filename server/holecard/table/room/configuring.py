"""Changing a table's settings. What another host than the owner changes lasts until everyone has left."""

from typing import Any

import msgspec

from holecard.blackjack import Phase, Rules
from holecard.refusal import Refusal
from holecard.table.commands import Configure
from holecard.table.dealing import betting, rounds
from holecard.table.formats import format_of
from holecard.table.formats.contest import check_chips_cover_a_bet
from holecard.table.room.table_naming import named_in
from holecard.table.state.names import check_name
from holecard.table.state.step import Step
from holecard.table.state.timers import Timers

_SWITCHES = ("paused", "locked", "odds", "watcher_reactions")


def configure(step: Step, player: str, command: Configure) -> None:
    """Change every setting that is given, or refuse them all."""
    table, current = step.table, _current(step)
    name = table.name if command.name is None else check_name(command.name, "A table name")
    wanted: dict[str, Any] = {
        setting: value for setting in _SWITCHES if (value := getattr(command, setting)) is not None
    }
    if command.rules is not None or command.rule_changes:
        chosen = current["rules"] if command.rules is None else command.rules
        rules = Rules.from_dict(chosen | (command.rule_changes or {}))
        # Sending the state's rules back changes nothing, though they have a contest's limits.
        rules = (table.own_rules or rules) if rules == step.game.rules else rules
        _check_rules(step, rules)
        wanted["rules"] = rules.as_dict()
    if command.timers is not None or command.timer_changes:
        chosen = current["timers"] if command.timers is None else command.timers
        wanted["timers"] = msgspec.structs.asdict(Timers.from_dict(chosen | (command.timer_changes or {})))
    if name != table.name:
        table.name, seated = name, {seat.player: seat.name for seat in table.people}
        if table.named_after is not None:
            table.named_after = named_in(name, table.named_after) | named_in(name, seated)
    if command.listed is not None:
        table.listed = command.listed
    change(step, player, **wanted)


def change(step: Step, player: str, **wanted: Any) -> None:
    """Set these settings, which are already checked, and note how the owner had them."""
    table, current = step.table, _current(step)
    step.touch_all()
    for setting, value in wanted.items():
        if player == table.owner:
            table.owners_settings.pop(setting, None)
        elif value != current[setting]:
            table.owners_settings.setdefault(setting, current[setting])
        if setting == "rules":
            rules = Rules.from_dict(value)
            table.next_rules = None if rules == (table.own_rules or step.game.rules) else rules
        elif setting == "timers":
            table.next_timers = None if (timers := Timers(**value)) == table.timers else timers
        else:
            setattr(table, setting, value)
    if wanted.get("locked"):
        table.queue = []
    if table.paused != current["paused"]:
        rounds.restart_timers(step)


def restore_for_owner(step: Step) -> None:
    """At an empty table, put back what other hosts have changed."""
    table = step.table
    if not table.owners_settings or table.seats or step.game.phase is not Phase.BETTING:
        return
    wanted = dict(table.owners_settings)
    if format_of(table).status() in ("lobby", "running"):
        # The chips of a game that is under way were chosen for these rules.
        wanted.pop("rules", None)
    change(step, table.owner, **wanted)
    betting.take_up_new_settings(step)


def unpause_if_deserted(step: Step) -> None:
    """A round in which only bots and leavers are left plays out, so that the leavers get their chips."""
    table = step.table
    if table.paused and table.seats and not (table.has_people() or table.audience_waits_until):
        table.paused = False
        rounds.restart_timers(step)


def _current(step: Step) -> dict[str, Any]:
    table = step.table
    return {
        "rules": table.chosen_rules.as_dict(),
        "timers": msgspec.structs.asdict(table.next_timers or table.timers),
    } | {setting: getattr(table, setting) for setting in (*_SWITCHES, "muted")}


def _check_rules(step: Step, rules: Rules) -> None:
    format_of(step.table).check_rules(rules)
    if (order := step.table.next_order) and order.chips:
        check_chips_cover_a_bet(order.chips, rules)
    seats, seated = rules.order.seats, sum(not seat.leaving for seat in step.table.seats.values())
    if seated > seats:
        message = f"Those rules have {seats} seats, and {seated} are seated."
        raise Refusal("bad_rules", message, "too_many_seated", field="turn_order", seats=seats, seated=seated)
