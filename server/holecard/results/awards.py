"""Who did best at what. Everyone who is level gets the award, and one that nobody earned is left out."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Literal

import msgspec

from holecard.results.summary import Named, Race, Summary
from holecard.table.movers import mover_of

_Kind = Literal["biggest_win", "best_comeback", "best_play"]


class Accuracy(msgspec.Struct):
    """Of a player's `decisions`, how many the solver found `best`."""

    decisions: int
    best: int


class Award(msgspec.Struct):
    """`amount` is the cents won in one round, the cents risen from a low, or the best moves in a thousand."""

    kind: _Kind
    players: list[Named]
    amount: int
    # How many share it. A brief result names only some.
    count: int


def awards(summary: Summary, race: Race, accuracy: Mapping[str, Accuracy]) -> Iterator[Award]:
    """A result's awards."""

    def award(kind: _Kind, best: object, scores: Mapping[str, object], amount: int) -> Award:
        level = [Named(each.player, each.name) for each in summary.places if scores.get(each.player) == best]
        return Award(kind, level, amount, len(level))

    wins = {each.player: each.best_round for each in summary.places if mover_of(each.player).wins_awards}
    comebacks = {player: rise for player, rise in race.comebacks.items() if mover_of(player).wins_awards}
    if biggest := max(wins.values(), default=0):
        yield award("biggest_win", biggest, wins, biggest)
    if steepest := max(comebacks.values(), default=0):
        yield award("best_comeback", steepest, comebacks, steepest)
    shares = _shares_of_best_moves({player: accuracy[player] for player in wins if player in accuracy})
    if soundest := max(shares.values(), default=0):
        yield award("best_play", soundest, shares, int(soundest * 1000))


def _shares_of_best_moves(accuracy: Mapping[str, Accuracy]) -> dict[str, Fraction]:
    # Bots play from the chart, and one lucky decision should not beat a night of good ones.
    people = {player: each for player, each in accuracy.items() if mover_of(player).has_account}
    most = max((each.decisions for each in people.values()), default=0)
    return {
        player: Fraction(each.best, each.decisions)
        for player, each in people.items()
        if 2 * each.decisions >= most
    }
