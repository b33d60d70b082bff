from random import Random

import pytest

from holecard.blackjack import Phase
from holecard.blackjack.records import replay, round_result
from holecard.table.commands import Bet, MakeMove, Pledge
from holecard.table.shuffle.proof import check_proof, make_proof
from holecard.table.shuffle.shuffling import MOST_PARTS
from holecard.table.state.excerpts import RoundExcerpts
from tests.support.forged_shoes import pledge_of
from tests.support.offline_table import Evening, refusal_of

NAMES = [f"p{number}" for number in range(120)]


@pytest.mark.parametrize("rules", [{"hole_card": False, "surrender": False}, {"resplit_aces": True}])
def test_excerpts_draw_all_of_their_rounds_cards_stand_for_everyone_and_verify(rules):
    party, whim = Evening(None, *NAMES, preset="game_night", **rules), Random(1)
    table = party.table
    while not party.retired:
        for name in NAMES:
            party.do(name, Bet, table.round, 1000, box=whim.randrange(3))
        while turns := table.game.turns():
            for number in turns:
                seat, move = table.seats[number], whim.choice(table.game.legal_moves(number))
                party.do(seat.player, MakeMove, seat.turn.id, move.value)
        assert table.game.phase is Phase.RESULT
        party.wait()
    excerpts = [RoundExcerpts(played).including(NAMES[-1]) for played in party.played]
    for whole, excerpt in zip(party.played, excerpts, strict=True):
        assert round_result(replay(excerpt.as_record())) == excerpt.result
        assert (excerpt.cards, excerpt.result["seats"][-1]) == (whole.cards, whole.result["seats"][-1])
        assert sum(excerpt.alike.values()) == len(NAMES) > len(excerpt.seats)
        hands = [[seat["hands"] for seat in each.result["seats"]] for each in (whole, excerpt)]
        assert all(own in hands[1] for own in hands[0])
    check_proof(make_proof(party.retired[0], excerpts))


def test_a_shoe_takes_only_so_many_parts():
    party = Evening(None, *NAMES, preset="party")
    for name in NAMES[:MOST_PARTS]:
        party.do(name, Pledge, 1, pledge_of(name))
    assert party.table.next_seed.fixed
    assert refusal_of(party, NAMES[-1], Pledge, 1, pledge_of("late")) == "list_fixed"
