"""One table as a state machine. It does no I/O: every call is handed the time, in Unix milliseconds."""

from holecard.table.commands import Command
from holecard.table.state.changes import Changes, Holding, Movement
from holecard.table.state.table import Table
from holecard.table.state.timers import Timers
from holecard.table.transitions import apply_command, apply_deadline, restart_clocks
from holecard.table.view.public_view import View, public_view

__all__ = [
    "Changes",
    "Command",
    "Holding",
    "Movement",
    "Table",
    "Timers",
    "View",
    "apply_command",
    "apply_deadline",
    "public_view",
    "restart_clocks",
]
