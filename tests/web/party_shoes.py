"""Party shoes played at random, each with what a viewer was sent and its download."""

from random import Random

from holecard.blackjack import Phase
from holecard.protocol.patch import make_patch
from holecard.table.commands import Bet
from holecard.table.state.excerpts import RoundExcerpts
from tests.support.forged_shoes import download, take_part
from tests.support.offline_table import Evening
from tests.web.recording import as_json

# Seeds, players and rules. Most have few players, so that many rounds cost little.
_PARTIES = [
    (0, 40, {"preset": "game_night", "shuffle_below": 290, "side_bets": True}),
    (1, 5, {"preset": "party", "shuffle_below": 150, "side_bets": True}),
    (2, 5, {"preset": "european", "turn_order": "party", "shuffle_below": 150}),
    (3, 1, {"turn_order": "party"}),
    (4, 7, {"preset": "game_night", "shuffle_below": 100, "side_bets": True}),
    (5, 3, {"preset": "european", "turn_order": "party", "boxes": 3, "shuffle_below": 150}),
]


class _WatchedEvening(Evening):
    def __init__(self, *given, **rules):
        self.steps, self._seen = [], {}
        super().__init__(*given, **rules)

    def _note(self, changes):
        before, self._seen = self._seen, self.view
        patch = make_patch(before, self._seen) if before else []
        self.steps.append(as_json({"patch": patch, "events": changes.events}))
        if not before:
            self.first = as_json(self._seen)
        return super()._note(changes)


def party_shoes():
    """For each, the `first` state, `steps` of a `patch` and its `events`, the `proof` and its `brief`."""
    return [_play(*party) for party in _PARTIES]


def _play(seed, players, rules):
    names, whim = [f"p{number}" for number in range(players)], Random(seed)
    evening = _WatchedEvening(None, *names, buy_in=900_000, random=Random(seed), **rules)
    take_part(evening, *names[:30])
    while not evening.retired:
        for name in names:
            box = whim.choice([None, 0, 1, 2]) if evening.table.game.rules.boxes > 1 else None
            side = {"pairs": 100} if "side_bets" in rules else None
            evening.do(name, Bet, evening.table.round, 1000, side, box)
        while evening.table.game.phase is not Phase.RESULT:
            seat = whim.choice([seat for seat in evening.view["seats"] if seat and seat["turn"]])
            moves = seat["turn"]["moves"]
            evening.move(seat["player"], whim.choice(moves + ["split"] * 3 * ("split" in moves)))
        while evening.table.game.phase is Phase.RESULT:
            evening.wait()
    proof = download(evening)
    evening.played = [RoundExcerpts(played).including() for played in evening.played]
    return {"first": evening.first, "steps": evening.steps, "proof": proof, "brief": download(evening)}
