import json
from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb, prod

import msgspec
import pytest

from holecard.blackjack import PRESETS, Game, Player, Refusal, Rules
from holecard.blackjack.records import read_record, record_round, replay
from holecard.blackjack.side_bets import PAYS, hit_of, side_bet_edge
from holecard.blackjack.wording import describe_rules
from holecard.cards import Card, Deck
from holecard.cli.shared.game.narration import tell_round
from tests.support.stacked_rounds import stacked

RULES = Rules(decks=6, side_bets=True)
BOTH = {"pairs": 500, "poker": 100}


def dealt(cards, side=BOTH, stack=10_000):
    game = Game(RULES, shoe=stacked(cards, 6), players={0: Player(stack)})
    game.place_bet(0, 1000, side)
    game.deal()
    return game


@pytest.mark.parametrize(
    ("cards", "pairs", "poker"),
    [
        ("7S 7S 7S", "suited_pair", "suited_trips"),
        ("7H 7D 7S", "coloured_pair", "trips"),
        ("7S 7C 8S", "coloured_pair", None),
        ("7S 7H 8S", "mixed_pair", None),
        ("7S 7S 8S", "suited_pair", "flush"),
        ("KS QS JS", None, "straight_flush"),
        ("KS TS 2S", None, "flush"),
        ("AS 3H 2S", None, "straight"),
        ("AS QH KS", None, "straight"),
        ("KS AH 2S", None, None),
        ("KS AS 2S", None, "flush"),
    ],
)
def test_the_best_hit_that_fits(cards, pairs, poker):
    three = [Card.parse(card) for card in cards.split()]
    assert (hit_of("pairs", *three), hit_of("poker", *three)) == (pairs, poker)


@pytest.mark.parametrize(
    ("name", "decks", "percent"),
    [("pairs", 6, 6.109), ("pairs", 8, 4.096), ("poker", 6, 4.621), ("poker", 8, 3.704)],
)
def test_the_house_edge_by_going_through_every_deal(name, decks, percent):
    cards_judged, won = 2 if name == "pairs" else 3, 0
    for cards in combinations_with_replacement(list(Deck()), cards_judged):
        ways = prod(comb(decks, copies) for copies in Counter(cards).values())
        won += ways * PAYS[name].get(hit_of(name, cards[0], cards[1], cards[-1]), -1)
    edge = Fraction(-won, comb(52 * decks, cards_judged))
    assert round(float(edge) * 100, 3) == percent
    assert side_bet_edge(name, decks) == pytest.approx(float(edge), abs=1e-12)
    assert any(f"{percent:.3f}%" in line for line in describe_rules(Rules(decks=decks, side_bets=True)))


@pytest.mark.parametrize(
    ("cards", "moves", "net"),
    [
        ("8S 9S 8S T  K", "hit", -1000 + 12_500 + 500),
        ("8S 9H 8D T", "surrender", -500 + 3000 - 100),
        ("8S 9H 8C T  2 3", "split stand stand", -2000 + 6000 - 100),
        ("QS AS KS K", "decline", -1000 - 500 + 4000),
        ("QS AH 9S K", "insure", -500 - 100),
    ],
)
def test_they_are_judged_on_the_deal_whatever_becomes_of_the_hand_and_paid_with_the_round(cards, moves, net):
    game = dealt(cards)
    assert (game.players[0].stack, game.players[0].staked) == (8400, 1600)
    for move in moves.split():
        game.play(0, move)
    assert (game.players[0].net, game.players[0].stack) == (net, 10_000 + net)
    assert replay(read_record(msgspec.to_builtins(record_round(game)))).players[0] == game.players[0]


def test_a_hit_is_told_at_the_deal_and_in_the_story_of_the_round():
    game = dealt("8S AH 8D 9")
    assert game.events[-1] == {
        "type": "side_win",
        "seat": 0,
        "bet": "pairs",
        "hit": "mixed_pair",
        "amount": 3000,
    }
    game.play(0, "insure")
    game.play(0, "stand")
    told = list(tell_round(game, {0: "Ann"}))
    assert told[0] == "Ann bets $10, with $5 on Pairs and $1 on 21+3, and is dealt 8♠ 8♦."
    assert told[-4:] == [
        "Ann: Insurance, -$5.",
        "Ann: Pairs (mixed), +$30.",
        "Ann: 21+3, -$1.",
        "Ann in all: +$14.",
    ]


def test_a_bet_sets_them_anew_and_leaving_returns_them():
    game = Game(RULES, players={0: (ann := Player(1600))})
    for amount, side, left in [
        (1000, BOTH, 0),
        (1500, {"poker": 100}, 0),
        (1000, None, 600),
        (1000, BOTH, 0),
    ]:
        game.place_bet(0, amount, side)
        assert (ann.side, ann.stack) == (side or {}, left)
    assert game.remove_player(0).stack == 1600


def test_chips_on_a_side_bet_cannot_pay_for_a_double():
    assert "double" not in dealt("5 9 6 8", stack=2500).legal_moves(0)


@pytest.mark.parametrize(
    ("amount", "side", "message"),
    [
        (1000, {"pairs": 1100}, "pairs must be whole dollars from $1 to $10, not $11"),
        (1000, {"poker": 150}, "not $1.50"),
        (1000, {"poker": 0}, "not $0"),
        (1000, {"poker": -100}, "not -$1"),
        (1000, {"pair": 100}, "Unknown side bet 'pair'. Did you mean pairs?"),
        (1000, {"pairs": 1000, "poker": 100}, "$21 is more than your $20 in chips"),
        (0, {"pairs": 100}, "A bet must be whole dollars from $10"),
    ],
)
def test_a_bad_side_bet_is_refused_and_the_earlier_bet_stays(amount, side, message):
    game = Game(RULES, players={0: Player(2000)})
    game.place_bet(0, 1000, BOTH)
    with pytest.raises(Refusal) as refusal:
        game.place_bet(0, amount, side)
    assert message in refusal.value.message
    assert game.players[0] == Player(400, 1000, side=BOTH)


def test_they_are_off_in_every_preset_and_then_leave_no_trace_in_a_record():
    assert not any(rules.side_bets for rules in PRESETS.values())
    game = Game(shoe=stacked("A 9 K 8"))
    with pytest.raises(Refusal, match="no side bets"):
        game.place_bet(0, 1000, BOTH)
    game.deal_cards()
    assert "side" not in json.dumps(msgspec.to_builtins(record_round(game)))
