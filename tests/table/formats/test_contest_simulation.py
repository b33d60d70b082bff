from random import Random
from types import SimpleNamespace

import pytest

from holecard.blackjack import PRESETS
from tools.contest_simulation import KINDS, play_contest

_STANDING = SimpleNamespace(move_for=lambda hand, upcard, allowed: allowed[1])


def test_the_simulation_plays_a_whole_contest_and_a_seed_repeats_it():
    counts, again = (play_contest(12, PRESETS["game_night"], {}, _STANDING, Random(1)) for _ in range(2))
    assert (counts, counts["rounds"], counts["Never betting"]) == (again, 15, 0)
    assert sum(counts[kind] for kind in KINDS) == pytest.approx(1)
