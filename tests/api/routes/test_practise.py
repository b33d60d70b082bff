"""The route behind Practise."""

from itertools import count

import pytest

from holecard.blackjack import PRESETS, Move, Phase, Rules
from holecard.blackjack.practise import SEAT, SeededMove, play_practise_hand
from holecard.odds.chart import charted_rules
from holecard.odds.hints import grade
from holecard.odds.question import Question, unseen_after

RULES = charted_rules(PRESETS["game_night"])


def seed_for(hand, upcard):
    """The first seed that deals cards of these ranks."""
    for seed in count():
        game = play_practise_hand(RULES, seed, [])
        if ("".join(card.rank for card in game.player.hands[0]), game.dealer.upcard.rank) == (hand, upcard):
            return seed


def graded(hand, up):
    return grade(Question(rules=RULES, unseen=unseen_after(6, [*hand, up]), up=up, hand=hand))


async def practise(casino, *, on=0, **body):
    return await casino.request("POST", "/api/practise", on=on, json=body)


@pytest.mark.parametrize("rules", [RULES, Rules(), PRESETS["european"], PRESETS["plain"]])
def test_every_deal_has_a_decision_and_plays_to_its_end_without_asking_about_insurance_or_21(rules):
    for seed in range(60):
        moves = []
        while (game := play_practise_hand(rules, seed, moves)).phase is not Phase.RESULT:
            assert game.player.hands[game.hand_on_turn(SEAT)].total < 21
            moves.append(
                SeededMove(Move.SPLIT if Move.SPLIT in game.legal_moves(SEAT) else Move.HIT, len(moves))
            )
        assert moves


def test_a_decision_that_is_tried_again_draws_other_cards():
    hands = [play_practise_hand(RULES, 1, [SeededMove(Move.HIT, seed)]).player.hands[0] for seed in range(9)]
    assert len({tuple(hand.cards[:2]) for hand in hands}) == 1 < len({hand.cards[2] for hand in hands})


def test_a_grading_has_the_moves_that_are_level_with_the_best_and_the_charts():
    clear, close, unusual = graded((6, 5), 6), graded((10, 2), 4), graded((2, 4, 5, 5), 10)
    assert (clear.best, clear.level, clear.charted) == (Move.DOUBLE, [], Move.DOUBLE)
    assert (close.best, close.level, close.charted) == (Move.HIT, [Move.STAND], Move.STAND)
    assert (unusual.best, unusual.level, unusual.charted) == (Move.STAND, [], Move.HIT)


async def test_any_worker_plays_a_seed_alike_with_the_hole_card_down_until_the_end(casino):
    dealt = (await practise(casino, seed=1)).json()
    # Browsers keep the seeds of missed hands, so a later release must deal the same from them.
    assert (dealt["hands"][0]["cards"], dealt["dealer"]["cards"]) == (["8C", "4H"], ["8H", None])
    assert dealt["rules"] == PRESETS["game_night"].as_dict()
    assert dealt["turn"]["grading"]["best"] in dealt["turn"]["moves"]
    ended = (await practise(casino, on=1, seed=1, moves=[{"move": "stand", "seed": 2}])).json()
    assert ended["hands"][0]["cards"] == dealt["hands"][0]["cards"]
    assert ended["turn"] is None and ended["hands"][0]["outcome"] and None not in ended["dealer"]["cards"]


async def test_bad_input_is_refused_by_name(casino):
    stand, insure = {"move": "stand", "seed": 0}, {"move": "insure", "seed": 0}
    for body, code, named in [
        ({}, "bad_message", "seed"),
        ({"seed": -1}, "bad_message", "seed"),
        ({"seed": 1, "cards": ["TH", "6S"]}, "bad_message", "cards"),
        ({"seed": 1, "moves": [{"move": "fold", "seed": 0}]}, "bad_message", "fold"),
        ({"seed": 1, "moves": [insure]}, "illegal_move", "insurance is not on offer"),
        ({"seed": 1, "moves": [stand, stand]}, "illegal_move", "over after 1"),
        ({"seed": 1, "code": "NOSUCH"}, "no_such_table", "NOSUCH"),
    ]:
        refusal = (await practise(casino, **body)).json()
        assert refusal["code"] == code and named in refusal["message"], body


async def test_a_tables_code_gives_its_rules_until_its_contest_closes_hints(casino):
    host = await casino.person()
    code = await casino.table(host, rules={"preset": "plain"}, contest={"rounds": 3})
    assert (await practise(casino, seed=1, code=code)).json()["turn"]["moves"] == ["hit", "stand"]
    ann = await casino.join(code, host)
    await ann.do("sit")
    await ann.do("start_contest")
    assert (await practise(casino, seed=1, code=code)).json()["key"] == "hints_closed"
