"""Who did best at what. An award goes to one person, or two who are level on every count, or to nobody."""

from collections.abc import Callable, Collection, Iterator, Mapping
from fractions import Fraction
from typing import Literal, NamedTuple

import msgspec

from holecard.results.summary import Feats, Named, Placing, Race, Summary
from holecard.table.movers import mover_of

_Kind = Literal[
    "biggest_win",
    "best_comeback",
    "best_play",
    "longest_lead",
    "longest_streak",
    "most_blackjacks",
    "most_staked",
    "most_doubles",
    "steadiest",
]

_MOST_HOLDERS = 2
# Best play comes on top, since it is known only later and must not displace an award that is on show.
_MOST_AWARDS = 5
_PODIUM = 3
_FEWEST_ROUNDS_TO_BE_STEADY = 5


class Accuracy(msgspec.Struct):
    """Of a player's `decisions`, how many the solver found `best`."""

    decisions: int
    best: int


class Award(msgspec.Struct):
    """`amount` is in cents, rounds, hands or best moves in a thousand, as docs/rules.md says of each kind."""

    kind: _Kind
    players: list[Named]
    amount: int
    # How many share it: above two only in a result of stored format 3. A brief result names only some.
    count: int


class _Case(NamedTuple):
    """A player's case for an award. The highest `merit` wins: the feat itself, and then its tie-breaks."""

    amount: int
    merit: tuple[int | Fraction, ...]


def _most(amount: int, *tie_breaks: int, least: int = 1) -> _Case | None:
    return _Case(amount, (amount, *tie_breaks)) if amount >= least else None


_STORIES: dict[_Kind, Callable[[Feats], _Case | None]] = {
    "longest_lead": lambda each: _most(each.rounds_led, each.last_led, least=2),
    "longest_streak": lambda each: _most(each.streak, each.won_in_streak, least=3),
    "most_blackjacks": lambda each: _most(each.blackjacks, each.won_on_blackjacks, least=2),
    "most_staked": lambda each: _most(each.staked, each.share_staked) if each.rounds > 1 else None,
    "most_doubles": lambda each: _most(each.doubles, each.won_on_doubles, least=2),
}


def awards(summary: Summary, race: Race, accuracy: Mapping[str, Accuracy]) -> list[Award]:
    """A result's awards. Each title is true of its holder, so none is passed on to a runner-up."""
    if race.feats is None:
        return list(_shared_by_all_who_are_level(summary, race, accuracy))
    places = {each.player: each.place for each in summary.places}
    feats = {player: race.feats.get(player, Feats()) for player in places}

    def earned(cases: Mapping[_Kind, Mapping[str, _Case | None]]) -> list[Award]:
        found = (_award(kind, summary.places, each, summary.banned) for kind, each in cases.items())
        return [each for each in found if each and each.count <= _MOST_HOLDERS]

    wins = {
        each.player: _most(each.best_round, -feats[each.player].stack_at_best_round)
        for each in summary.places
    }
    rises = {player: _most(race.comebacks.get(player, 0), -each.low) for player, each in feats.items()}
    stories = {
        kind: {player: case(each) for player, each in feats.items()} for kind, case in _STORIES.items()
    }
    told = earned(stories | {"steadiest": _steadiness(feats)}) if len(places) > 1 else []
    told.sort(key=lambda award: places[award.players[0].player] <= _PODIUM)

    given: list[Award] = []
    holders: set[str] = set()
    for award in earned({"biggest_win": wins, "best_comeback": rises}) + told:
        players = {each.player for each in award.players}
        if len(given) < _MOST_AWARDS and not players & holders:
            given.append(award)
            holders |= players
    judged = {player: each for player, each in accuracy.items() if player not in summary.banned}
    soundness = {
        player: _Case(int(share * 1000), (share, accuracy[player].decisions))
        for player, share in _shares_of_best_moves(judged, places).items()
    }
    return given + earned({"best_play": soundness})


def _award(
    kind: _Kind, places: list[Placing], cases: Mapping[str, _Case | None], banned: Collection[str]
) -> Award | None:
    """For the people with the best case. There is none if a bot, or someone banned, outdid their feat."""
    made = [(each, case) for each in places if (case := cases.get(each.player))]
    feat = max((case.merit[0] for _, case in made), default=0)
    level = [
        (each, case)
        for each, case in made
        if case.merit[0] == feat and mover_of(each.player).has_account and each.player not in banned
    ]
    if not level:
        return None
    best = max((case for _, case in level), key=lambda case: case.merit)
    holders = [Named(each.player, each.name) for each, case in level if case.merit == best.merit]
    return Award(kind, holders, best.amount, len(holders))


def _steadiness(feats: Mapping[str, Feats]) -> dict[str, _Case | None]:
    # Sitting rounds out is no way to be steady.
    rounds = max([_FEWEST_ROUNDS_TO_BE_STEADY, *(each.rounds for each in feats.values())])
    return {
        player: _Case(swing := max(each.high, -each.low), (-swing, each.staked))
        for player, each in feats.items()
        if each.rounds == rounds
    }


def _shares_of_best_moves(accuracy: Mapping[str, Accuracy], placed: Collection[str]) -> dict[str, Fraction]:
    # Bots play from the chart, and one lucky decision should not beat a night of good ones.
    people = {
        player: each for player, each in accuracy.items() if player in placed and mover_of(player).has_account
    }
    most = max((each.decisions for each in people.values()), default=0)
    return {
        player: Fraction(each.best, each.decisions)
        for player, each in people.items()
        if each.best and 2 * each.decisions >= most
    }


def _shared_by_all_who_are_level(
    summary: Summary, race: Race, accuracy: Mapping[str, Accuracy]
) -> Iterator[Award]:
    """Format 3 stored nothing to break a tie by, and its results keep the awards that they were given."""
    wins = {each.player: each.best_round for each in summary.places}
    measures: list[tuple[_Kind, Mapping[str, int | Fraction], int]] = [
        ("biggest_win", wins, 1),
        ("best_comeback", race.comebacks, 1),
        ("best_play", _shares_of_best_moves(accuracy, wins), 1000),
    ]
    for kind, scores, unit in measures:
        if best := max(scores.values(), default=0):
            level = [
                Named(each.player, each.name) for each in summary.places if scores.get(each.player) == best
            ]
            yield Award(kind, level, int(best * unit), len(level))
