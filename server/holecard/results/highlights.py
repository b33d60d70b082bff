"""The best true thing that can be said of each player's night."""

from typing import Literal

import msgspec

from holecard.results.summary import Feats, Placing, Race, Summary

_Kind = Literal["led", "climbed", "streak", "best_place", "blackjacks", "best_round", "rounds"]


class Highlight(msgspec.Struct):
    """`amount` is a number of rounds or hands, a place, or for `best_round` cents."""

    kind: _Kind
    amount: int


def highlights(summary: Summary, race: Race) -> dict[str, Highlight]:
    """By player. Someone who won no round has none if the rounds were not counted."""
    feats, players = race.feats or {}, len(summary.places)
    found = {each.player: _best(each, feats.get(each.player, Feats()), players) for each in summary.places}
    return {player: each for player, each in found.items() if each}


def _best(placing: Placing, feats: Feats, players: int) -> Highlight | None:
    quarter = max(2, players // 4)
    # The most impressive first. A winner was bound to lead after the last round.
    things: list[tuple[_Kind, int, bool]] = [
        ("led", feats.rounds_led, feats.rounds_led > (placing.place == 1)),
        ("climbed", feats.worst_place, feats.worst_place - placing.place >= quarter),
        ("streak", feats.streak, feats.streak >= 3),
        ("best_place", feats.best_place, 0 < feats.best_place <= min(quarter, placing.place - 1)),
        ("blackjacks", feats.blackjacks, feats.blackjacks >= 2),
        ("best_round", placing.best_round, placing.best_round > 0),
        ("rounds", feats.rounds, feats.rounds > 0),
    ]
    return next((Highlight(kind, amount) for kind, amount, is_true in things if is_true), None)
