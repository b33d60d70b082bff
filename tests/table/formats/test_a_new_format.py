"""A knock-out, defined wholly in this file, plays on a table that has never heard of it."""

from holecard.api.pages.link_previews import table_preview
from holecard.refusal import Refusal
from holecard.results.keeping import sum_up_ending
from holecard.table.commands import AddBot, AddChips, Bet, CloseContest, Sit, StartContest
from holecard.table.formats import Format
from holecard.table.formats.contest import ContestPlay
from holecard.table.state.contest import Contest
from holecard.table.state.levels import Level
from tests.support.offline_table import Evening, refusal_of

STAKE = 2000


class KnockOutScores(Contest):
    def count_round(self, nets):
        """Whoever has the fewest chips after a round, alone, loses them all. The last one in wins."""
        chips = {player: self.entrants[player].chips + net for player, net in nets.items()}
        poorest = [player for player in chips if chips[player] == min(chips.values())]
        super().count_round(
            nets | {poorest[0]: -self.entrants[poorest[0]].chips} if len(poorest) == 1 else nets
        )
        if sum(entrant.chips > 0 for entrant in self.entrants.values()) == 1:
            self.status = "finished"

    def top_up(self, player):
        return 0


class KnockOut(ContestPlay, stores=KnockOutScores):
    """Nobody joins late, and everyone bets the same stake, in the open."""

    def check_room_for(self, player):
        if self.status() != "lobby":
            raise Refusal("table_full", "This knock-out has begun.")

    def place_bet(self, number, bet):
        if bet.amount != STAKE or self.status() != "running":
            raise Refusal("bad_amount", "Every bet is $20, once play has begun.")
        Format.place_bet(self, number, bet)

    def describe(self, game_name):
        return f"a {game_name} knock-out"


def play_round(evening, *names):
    evening.bet(*names, amount=STAKE)
    for name in names:
        evening.move(name, "stand")
    evening.wait()


async def test_a_knock_out_is_played_to_its_result_and_the_table_goes_back_to_cash():
    # Against the dealer's 18 each time: Cat's 17 loses the first round, and Ann's the second.
    evening = Evening("T T T T  K 9 7 8   K K K  7 9 8", decks=2)
    # As the route that opens a table does for a contest.
    evening.table.contest = KnockOutScores(rounds=10, chips=10_000, levels=(Level(1, STAKE, STAKE),))
    for name in ("ann", "bob", "cat"):
        evening.do(name, Sit)
    evening.do("ann", StartContest)
    assert "a blackjack knock-out" in table_preview(evening.table, None, watch_only=False).description
    assert refusal_of(evening, "dan", Sit) == refusal_of(evening, "ann", AddBot) == "table_full"
    assert refusal_of(evening, "ann", Bet, 1, 1000) == "bad_amount"
    assert refusal_of(evening, "ann", AddChips, 1000) == "in_contest"
    evening.bet("bob", amount=STAKE)
    assert (evening.seat("bob")["bet"], evening.seat("bob")["sealed"]) == (STAKE, False)

    play_round(evening, "ann", "bob", "cat")
    assert [evening.seat(name)["stack"] for name in ("ann", "bob", "cat")] == [12_000, 12_000, 0]
    assert evening.view["contest"]["status"] == "running"
    play_round(evening, "ann", "bob")

    assert (evening.view["contest"]["status"], evening.movements) == ("finished", [])
    result = await sum_up_ending(None, "table", evening.table, evening.now)
    assert (result.id, result.rounds) == (evening.view["result"], 2)
    assert [(each.place, each.player, each.score) for each in result.places] == [
        (1, "bob", 14_000),
        (2, "ann", 0),
        (3, "cat", 0),
    ]
    evening.do("ann", CloseContest)
    evening.do("bob", Sit, 10_000)
    assert (evening.moved("buy_in"), evening.moved("cash_out")) == ([("bob", 10_000)], [])
