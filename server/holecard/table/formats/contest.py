"""A contest: so many rounds from equal chips, with sealed bets."""

from collections.abc import Callable
from typing import cast

from holecard.blackjack import Rules
from holecard.blackjack.money import dollars
from holecard.refusal import Refusal
from holecard.table.formats.format import Format
from holecard.table.state.contest import MOST_ENTRANTS, Contest, ContestStatus, ContestView
from holecard.table.state.seat import SealedBet
from holecard.table.state.step import Step
from holecard.table.state.table import OrderType, Table


def check_chips_cover_a_bet(chips: int, rules: Rules) -> None:
    """Refuse rules under which nobody could bet with a contest's starting chips."""
    if rules.min_bet > chips:
        message = f"min_bet must not be above the contest's {dollars(chips)} in chips."
        raise Refusal("bad_rules", message, "min_above_chips", field="min_bet", chips=chips)


class ContestPlay(Format, stores=Contest):
    """It goes from a lobby, through its rounds, to a podium that stays until the host's next order."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.contest = cast(Contest, table.format_state)

    def check_room_for(self, player: str) -> None:
        entrants = self.contest.entrants
        if self.contest.status == "running" and len(entrants) >= MOST_ENTRANTS and player not in entrants:
            raise Refusal("table_full", f"This contest already has {MOST_ENTRANTS} entrants.", "contest_full")

    def enter(self, step: Step, number: int, buy_in: int | None) -> None:
        seat = self.table.seats[number]
        self.game.players[number].stack = self.contest.enter(seat.player, seat.name)
        seat.bought_in, step.changes.names[seat.player] = False, seat.name

    def place_bet(self, number: int, amount: int, side: dict[str, int] | None) -> None:
        if (status := self.contest.status) != "running":
            message = "The contest has not started." if status == "lobby" else "The contest is over."
            raise Refusal("wrong_phase", message, "contest_not_running")
        self.game.check_bet(number, amount, side)
        # Kept from the game until the deal, so that nothing built from the game can depend on it.
        self.table.seats[number].sealed_bet = SealedBet(amount, side or {}) if amount else None
        if amount:
            self.game.tell({"type": "sealed", "seat": number})
        else:
            self.game.place_bet(number, 0)

    def goes_on_without_bets(self) -> bool:
        # If only those who are out are present, no bet will come, and they would never see the end.
        if self.contest.status != "running":
            return False
        people, can_play = self.table.people, self.contest.can_play
        # Someone who is out and marked away may still be watching: they have no bet to come back with.
        is_watched = any(not (seat.sitting_out or can_play(seat.player)) for seat in people)
        return is_watched and not any(can_play(seat.player) for seat in people if not seat.away)

    def pay_round(self, step: Step) -> int:
        contest, players, seats = self.contest, self.game.players, self.table.seats
        contest.count_round(
            {seats[n].player: each.net for n, each in players.items() if each.net is not None}
        )
        contest.last_active_at = step.now
        contest.last_round = self.table.round if step.has_settled else contest.last_round
        for number, seat in seats.items():
            if forfeited := players[number].stack - contest.entrants[seat.player].chips:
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
        contest.status, contest.began, table.host_seen_at = "running", step.now, step.now
        contest.first_round, contest.min_bet = table.round, self.game.rules.min_bet
        for number, seat in sorted(table.seats.items()):
            self.enter(step, number, None)
            seat.active_at, seat.away = step.now, seat.sitting_out
        step.tell({"type": "contest", "status": "running"})

    def check_order(self, order: OrderType) -> None:
        if order == "end_night":
            message = "A contest ends by itself. Only cash play has a night to end."
            raise Refusal("in_contest", message, "not_cash")
        if order == "open_contest" and self.contest.status == "running":
            message = "A contest is running. Let it finish, or close it."
            raise Refusal("in_contest", message, "contest_is_running")

    def check_rules(self, rules: Rules) -> None:
        if self.contest.status == "running" and rules != self.game.rules:
            raise Refusal("in_contest", "The rules cannot change while a contest runs.", "rules_are_fixed")
        if self.contest.status == "lobby":
            check_chips_cover_a_bet(self.contest.chips, rules)

    def status(self) -> ContestStatus:
        return self.contest.status

    def first_round(self) -> int | None:
        return self.contest.first_round or None

    def view(self) -> ContestView:
        return {
            "status": self.contest.status,
            "rounds": self.contest.rounds,
            "played": self.contest.played,
            "chips": self.contest.chips,
            "places": [
                {"player": player, "name": entrant.name, "place": entrant.place, "chips": entrant.chips}
                for player, entrant in self.contest.entrants.items()
            ],
        }

    def describe(self, game_name: str) -> str:
        return f"a {game_name} contest of {self.contest.rounds} round{'s' * (self.contest.rounds != 1)}"

    def rename(self, player: str, name: str) -> None:
        if player in self.contest.entrants:
            self.contest.entrants[player].name = name

    def set_last_active(self, new_time: Callable[[int], int]) -> None:
        self.contest.last_active_at = new_time(self.contest.last_active_at)
