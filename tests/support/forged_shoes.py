"""Honest shoes, and ways to falsify them."""

import hashlib
import json
from functools import cache
from random import Random

import msgspec

from holecard.blackjack import Phase
from holecard.table.commands import Pledge, Reveal
from holecard.table.shuffle.proof import make_proof
from tests.support.doc_examples import ROOT
from tests.support.offline_table import Evening

VECTORS = json.loads((ROOT / "tests/cards/shuffle_vectors.json").read_text())


def randomness_of(name):
    return hashlib.sha256(name.encode()).hexdigest()


def pledge_of(name):
    return hashlib.sha256(bytes.fromhex(randomness_of(name))).hexdigest()


def take_part(evening, *names, withheld=()):
    shoe = evening.view["next_seal"]["shoe"]
    for name in names:
        evening.do(name, Pledge, shoe, pledge_of(name))
    for name in names:
        if name not in withheld:
            evening.do(name, Reveal, shoe, randomness_of(name))


def play_round(evening, *names, wanted=("decline", "stand")):
    """Everyone bets, and makes the first of the wanted moves that is offered, until betting opens again."""
    evening.bet(*names)
    while evening.table.game.phase is not Phase.RESULT:
        seat = next(seat for seat in evening.view["seats"] if seat and seat["turn"])
        evening.move(seat["player"], next(move for move in wanted if move in seat["turn"]["moves"]))
    while evening.table.game.phase is Phase.RESULT:
        evening.wait()


def download(evening, number=1):
    rounds = [played for played in evening.played if played.shoe == number]
    return json.loads(msgspec.json.encode(make_proof(evening.retired[number - 1], rounds)))


def honest_shoe(seed=0, wanted=("decline", "stand")):
    """A shoe that Ann and Bob had a part in, and Cy withheld his from."""
    evening = Evening(None, "ann", "bob", "cy", random=Random(seed))
    take_part(evening, "ann", "bob", "cy", withheld=["cy"])
    while not evening.retired:
        play_round(evening, "ann", "bob", "cy", wanted=wanted)
    return download(evening)


@cache
def shoe_that_ran_out():
    shoes = (honest_shoe(seed, ("decline", "split", "hit", "stand")) for seed in range(10_000))
    return next(shoe for shoe in shoes if sum(len(played["cards"]) for played in shoe["rounds"]) > 53)


def _flipped(digits):
    return f"{int(digits[0], 16) ^ 1:x}{digits[1:]}"


def _swap_top(cards):
    cards[:2] = cards[1::-1]


def _another_contribution(shoe):
    shoe["parts"][0].update(randomness=randomness_of("other"), pledge=pledge_of("other"))


def _a_changed_last_card(shoe):
    cards = shoe["rounds"][-1]["cards"]
    cards[-1] = cards[-1][0] + ("H" if cards[-1][1] == "S" else "S")


def _a_better_payout(shoe):
    shoe["rounds"][0]["result"]["seats"][0]["net"] += 100


# Each changes a downloaded shoe in place.
FORGERIES = {
    "secret": lambda shoe: shoe.update(secret=_flipped(shoe["secret"])),
    "commitment": lambda shoe: shoe.update(commitment=_flipped(shoe["commitment"])),
    "order": lambda shoe: shoe["order"].append(shoe["order"].pop(-2)),
    "randomness": lambda shoe: shoe["parts"][0].update(randomness=_flipped(shoe["parts"][0]["randomness"])),
    "randomness with its pledge": _another_contribution,
    "randomness left out": lambda shoe: shoe["parts"][0].update(randomness=None),
    "two cards swapped": lambda shoe: _swap_top(shoe["rounds"][0]["cards"]),
    "last card": _a_changed_last_card,
    "round left out": lambda shoe: shoe["rounds"].pop(),
    "payout": _a_better_payout,
}
