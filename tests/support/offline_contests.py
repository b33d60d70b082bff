"""Contests at an offline party. `WIN`, `LOSE` and `PUSH` are a round's cards for everyone who stands."""

from holecard.table.commands import OpenContest, StartContest
from tests.support.endings import FLAT
from tests.support.offline_table import Evening

WIN, LOSE, PUSH = "T 9 T 9 ", "T 9 7 9 ", "T 9 8 9 "


def lobby(cards="", *names, rounds=3, chips=10_000, levels=FLAT, teams=None, hints=None, **rules):
    party = Evening(cards or None, "ann", *names, **{"preset": "party"} | rules)
    party.do("ann", OpenContest, rounds, chips, levels, teams, hints)
    return party


def running(*given, **settings):
    party = lobby(*given, **settings)
    party.do("ann", StartContest)
    party.movements.clear()
    return party


def play(party, **bets):
    """A whole round, in which those who bet stand and the others run out of time."""
    played = party.view["contest"]["played"]
    for name, amount in bets.items():
        party.bet(name, amount=amount)
    while party.view["contest"]["played"] == played or party.view["phase"] != "betting":
        on_turn = [name for name in bets if party.seat(name) and party.seat(name)["turn"]]
        party.move(on_turn[0], "stand") if on_turn else party.wait()


def places(party):
    return [(each["player"], each["place"], each["chips"]) for each in party.view["contest"]["places"]]
