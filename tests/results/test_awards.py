"""Awards and highlights. `python -m tests.results.test_awards` prints figures for many simulated contests."""

import asyncio
from collections import Counter
from random import Random

import msgspec
import pytest

from holecard.blackjack import Phase, Rules
from holecard.blackjack.money import DOLLAR
from holecard.results.awards import Accuracy, awards
from holecard.results.contests import race_of, sum_up
from holecard.results.feats import CountedRound
from holecard.results.highlights import Highlight, highlights
from holecard.results.summary import Feats, Placing, Race, Summary
from holecard.table import Table, Timers, apply_deadline
from holecard.table.commands import Bet, MakeMove, Sit, StartContest
from holecard.table.state.contest import Contest
from holecard.table.transitions import apply_together


def sound_move(hand, upcard, legal):
    """Roughly basic strategy, which stands in for the solver."""
    is_weak, is_pair = upcard.rank in "23456", "split" in legal
    if "decline" in legal:
        return "decline"
    if is_pair and hand.total in (12, 16) and (hand.is_soft or hand.total == 16):
        return "split"
    if "double" in legal and hand.total in (10, 11):
        return "double"
    return "hit" if hand.total < (18 if hand.is_soft else 12 if is_weak else 17) else "stand"


async def simulated(field, random):
    """A default game night. Each mostly bets the least, the most or in between, and some make slips."""
    table = Table.open("Simulated", "0", Rules.from_dict({"preset": "game_night"}), Timers(result=0), random)
    table.contest, played = Contest.from_dict({}, DOLLAR, 0), []
    players = [str(number) for number in range(field)]
    boldness = {player: random.choice([0, 0, 0.3, 0.5, 1, 1]) for player in players}
    slips = {player: random.choice([0, 0, 0.1, 0.3]) for player in players}
    accuracy = {player: Accuracy(0, 0) for player in players}

    def send(commands):
        changes, refusals = apply_together(table, [(who, who, what) for who, what in commands], 0, random)
        assert not any(refusals)
        played.extend([changes.played] if changes.played else [])

    def bets():
        rules = table.game.rules
        for number, seat in table.seats.items():
            share = boldness[seat.player] if random.random() < 0.8 else random.choice([0, 0.5, 1])
            wanted = round((rules.min_bet + share * (rules.max_bet - rules.min_bet)) / 10_000) * 10_000
            amount = min(wanted, table.game.players[number].stack // DOLLAR * DOLLAR)
            yield seat.player, Bet("", table.round, amount, box=random.randrange(3))

    def moves():
        game = table.game
        for number, place in game.turns().items():
            seat, legal = table.seats[number], [move.value for move in game.legal_moves(number)]
            best = move = sound_move(game.players[number].hands[place], game.dealer.upcard, legal)
            if best not in legal or random.random() < slips[seat.player]:
                move = "stand" if "stand" in legal else legal[0]
            accuracy[seat.player].decisions += 1
            accuracy[seat.player].best += move == best or best not in legal
            yield seat.player, MakeMove("", seat.turn.id, move)

    async def rounds():
        for each in played:
            yield msgspec.json.decode(msgspec.json.encode(each), type=CountedRound)

    send([*((player, Sit("")) for player in players), ("0", StartContest(""))])
    while table.contest.status == "running":
        send(list(bets()))
        while table.game.phase is not Phase.RESULT:
            send(list(moves()))
        apply_deadline(table, 0, random)
    summary = await sum_up(None, "table", table, "result", 0)
    return summary, await race_of(summary, rounds()), accuracy


async def measure(field, contests, *, as_released=False):
    random, counts, most = Random(field), Counter(), Counter()
    for _ in range(contests):
        summary, race, accuracy = await simulated(field, random)
        places = {each.player: each.place for each in summary.places}
        told = highlights(summary, race)
        given = awards(summary, msgspec.structs.replace(race, feats=None) if as_released else race, accuracy)
        held = Counter(each.player for award in given for each in award.players)
        counts.update(given=len(given), holders=held.total(), untold=len(places.keys() - told.keys()))
        counts.update(off_podium=sum(count for player, count in held.items() if places[player] > 3))
        most |= Counter(holders=max(award.count for award in given), held=max(held.values()))
    return {
        "awards a contest": round(counts["given"] / contests, 1),
        "most holders of one": most["holders"],
        "most held by one": most["held"],
        "share off the podium": round(counts["off_podium"] / counts["holders"], 2),
        "without a highlight": counts["untold"],
    }


@pytest.mark.parametrize(("field", "contests", "off_podium"), [(4, 20, 0.15), (12, 10, 0.5), (200, 2, 0.5)])
async def test_awards_go_to_one_or_two_and_beyond_the_podium(field, contests, off_podium):
    found = await measure(field, contests)
    assert found["awards a contest"] >= min(field, 5) - 0.5
    assert max(found["most holders of one"], found["most held by one"]) <= 2
    assert found["share off the podium"] >= off_podium
    assert found["without a highlight"] == 0


def ended(banned=(), **feats):
    """A night, with its players in order."""
    places = [
        Placing(player, player, place, 0, each.best_round)
        for place, (player, each) in enumerate(feats.items(), 1)
    ]
    times = dict.fromkeys(("began", "ended", "rounds", "first_round", "last_round"), 1)
    names = {"id": "", "kind": "night", "table_id": "", "table_name": ""}
    return Summary(**names, **times, places=places, odds=True, banned=list(banned)), Race(feats=feats)


def holders(summary, race, accuracy=None):
    return {each.kind: [one.player for one in each.players] for each in awards(summary, race, accuracy or {})}


def test_a_tie_is_broken_on_merit_shared_by_two_or_left_out():
    rich, poor = (Feats(best_round=500, stack_at_best_round=stack) for stack in (9000, 600))
    assert holders(*ended(ann=rich, bob=poor, cy=rich)) == {"biggest_win": ["bob"]}
    assert holders(*ended(ann=rich, bob=poor, cy=poor)) == {"biggest_win": ["bob", "cy"]}
    assert holders(*ended(ann=poor, bob=poor, cy=poor)) == {}
    accuracy = {"ann": Accuracy(20, 20), "bob": Accuracy(24, 24), "cy": Accuracy(30, 29)}
    assert holders(*ended(ann=Feats(), bob=Feats(), cy=Feats()), accuracy) == {"best_play": ["bob"]}


def test_an_award_is_never_passed_to_a_runner_up():
    best, second = Feats(best_round=900, streak=5), Feats(best_round=800, streak=4)
    assert holders(*ended(ann=best, bob=second)) == {"biggest_win": ["ann"]}
    assert holders(*ended(bot1=best, bob=second)) == {}
    assert holders(*ended(["ann"], ann=best, bob=second), {"ann": Accuracy(9, 9)}) == {}
    assert holders(*ended(bot1=second, bob=second)) == {"biggest_win": ["bob"]}


def test_everyone_is_told_the_best_thing_that_is_true_of_them():
    night = ended(
        ann=Feats(rounds_led=1, worst_place=4),
        bob=Feats(rounds_led=1, streak=4),
        cy=Feats(best_place=2, worst_place=4, best_round=100),
        di=Feats(best_place=3, best_round=100),
        ed=Feats(rounds=6, best_place=5),
    )
    told = [("climbed", 4), ("led", 1), ("best_place", 2), ("best_round", 100), ("rounds", 6)]
    assert list(highlights(*night).values()) == [Highlight(*each) for each in told]


async def test_feats_agree_with_the_race_and_the_table():
    summary, race, _ = await simulated(12, Random(1))
    for each in summary.places:
        feats, scores = race.feats[each.player], race.scores[each.player]
        others = [line for player, line in race.scores.items() if player != each.player]
        places = [1 + sum(line[number] > scores[number] for line in others) for number in range(1, 16)]
        led = sum(all(line[number] < scores[number] for line in others) for number in range(1, 16))
        assert (feats.best_place, feats.worst_place, feats.rounds_led) == (min(places), max(places), led)
        assert (feats.rounds, feats.best_round, feats.low) == (
            15,
            each.best_round,
            min(scores) - summary.chips,
        )


if __name__ == "__main__":
    for size, times in ((4, 200), (12, 100), (200, 15)):
        for released in (True, False):
            print(
                size, "before" if released else "now", asyncio.run(measure(size, times, as_released=released))
            )
