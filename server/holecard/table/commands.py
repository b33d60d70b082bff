"""What a player can ask of a table. `id` is chosen by the sender, and is the same when they resend."""

from typing import Any

import msgspec

from holecard.table.state.audience import VoteCounts
from holecard.table.state.contest import ContestStatus
from holecard.table.state.shoe_seed import Hex


class MeantFor(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What the sender's state showed. The table refuses a command that arrives once any of it is over."""

    game: int | None = None
    contest: ContestStatus | None = None
    season: int | None = None
    invite: int | None = None
    until_round: int | None = None


class _Timely(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    meant_for: MeantFor | None = None


class _Command(_Timely, frozen=True, tag_field="type"):
    id: str


class Sit(_Command, frozen=True, tag="sit"):
    """Take `seat`, or the first free one, with a buy-in from the bankroll. A contest needs none."""

    buy_in: int | None = None
    seat: int | None = None


class Bet(_Command, frozen=True, tag="bet"):
    """Set the bet for `round`, with any `side` bets by name, on a `box` of several; 0 takes them back."""

    round: int
    amount: int
    side: dict[str, int] | None = None
    box: int | None = None


class MakeMove(_Command, frozen=True, tag="move"):
    """Answer the decision whose id is `turn`."""

    turn: int
    move: str


class AddChips(_Command, frozen=True, tag="add_chips"):
    """Move more of the bankroll to the table."""

    amount: int


class Leave(_Command, frozen=True, tag="leave"):
    """Give the seat up, and take the chips back to the bankroll."""

    # For a host who runs the game without playing in it.
    keep_hosting: bool = False


class SetAway(_Command, frozen=True, tag="away"):
    """Sit out, or come back."""

    away: bool


class Refill(_Command, frozen=True, tag="refill"):
    """Ask for a fresh bankroll, having run out."""


class Queue(_Command, frozen=True, tag="queue"):
    """Wait for the next free seat, or stop waiting. `buy_in` is checked, and kept for when it comes."""

    waiting: bool = True
    buy_in: int | None = None


class Here(_Command, frozen=True, tag="here"):
    """Do nothing but show presence, which keeps a host the role."""


class Pledge(_Command, frozen=True, tag="pledge"):
    """Give the hash of one's randomness for the next shoe, whose number is `shoe`."""

    shoe: int
    hash: Hex


class Reveal(_Command, frozen=True, tag="reveal"):
    """Give the randomness behind one's pledge, now that the list of pledges is fixed."""

    shoe: int
    randomness: Hex


class Configure(_Command, frozen=True, tag="configure", forbid_unknown_fields=True):
    """Change whichever of the table's settings are given."""

    name: str | None = None
    rules: dict[str, Any] | None = None
    timers: dict[str, Any] | None = None
    paused: bool | None = None
    locked: bool | None = None
    listed: bool | None = None
    odds: bool | None = None
    watcher_reactions: bool | None = None
    # Only the rules and timers named, on top of those that are in force or waiting.
    rule_changes: dict[str, Any] | None = None
    timer_changes: dict[str, Any] | None = None


class Mute(_Command, frozen=True, tag="mute"):
    """Stop, or allow again, someone's chat and reactions."""

    player: str
    muted: bool = True


class Remove(_Command, frozen=True, tag="remove"):
    """Take someone out of their seat, or the queue. Their chips go back to them. A `ban` keeps them out."""

    player: str
    ban: bool = False


class Unban(_Command, frozen=True, tag="unban"):
    """Let someone who was banned back in."""

    player: str


class HideName(_Command, frozen=True, tag="hide_name"):
    """Keep someone's name off the table and its standings, or allow it again."""

    player: str
    hidden: bool = True


class HandOver(_Command, frozen=True, tag="hand_over"):
    """Make a seated player the host or, if the owner does it, the owner too."""

    player: str


class NewInvite(_Command, frozen=True, tag="new_invite"):
    """Replace the table's code."""


class AddBot(_Command, frozen=True, tag="add_bot"):
    """Fill a free seat with a bot."""


class AddAudience(_Command, frozen=True, tag="add_audience"):
    """Fill a free seat with a player whom the watchers play together."""


class OpenContest(_Command, frozen=True, tag="open_contest", forbid_unknown_fields=True):
    """Open the lobby of a contest of so many `rounds`, in which each starts with `chips`."""

    rounds: int | None = None
    chips: int | None = None
    levels: list[dict[str, Any]] | None = None
    teams: list[str] | None = None
    hints: bool | None = None


class JoinTeam(_Command, frozen=True, tag="join_team"):
    """Pick a team in the lobby, by its index. The host may pick for any seated `player`."""

    team: int
    player: str | None = None


class EvenTeams(_Command, frozen=True, tag="even_teams", forbid_unknown_fields=True):
    """Deal everyone in the lobby into even teams: the contest's own, or new ones with these names."""

    teams: list[str] | None = None


class StartContest(_Command, frozen=True, tag="start_contest"):
    """Give those in the lobby their chips."""


class CloseContest(_Command, frozen=True, tag="close_contest"):
    """Go back to cash play."""


class EndNight(_Command, frozen=True, tag="end_night"):
    """Cash everyone out, and keep the night's result."""


class CancelOrder(_Command, frozen=True, tag="cancel_order"):
    """Take back the order that waits for the end of the round."""


class NewSeason(_Command, frozen=True, tag="new_season"):
    """Start the season's points afresh."""


class Rename(_Command, frozen=True, tag="rename"):
    """Bring a player's name up to date. It does not show that they are at the table."""


class Forget(_Command, frozen=True, tag="forget"):
    """Take a deleted player out. The table loses its name too, if that is theirs or is `table_name`."""

    table_name: str | None = None


class CloseTable(_Command, frozen=True, tag="close_table"):
    """End the table for good. Only its owner may, or whoever runs the server."""

    by_server: bool = False


class CloseVote(_Command, frozen=True, tag="close_vote"):
    """Act on the `counts` of the vote with this id and deadline, or without any leave it open.

    `book` is the strategy chart's move, which is needed unless one move leads.
    """

    vote: int
    deadline: int
    counts: VoteCounts | None
    book: str | None = None


# The server gives these itself. No socket can send one.
ServerCommand = Rename | Forget | CloseTable | CloseVote
GameOrder = OpenContest | EvenTeams | StartContest | CloseContest | EndNight | CancelOrder | NewSeason
HostCommand = (
    Configure | Mute | Remove | Unban | HideName | HandOver | NewInvite | AddBot | AddAudience | GameOrder
)
ShuffleCommand = Pledge | Reveal
# What a whole party sends at once, so that many share a step.
CrowdCommand = Bet | MakeMove | Here | ShuffleCommand | Sit | Leave | AddChips | SetAway | JoinTeam
Command = (
    Sit
    | Bet
    | MakeMove
    | AddChips
    | Leave
    | SetAway
    | Refill
    | Queue
    | JoinTeam
    | Here
    | ShuffleCommand
    | HostCommand
)
