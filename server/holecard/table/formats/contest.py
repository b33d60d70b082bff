"""A contest: so many rounds from equal chips, with sealed bets and rising limits."""

from collections.abc import Callable, Iterator
from typing import cast

import msgspec

from holecard.blackjack import Phase, Rules
from holecard.blackjack.money import dollars
from holecard.refusal import Refusal
from holecard.table.commands import Bet
from holecard.table.formats.format import Format
from holecard.table.state.contest import (
    MOST_ENTRANTS,
    Contest,
    ContestStatus,
    ContestView,
    Entrant,
    PlaceView,
)
from holecard.table.state.seat import SealedBet, Seat
from holecard.table.state.step import Step
from holecard.table.state.table import OrderType, Table


def check_chips_cover_a_bet(chips: int, rules: Rules) -> None:
    """Refuse rules whose smallest bet is above a contest's starting chips."""
    if rules.min_bet > chips:
        message = f"min_bet must not be above the contest's {dollars(chips)} in chips."
        raise Refusal("bad_rules", message, "min_above_chips", field="min_bet", chips=chips)


class ContestPlay(Format, stores=Contest):
    """It goes from a lobby, through its rounds, to a podium that stays until the host's next order."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.contest = cast(Contest, table.format_state)
        self.is_running = self.contest.status == "running"

    def check_room_for(self, player: str) -> None:
        entrants = self.contest.entrants
        if self.is_running and len(entrants) >= MOST_ENTRANTS and player not in entrants:
            raise Refusal("table_full", f"This contest already has {MOST_ENTRANTS} entrants.", "contest_full")

    def enter(self, step: Step, number: int, buy_in: int | None) -> None:
        seat, contest = self.table.seats[number], self.contest
        seat.bought_in, step.changes.names[seat.player] = False, seat.name
        if self.is_running and seat.player not in contest.entrants:
            contest.enter(seat.player, seat.name, seat.team)
        step.touch(number)
        if entrant := contest.entrants.get(seat.player):
            step.touch_places()
            self.game.players[number].stack, seat.team, entrant.name = entrant.chips, entrant.team, seat.name

    def prepare_betting(self, step: Step) -> None:
        if not self.is_running:
            return super().prepare_betting(step)
        table, rules, level = self.table, self.game.rules, self.contest.level
        if (rules.min_bet, rules.max_bet) != (level.min_bet, level.max_bet):
            table.own_rules = table.own_rules or rules
            self.game.rules = table.own_rules.with_limits(level.min_bet, level.max_bet)
            step.tell({"type": "limits", "min_bet": level.min_bet, "max_bet": level.max_bet})
        if present := list(filter(self.is_due_chips, self.game.players)):
            for number in present:
                self.enter(step, number, None)
                if amount := self.contest.top_up(table.seats[number].player):
                    self.game.players[number].stack += amount
                    step.tell({"type": "top_up", "seat": number, "amount": amount})
            self.contest.rank()

    def is_due_chips(self, number: int) -> bool:
        # Whoever is not entered yet has no chips, so they are among these.
        is_short = self.is_running and self.game.players[number].stack < self.game.rules.min_bet
        return is_short and not self.table.seats[number].away

    def end_step(self, step: Step) -> None:
        if not self.contest.is_ranked:
            self.contest.rank()

    def place_bet(self, number: int, bet: Bet) -> None:
        contest, seat = self.contest, self.table.seats[number]
        if not self.is_running:
            message = "The contest has not started." if contest.status == "lobby" else "The contest is over."
            raise Refusal("wrong_phase", message, "contest_not_running")
        # A bet brings back someone who is away, so it may count on the chips that coming back gives them.
        chips = entrant.chips if (entrant := contest.entrants.get(seat.player)) else contest.late_chips
        self.game.check_bet(number, bet.amount, bet.side, bet.box, chips=max(chips, contest.level.min_bet))
        if not bet.amount:
            seat.sealed_bet = None
            return self.game.place_bet(number, 0)
        pick = seat.sealed_bet.box if seat.sealed_bet else self.game.box_of(number)
        box = self.game.rules.order.box_of(number, pick if bet.box is None else bet.box)
        # Kept from the game until the deal, so that nothing built from the game can depend on it.
        seat.sealed_bet = SealedBet(bet.amount, bet.side or {}, box)
        self.game.tell({"type": "sealed", "seat": number})

    def pay_round(self, step: Step) -> int:
        contest, players, seats = self.contest, self.game.players, self.table.seats
        contest.count_round(
            {seats[n].player: each.net for n, each in players.items() if each.net is not None}
        )
        contest.rank()
        contest.last_active_at, contest.last_round = step.now, self.table.round
        for number, seat in seats.items():
            entrant = contest.entrants.get(seat.player)
            if entrant and (forfeited := players[number].stack - entrant.chips):
                players[number].stack -= forfeited
                step.tell({"type": "forfeit", "seat": number, "amount": forfeited})
        if contest.status == "finished":
            # An order to stop it has come to nothing, and must not take the podium away.
            self.table.next_order = None
            step.end_with_a_result(self.result_kind)
            step.tell({"type": "contest", "status": contest.status})
        return contest.played

    def start(self, step: Step) -> None:
        table, contest = self.table, self.contest
        if contest.status != "lobby":
            return super().start(step)
        if not table.people:
            raise Refusal("nobody_seated", "A contest needs someone in it. Sit down first.", "empty_lobby")
        # Those who have picked a team go first, so that the others even the teams out.
        for number, seat in sorted(table.seats.items(), key=lambda each: (each[1].team is None, each[0])):
            is_gone = self._is_gone(step, seat)
            seat.active_at, seat.away = step.now, seat.sitting_out or is_gone
            if not is_gone:
                contest.enter(seat.player, seat.name, seat.team)
                self.enter(step, number, None)
        contest.status, contest.began, contest.first_round = "running", step.now, table.round
        table.host_seen_at = step.now
        step.tell({"type": "contest", "status": "running"})

    def _is_gone(self, step: Step, seat: Seat) -> bool:
        # Someone who has done anything in this lobby means to play, even if their phone has gone to sleep.
        return seat.player in step.disconnected and seat.active_at <= self.contest.began

    def check_order(self, order: OrderType) -> None:
        if order == "end_night":
            message = "A contest ends by itself. Only cash play has a night to end."
            raise Refusal("in_contest", message, "not_cash")
        if order == "open_contest" and self.is_running:
            message = "A contest is running. Let it finish, or close it."
            raise Refusal("in_contest", message, "contest_is_running")

    def check_rules(self, rules: Rules) -> None:
        if self.is_running and rules != self.table.chosen_rules:
            raise Refusal("in_contest", "The rules cannot change while a contest runs.", "rules_are_fixed")
        if self.contest.status == "lobby":
            check_chips_cover_a_bet(self.contest.chips, rules)

    def allows_hints(self) -> bool:
        return self.contest.hints or not self.is_running

    def status(self) -> ContestStatus:
        return self.contest.status

    def first_round(self) -> int | None:
        return self.contest.first_round or None

    def view(self) -> ContestView:
        contest, levels = self.contest, [msgspec.structs.asdict(each) for each in self.contest.levels]
        # A round is counted as soon as its result shows.
        next_round = contest.played + (1 if self.game.phase is Phase.RESULT else 2)
        coming = [level for level in levels if level["round"] == next_round]
        return {
            "status": contest.status,
            "rounds": contest.rounds,
            "played": contest.played,
            "chips": contest.chips,
            "levels": levels,
            "next_level": coming[0].copy() if coming and self.is_running else None,
            "late_chips": contest.late_chips,
            "hints": contest.hints,
            "places": [
                _place_view(player, each, each.place)
                for player, each in contest.entrants.items()
                if each.place
            ],
            "team_names": list(contest.teams),
            "teams": contest.team_places(),
        }

    def faults(self) -> Iterator[str]:
        for player, each in self.contest.entrants.items():
            due = each.started_with + each.won + each.topped_up - each.forfeited
            held = {each.chips}
            if (number := self.table.seat_of(player)) is not None:
                held.add(self.game.players[number].stack + self.game.players[number].staked)
            for chips in held - {due}:
                yield f"player {player} has {dollars(chips)} in the contest, but its books say {dollars(due)}"

    def describe(self, game_name: str) -> str:
        return f"a {game_name} contest of {self.contest.rounds} round{'s' * (self.contest.rounds != 1)}"

    def rename(self, player: str, name: str) -> None:
        if player in self.contest.entrants:
            self.contest.entrants[player].name = name

    def set_banned(self, player: str, banned: bool) -> None:
        if self.is_running and player in self.contest.entrants:
            self.contest.entrants[player].banned = banned
            self.contest.rank()

    def set_last_active(self, new_time: Callable[[int], int]) -> None:
        self.contest.last_active_at = new_time(self.contest.last_active_at)


def _place_view(player: str, entrant: Entrant, place: int) -> PlaceView:
    view: PlaceView = {
        "player": player,
        "name": entrant.name,
        "place": place,
        "chips": entrant.chips,
        "bets": entrant.bets,
        "topped_up": entrant.topped_up,
        "forfeited": entrant.forfeited,
    }
    if entrant.team is not None:
        view["team"] = entrant.team
    return view
