import pytest

from holecard.blackjack import PRESETS, Refusal, Rules
from holecard.blackjack.wording import describe_rules

CLASSIC = {
    "decks": 1,
    "shuffle_below": 12,
    "hit_soft_17": False,
    "blackjack_pays": "3:2",
    "double": "any",
    "double_after_split": True,
    "max_hands": 4,
    "resplit_aces": False,
    "hit_split_aces": False,
    "surrender": True,
    "insurance": True,
    "hole_card": True,
    "hit_on_21": True,
    "turn_order": "seats",
    "min_bet": 1000,
    "max_bet": 100_000,
    "min_buy_in": 10_000,
    "side_bets": False,
    "max_buy_in": None,
    "boxes": 1,
}
STRIP = {"decks": 6, "shuffle_below": 78}


@pytest.mark.parametrize(
    ("preset", "differences"),
    [
        ("classic", {}),
        ("plain", {"double": "none", "max_hands": 1, "surrender": False, "insurance": False}),
        ("strip", STRIP),
        ("downtown", {"decks": 2, "shuffle_below": 26, "hit_soft_17": True, "surrender": False}),
        ("european", STRIP | {"hole_card": False, "double": "9-11", "max_hands": 2, "surrender": False}),
        ("party", STRIP | {"turn_order": "party"}),
        ("game_night", STRIP | {"turn_order": "party", "boxes": 3}),
    ],
)
def test_each_preset_is_classic_with_its_differences(preset, differences):
    assert Rules.from_dict({"preset": preset}).as_dict() == CLASSIC | differences


def test_overrides_apply_on_top_of_the_preset():
    assert Rules.from_dict({"preset": "strip", "decks": 8}) == Rules(decks=8, shuffle_below=78)


@pytest.mark.parametrize(
    ("chosen", "message"),
    [
        ({"deks": 6}, "Unknown rule 'deks'. Did you mean decks?"),
        ({"preset": "vegas"}, "classic, plain, strip, downtown, european, party or game_night"),
        ({"preset": ["strip"]}, "Unknown preset a list"),
        ({"decks": 0}, "from 1 to 8, not 0"),
        ({"decks": 9}, "from 1 to 8, not 9"),
        ({"decks": True}, "from 1 to 8, not true"),
        ({"decks": "6"}, "from 1 to 8, not '6'"),
        ({"shuffle_below": 11}, "from 12 to 416"),
        ({"max_hands": 5}, "from 1 to 4"),
        ({"insurance": 1}, "true or false, not 1"),
        ({"blackjack_pays": "2:1"}, "'3:2' or '6:5'"),
        ({"double": {}}, "'any', '9-11', '10-11' or 'none'"),
        ({"min_bet": 1050}, "whole dollars from $1 to $10,000, not $10.50"),
        ({"max_bet": 1_000_100}, "from $1 to $10,000"),
        ({"min_buy_in": 0}, "from $1 to $10,000"),
        ({"min_bet": 200_000}, "must not be above max_bet ($1,000)"),
        ({"hole_card": False}, "surrender needs a hole card"),
        ({"side_bets": True, "decks": 5}, "side_bets needs 6 decks or more, not 5"),
        ({"max_buy_in": 9900}, "max_buy_in, given in cents, must be whole dollars from $100 to $100,000"),
        ({"preset": "party", "boxes": 4}, "from 1 to 3, not 4"),
        ({"decks": 6, "boxes": 2}, "needs turn_order 'party', not 'seats'"),
        ({"preset": "game_night", "decks": 3}, "needs 4 decks or more, not 3"),
        ("strip", "rules must be an object"),
    ],
)
def test_a_bad_rule_is_refused_with_what_is_allowed(chosen, message):
    with pytest.raises(Refusal) as refusal:
        Rules.from_dict(chosen)
    assert message in refusal.value.message


def test_every_rule_shows_in_the_words_for_the_rules():
    others = {"blackjack_pays": "6:5", "double": "9-11", "turn_order": "together", "max_hands": 3, "decks": 8}
    others |= {"max_buy_in": 50_000, "boxes": 2}
    base = Rules(decks=6, surrender=False, turn_order="party").as_dict()
    for name, value in base.items():
        other = others.get(name) or (not value if isinstance(value, bool) else value + 100)
        assert describe_rules(Rules(**base | {name: other})) != describe_rules(Rules(**base)), name
    assert describe_rules(PRESETS["classic"])[0] == "Blackjack pays 3:2"
