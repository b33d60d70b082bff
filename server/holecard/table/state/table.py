"""A table's whole state."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from random import Random, SystemRandom
from typing import Any, Literal

import msgspec

from holecard.blackjack import Game, Phase, Rules
from holecard.cards import Shoe
from holecard.table.movers import AUDIENCE_ID
from holecard.table.state.audience import Audience
from holecard.table.state.avatar import Avatar
from holecard.table.state.changes import Holding
from holecard.table.state.contest import Contest
from holecard.table.state.format_state import FormatState
from holecard.table.state.levels import Level
from holecard.table.state.seat import Seat, Waiting
from holecard.table.state.shoe_seed import ShoeSeed
from holecard.table.state.tally import SeatTally
from holecard.table.state.timers import HOST_GONE_MS, IDLE_SEAT_MS, Timers

OrderType = Literal["open_contest", "close_contest", "end_night"]
_NOTHING_STORED = FormatState()


class NextOrder(msgspec.Struct, frozen=True, omit_defaults=True):
    """A host's order that waits for the end of the round. Only `open_contest` has a contest's terms."""

    type: OrderType
    rounds: int = 0
    chips: int = 0
    levels: tuple[Level, ...] = ()
    teams: tuple[str, ...] = ()
    hints: bool = False


class Table(msgspec.Struct, kw_only=True, omit_defaults=True, dict=True):
    """A game with people and clocks around it. `holecard.table.transitions` moves it on."""

    name: str
    host: str
    timers: Timers
    game: Game
    # The seeds of the shoe in use (none between a shuffle and a deal) and of the next.
    seed: ShoeSeed | None = msgspec.field(default=None, name="seal")
    next_seed: ShoeSeed = msgspec.field(name="next_seal")
    # Their secrets may be out, so both are replaced before the next deal.
    seeds_exposed: bool = msgspec.field(default=False, name="seals_exposed")
    seats: dict[int, Seat] = {}
    round: int = 1
    last_turn_id: int = 0
    # The places, among this round's moves, of those that the table made for someone.
    forced_moves: list[int] = []
    # When the betting or the result ends. Turns carry their own deadlines.
    phase_deadline: int | None = None
    # The last round as viewers saw it, kept while the next bets are made.
    last_round: dict[str, Any] | None = None
    queue: list[Waiting] = []
    audience: Audience | None = None
    # By player, whether picked or given. `holecard.table.room.avatars` keeps them apart.
    avatars: dict[str, Avatar] = {}
    contest: Contest | None = None
    # The id of the finished contest's or ended night's result, until play goes on.
    result: str | None = None
    season: int = 1
    # Counts the contests and the stretches of cash play between them.
    game_number: int = 1
    next_order: NextOrder | None = None
    # The host's rules, while the game's have a contest's limits.
    own_rules: Rules | None = None

    # The host's settings. The `next_` ones wait until no bet is down.
    next_rules: Rules | None = None
    next_timers: Timers | None = None
    paused: bool = False
    locked: bool = False
    listed: bool = False
    odds: bool = True
    watcher_reactions: bool = True
    muted: list[str] = []
    # How many times the invite has been replaced.
    invite: int = 0
    host_seen_at: int = 0
    # A host who went quiet, and gets the role back on returning.
    absent_host: str | None = None
    # Whoever made the table, or was given it. They can do all that the host can, at any time.
    owner: str = ""
    # The settings that another host has changed, as the owner had them. They return when everyone has left.
    owners_settings: dict[str, Any] = {}
    # Everyone has left, so whoever sits down next is lent the role at once, unless the host is here.
    host_vacant: bool = False
    banned: list[str] = []
    hidden_names: list[str] = []
    # The players whose names are in its own, by id. `None` in a table from before that was noted.
    named_after: dict[str, str] | None = None
    # Its owner was deleted with nobody to take over, so whoever sits down next does.
    owner_vacant: bool = False
    closed: bool = False

    @classmethod
    def open(
        cls, name: str, host: str, rules: Rules, timers: Timers, random: Random | None = None, *, now: int = 0
    ) -> Table:
        """An empty table, with the secret of its first shoe."""
        game = Game(rules, shoe=Shoe(rules.decks, random=random), players={})
        seed = ShoeSeed.draw(1, random or SystemRandom())
        return cls(
            name=name, host=host, owner=host, timers=timers, game=game, next_seed=seed, host_seen_at=now
        )

    def seat_of(self, player: str) -> int | None:
        """The number of a player's seat, if they have one."""
        return self._numbers.get(player)

    def avatars_of(self, players: Iterable[str]) -> dict[str, Avatar]:
        """The avatars that it remembers for any of these players."""
        return {player: self.avatars[player] for player in players if player in self.avatars}

    def add_seat(self, number: int, seat: Seat) -> None:
        """Take a seat that is empty."""
        self.seats[number], self._numbers[seat.player] = seat, number

    def remove_seat(self, number: int) -> Seat:
        """Empty a seat."""
        del self._numbers[self.seats[number].player]
        self.drop_tally()
        return self.seats.pop(number)

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {seat.player: number for number, seat in self.seats.items()}

    @cached_property
    def tally(self) -> SeatTally:
        """What the seats add up to. It holds between steps, and is never stored."""
        return SeatTally(self.seats, self.game)

    @property
    def kept_tally(self) -> SeatTally | None:
        """The same, unless it would have to be counted afresh."""
        return vars(self).get("tally")

    def drop_tally(self) -> None:
        """Note a change that `SeatTally.recount` does not cover."""
        vars(self).pop("tally", None)

    def has_people(self, *besides: str | None) -> bool:
        """Whether there are `people` other than these. It stops at the first."""
        seats = self.seats.values()
        return any(seat.mover.attends and not seat.leaving and seat.player not in besides for seat in seats)

    @property
    def people(self) -> list[Seat]:
        """The seats of those who attend, and are not leaving."""
        return [seat for seat in self.seats.values() if seat.mover.attends and not seat.leaving]

    @property
    def format_state(self) -> FormatState:
        """What the format in play has stored."""
        return self.contest or _NOTHING_STORED

    @property
    def chosen_rules(self) -> Rules:
        """The rules as the host last chose them."""
        return self.next_rules or self.own_rules or self.game.rules

    @property
    def capacity(self) -> int:
        """How many may be seated now, which rules that are waiting must have room for too."""
        seats = self.game.rules.order.seats
        return min(seats, self.next_rules.order.seats) if self.next_rules else seats

    @property
    def members(self) -> list[str]:
        """Those who run the table or are seated to stay. They keep their way in if the invite changes."""
        members = [self.host, *filter(None, [self.absent_host]), *(seat.player for seat in self.people)]
        return members if self.owner in members else [*members, self.owner]

    def may_host(self, player: str) -> bool:
        """Whether a player may give the host's commands."""
        return player in (self.host, self.absent_host, self.owner)

    @property
    def deadline(self) -> int | None:
        """When the next bet, turn or result timer runs out. `None` means that the table is at rest."""
        turn = self.tally.first_turn
        return turn.deadline if turn and not self.paused else self.phase_deadline

    @property
    def vote_deadline(self) -> int | None:
        """When the audience's vote closes. The actor sees to that, so it is no part of `due_at`."""
        if not (self.audience and (vote := self.audience.vote)) or vote.ends_at is None or self.paused:
            return None
        turn = self.seats[self._numbers[AUDIENCE_ID]].turn
        return min(vote.ends_at, turn.deadline if turn else self.phase_deadline or vote.ends_at)

    @property
    def audience_waits_until(self) -> int | None:
        """When an audience that no person has joined gives up its seat. A round in play ends first."""
        return self.audience.waits_until if self.audience and self.game.phase is Phase.BETTING else None

    @property
    def heir(self) -> Seat | None:
        """Who would take over from the host: the seated player who was last heard from."""

        def claim(seat: Seat) -> tuple[bool, int, bool]:
            return seat.player != self.absent_host, max(seat.active_at, seat.seen_at), not seat.away

        return max((seat for seat in self.people if seat.player != self.host), key=claim, default=None)

    @property
    def host_gone_at(self) -> int | None:
        """When the host's role is lent, unless they are heard from. `None` with nobody to lend it to."""
        return self.host_seen_at + HOST_GONE_MS if self.has_people(self.host, self.absent_host) else None

    @property
    def due_at(self) -> int | None:
        """When the table next has to act unasked."""
        held = [waiting.held_until for waiting in self.queue]
        idle_at = self.idle_at(seat) if (seat := self.tally.least_active) else None
        times = [idle_at, *held, self.deadline, self.next_seed.fix_at, self.audience_waits_until]
        first = min([moment for moment in times if moment is not None], default=None)
        if first is not None and self.host_seen_at + HOST_GONE_MS < first:
            return self.host_gone_at or first
        return first

    def idle_at(self, seat: Seat) -> int:
        """When an unused seat is freed."""
        return self.format_state.idle_since(seat) + IDLE_SEAT_MS

    def holdings(self, numbers: Iterable[int] | None = None) -> dict[str, Holding]:
        """What money those in these seats, or in all, have here. Chips that were not bought are no money."""
        holdings = {}
        for number in self.seats if numbers is None else numbers:
            seat, player = self.seats[number], self.game.players[number]
            staked = player.staked
            chips = player.stack + staked + seat.pending_chips
            holdings[seat.player] = Holding(chips, staked) if seat.bought_in else Holding(0, 0)
        return holdings
