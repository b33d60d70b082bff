"""Plays contests on a real table, to see who wins them: `uv run python -m tools.contest_simulation`.

A quarter of each field bets in each of four ways. All pick a box at random, and play by the strategy chart.
"""

import argparse
import json
from collections import Counter
from math import sqrt
from random import Random

from holecard.blackjack import Phase, Rules
from holecard.blackjack.money import DOLLAR
from holecard.odds.analysis import analyse
from holecard.table import Table, Timers, apply_deadline
from holecard.table.commands import Bet, MakeMove, Sit, StartContest
from holecard.table.state.contest import Contest
from holecard.table.transitions import apply_together

# By the size of the field. Together they take about a minute.
CONTESTS = {4: 1000, 12: 1200, 100: 150}


def by_the_standings(contest, player, rules):
    """The least while leading. Behind, also a share of the gap for each round that is left."""
    gap = max(each.chips for each in contest.entrants.values()) - contest.entrants[player].chips
    return rules.min_bet + gap // (contest.rounds - contest.played)


# What each kind of player wants to bet, before the limits and their chips have their say.
KINDS = {
    "Never betting": lambda contest, player, rules: 0,
    "Always betting the least": lambda contest, player, rules: rules.min_bet,
    "Always betting the most": lambda contest, player, rules: rules.max_bet,
    "Betting by the standings": by_the_standings,
}


def play_contest(field, rules, terms, chart, random):
    """One contest's counts. Those who share first place share the win."""
    table, now, counts = Table.open("Simulated", "0", rules, Timers(result=0), random), 0, Counter()
    contest = table.contest = Contest.from_dict(terms, rules.min_bet, now)
    kind_of = {str(number): list(KINDS)[number % len(KINDS)] for number in range(field)}

    def send(commands):
        _, refusals = apply_together(table, [(who, who, command) for who, command in commands], now, random)
        assert not any(refusals), refusals

    def leaders():
        return {player for player, each in contest.entrants.items() if each.place == 1}

    def bets():
        limits = table.game.rules
        for number, seat in table.seats.items():
            if wanted := KINDS[kind_of[seat.player]](contest, seat.player, limits):
                amount = min(wanted, limits.max_bet, table.game.players[number].stack) // DOLLAR * DOLLAR
                yield seat.player, Bet("", table.round, amount, box=random.randrange(rules.boxes))

    def moves():
        game = table.game
        for number, place in game.turns().items():
            seat, hand = table.seats[number], game.players[number].hands[place]
            move = chart.move_for(hand, game.dealer.upcard, game.legal_moves(number))
            yield seat.player, MakeMove("", seat.turn.id, move.value)

    send([*((player, Sit("")) for player in kind_of), ("0", StartContest(""))])
    while contest.status == "running":
        led = leaders()
        send(list(bets()))
        if table.game.phase is Phase.BETTING:
            apply_deadline(table, now := table.deadline, random)
        while table.game.phase is not Phase.RESULT:
            send(list(moves()))
        nets = [player.net for player in table.game.players.values() if player.net is not None]
        counts.update(rounds=1, mixed=min(nets) < 0 < max(nets))
        apply_deadline(table, now, random)
    counts["changed"] = leaders() != led
    for player in (winners := leaders()):
        counts[kind_of[player]] += 1 / len(winners)
    return counts


def share(count, total, players=1):
    """A count, and its share for each of so many players with the margin of a 95% confidence interval."""
    if not count:
        return f"0 of {total:,}"
    rate = count / total
    margin = 1.96 * sqrt(rate * (1 - rate) / total)
    return f"{rate / players:.1%} ± {margin / players:.1%} ({count:,.0f} of {total:,})"


def column(field, contests, counts):
    return {
        "A fair share of wins": f"{1 / field:.1%}",
        **{f"{kind} wins": share(counts[kind], contests, field // len(KINDS)) for kind in KINDS},
        "Rounds with both winners and losers": share(counts["mixed"], counts["rounds"]),
        "The last round changes the winner": share(counts["changed"], contests),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=float, default=1, help="play so many times the usual contests")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--field", type=int, choices=CONTESTS, help="play only this size of field")
    parser.add_argument("--rules", type=json.loads, default={"preset": "game_night"}, help="as JSON")
    parser.add_argument("--contest", type=json.loads, default={}, help="the fields of open_contest, as JSON")
    options = parser.parse_args()
    rules = Rules.from_dict(options.rules)
    chart, columns = analyse(rules), {}
    for field in [options.field] if options.field else CONTESTS:
        contests, counts = max(1, round(CONTESTS[field] * options.times)), Counter()
        random = Random(f"{options.seed}:{field}")
        for _ in range(contests):
            counts.update(play_contest(field, rules, options.contest, chart, random))
        columns[f"Field of {field}"] = column(field, contests, counts)
    print("| |", " | ".join(columns), "|")
    print("|---" * (len(columns) + 1) + "|")
    for row in next(iter(columns.values())):
        print(f"| {row} |", " | ".join(each[row] for each in columns.values()), "|")
    print("\nA share of wins is one player's; the count is their whole kind's. Margins are 95%.")


if __name__ == "__main__":
    main()
