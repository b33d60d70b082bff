"""Rounds under random rules, some with their records edited, each with the hands that the engine gives it."""

from random import Random

from msgspec.structs import replace

from holecard.blackjack import Game, Phase, Player, Refusal, Rules
from holecard.blackjack.records import record_round, replay, round_result
from holecard.cards import Shoe
from tests.support.stacked_rounds import deal
from tests.web.recording import as_json

_FLAGS = ("hole_card", "hit_soft_17", "hit_on_21", "hit_split_aces", "resplit_aces", "double_after_split")


def dealt_rounds():
    """For each, a `record`, and its `result` or null where the engine refuses it."""
    whim = Random(0)
    honest = [_play(whim) for _ in range(300)]
    records = [*honest, *(_edited(record, whim) for record in honest), _void_round()]
    return [{"record": as_json(record), "result": _result_of(record)} for record in records]


def _play(whim):
    flags = {name: whim.random() < 0.5 for name in _FLAGS}
    turn_order, boxes = whim.choice([("seats", 1), ("together", 1), ("party", 1), ("party", 2), ("party", 3)])
    rules = Rules(
        decks=8,
        surrender=flags["hole_card"],
        side_bets=True,
        max_hands=whim.choice([2, 4, 4]),
        double=whim.choice(["any", "any", "9-11", "none"]),
        turn_order=turn_order,
        boxes=boxes,
        **flags,
    )
    # Few ranks, so that pairs, split aces and soft hands are common.
    ranks = whim.choice(["AAAA6T", "A288TK", "A23456789T"])
    cards = list(Shoe(8, random=whim))
    cards.sort(key=lambda card: whim.random() / (ranks.count(card.rank) + 0.01))
    players = {seat: Player(whim.choice([2000, 2500, 3000, 90_000])) for seat in whim.sample(range(7), 3)}
    game = Game(rules, shoe=Shoe(8, cards=cards), players=players)
    for seat in players:
        game.place_bet(seat, 1000, whim.choice([None, {"pairs": 100}]), whim.randrange(boxes))
    game.deal()
    while game.phase is not Phase.RESULT:
        moves = game.legal_moves(seat := whim.choice(list(game.turns())))
        game.play(seat, whim.choice(moves + ["split"] * 6 * ("split" in moves)))
    return record_round(game)


def _void_round():
    game = deal("2 3 4 5 6 8 9 T  2 3 4 5 6 8 9 7  2 2 3 3 4 4 5 5", seats=7, turn_order="together")
    for seat in sorted([*range(4)] * 2):
        game.play(seat, "split")
    while game.phase is not Phase.RESULT:
        moves = game.legal_moves(seat := next(iter(game.turns())))
        game.play(seat, "split" if "split" in moves else "hit")
    return record_round(game)


def _edited(record, whim):
    # Insurance moves no card, so the page does not ask whether it was on offer.
    moves, flag = list(record.moves), whim.choice(_FLAGS[1:])
    if places := [place for place, made in enumerate(moves) if made.move not in ("insure", "decline")]:
        one, other = whim.choice(places), whim.choice(places)
        if whim.random() < 0.5:
            moves[one], moves[other] = moves[other], moves[one]
        else:
            moves[one] = replace(
                moves[one], move=whim.choice(["hit", "stand", "double", "split", "surrender"])
            )
    rebacked = [replace(record.seats[0], box=whim.choice([None, 0, 1, 2, 3])), *record.seats[1:]]
    return whim.choice(
        [
            replace(record, seats=rebacked),
            replace(record, moves=moves),
            replace(record, moves=moves),
            replace(record, rules=record.rules | {flag: not record.rules[flag]}),
            replace(record, cards=whim.choice([record.cards[:-1], [*record.cards, "7D"]])),
        ]
    )


def _result_of(record):
    try:
        return round_result(replay(record))
    except Refusal:
        return None
