"""The fields of the public view, which the page's types are generated from. They are plain dicts at run time.

Where the server holds a value loosely, `sent_as` gives its exact type, and a test holds real views to it.
"""

from typing import Annotated, Any, NotRequired, TypedDict

from msgspec import Meta

from holecard.blackjack import Outcome, Phase, Rules
from holecard.blackjack.game_events import MoveName
from holecard.blackjack.wording import RuleLine
from holecard.table.state.audience import BookMove, Votes
from holecard.table.state.avatar import Avatar
from holecard.table.state.contest import ContestView
from holecard.table.state.played_round import PlayedMove
from holecard.table.state.seat import Waiting
from holecard.table.state.table import NextOrder
from holecard.table.state.timers import Timers

_RulesFields = Annotated[dict[str, object], Meta(extra={"sent_as": Rules})]
_AvatarFields = Annotated[dict[str, object], Meta(extra={"sent_as": Avatar})]
_TimersFields = Annotated[dict[str, object], Meta(extra={"sent_as": Timers})]


class HandView(TypedDict):
    """A player's hand. It has an `outcome` and a `net` once it is settled."""

    cards: list[str]
    bet: int
    total: int
    soft: bool
    blackjack: bool
    surrendered: bool
    outcome: Annotated[str, Meta(extra={"sent_as": Outcome})] | None
    net: int | None


class DealerView(TypedDict):
    """A card that is `None` lies face down. `total` and `blackjack` are told only with the result."""

    cards: list[str | None]
    total: int | None
    blackjack: bool


class TurnView(TypedDict):
    """The decision that a seat faces. It has no deadline while the table is paused."""

    id: int
    hand: int
    moves: list[MoveName]
    deadline: int | None


class SideWin(TypedDict):
    """A side bet's kind of `hit`, and the `amount` that it wins when the round is paid."""

    hit: str
    amount: int


class StakeView(TypedDict):
    """What one player has in a round. Side bets go by their names. `box` is there if there are several."""

    player: str
    box: NotRequired[int]
    bet: int
    side: dict[str, int]
    side_wins: dict[str, SideWin]
    insurance: int
    net: int | None
    hands: list[HandView]


class SeatView(StakeView):
    """A taken seat."""

    name: str
    avatar: _AvatarFields | None
    bot: bool
    away: bool
    leaving: bool
    stack: int
    pending_chips: int
    turn: TurnView | None
    sealed: bool
    upcoming_moves: list[MoveName]
    team: NotRequired[int]
    audience: NotRequired[bool]


class BeatView(TypedDict):
    """A party's beat that has ended, counted from 1 in its round, with the seats that made each move."""

    number: int
    moves: dict[MoveName, list[int]]


class LastRoundView(TypedDict):
    """The round that stays on the felt while the next bets are made."""

    dealer: DealerView
    seats: list[StakeView | None]


class PartView(TypedDict):
    """A player's part in a shoe, without their randomness."""

    player: str
    name: str
    pledge: str
    revealed: bool


class SeedView(TypedDict):
    """A shoe's seed, as hashes. The protocol calls it the shoe's `seal`."""

    shoe: int
    commitment: str
    fixed: bool
    parts: list[PartView]


class ShoeView(TypedDict):
    """How many cards are left."""

    remaining: int


class GroupHand(TypedDict):
    """A hand that many hold, each with their own bet."""

    cards: list[str]
    total: int
    soft: bool
    blackjack: bool
    outcome: Annotated[str, Meta(extra={"sent_as": Outcome})] | None


class GroupView(TypedDict):
    """So many seats that hold the same hands. They are `done` once they have no decision left."""

    count: int
    hands: list[GroupHand]
    done: bool


class FeaturedSeat(TypedDict):
    """A seat that a large party's TV names, whether or not it is among those shown."""

    player: str
    name: str
    avatar: _AvatarFields | None
    bet: int
    team: NotRequired[int]


class LoneWinner(FeaturedSeat):
    """The only seat on its box whose hands have beaten the dealer."""

    net: int
    hands: list[HandView]


class BoxView(TypedDict):
    """The `players` with an open bet on a box, their `moves` in the last beat, and the commonest `groups`."""

    players: int
    bet: int
    won: int
    pushed: int
    lost: int
    net: int
    moves: dict[MoveName, int]
    groups: list[GroupView]
    lone_winner: LoneWinner | None


class CrowdView(TypedDict):
    """Everyone at a large party. The deal or the beat has heard from the `ready`, but not the `waiting`."""

    seated: int
    waiting: int
    ready: int
    away: int
    bots: int
    # The rows of a contest's places, and the seats in each of its teams.
    placed: int
    teams: list[int]
    boxes: list[BoxView]
    biggest_bets: list[FeaturedSeat]
    # Those of a contest's first places, in their order.
    avatars: list[_AvatarFields | None]


class VoteView(TypedDict):
    """The open vote: on a `turn` or else on the bet. It has no deadline while paused or waiting for a bet."""

    id: int
    round: int
    turn: int | None
    deadline: int | None


class AudienceView(TypedDict):
    """The audience's seat, its open `vote`, the `last` that may be shown, and the `book` on its turns."""

    player: str
    seat: int
    vote: VoteView | None
    last: Votes | None
    book: list[BookMove]


class TableView(TypedDict):
    """The `state` of the protocol."""

    name: str
    host: str
    absent_host: str | None
    owner: str
    paused: bool
    locked: bool
    listed: bool
    odds: bool
    # Whether hints and live odds are open now: the host allows `odds`, and no contest has closed them.
    hints: bool
    watcher_reactions: bool
    invite: int
    muted: list[str]
    banned: list[str]
    hidden_names: list[str]
    # By player. Those who have picked none are given one that nobody else here has.
    avatars: dict[str, Annotated[dict[str, object], Meta(extra={"sent_as": Avatar})]]
    queue: list[Annotated[dict[str, object], Meta(extra={"sent_as": Waiting})]]
    next_rules: _RulesFields | None
    next_timers: _TimersFields | None
    phase: Annotated[str, Meta(extra={"sent_as": Phase})]
    round: int
    deadline: int | None
    rules: _RulesFields
    rule_lines: list[RuleLine]
    smallest_buy_in: int
    timers: _TimersFields
    shoe: ShoeView
    shuffle_near: bool
    seal: SeedView | None
    next_seal: SeedView
    dealer: DealerView
    seats: list[SeatView | None]
    crowd: CrowdView | None
    audience: AudienceView | None
    last_beat: BeatView | None
    contest: ContestView | None
    result: str | None
    season: int
    game: int
    next_order: Annotated[dict[str, object], Meta(extra={"sent_as": NextOrder})] | None
    last_round: Annotated[dict[str, Any], Meta(extra={"sent_as": LastRoundView})] | None


class RetoldSeat(TypedDict):
    """A seat at one moment of a finished round."""

    seat: int
    box: NotRequired[int]
    side_wins: dict[str, SideWin]
    insurance: int
    net: int | None
    hands: list[HandView]


class RetoldMoment(TypedDict):
    """A finished round just after `moves` or, without any, after the deal or at the result.

    There is one move, except at a party, where they are a whole beat's or all the answers on insurance.
    """

    moves: list[PlayedMove]
    dealer: DealerView
    seats: list[RetoldSeat]
