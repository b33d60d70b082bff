"""`holecard odds`."""

import json
from collections.abc import Iterator
from typing import Annotated

import typer

from holecard.blackjack import Move, Rules
from holecard.blackjack.hand import POINTS
from holecard.cards import Card
from holecard.cli.shared.game.rule_options import Overrides, Preset, chosen_rules
from holecard.odds.question import ACE, ALL_POINTS, TEN, Answer, Question, hand_of, unseen_after
from holecard.refusal import Refusal, quoted


def odds(
    hand: Annotated[str, typer.Option(help="Your cards, such as T,6.")],
    up: Annotated[str, typer.Option(help="The dealer's upcard.")],
    seen: Annotated[str, typer.Option(help="The other cards that have left the shoe, such as 5,5,K.")] = "",
    preset: Preset = "classic",
    rule: Overrides = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """What each move is worth, in first bets, after any peek."""
    # Not at the top, since it loads numpy, which a worker must not.
    from holecard.odds.solver import insurance_value, solve

    question = _question(chosen_rules(preset, rule), hand, up, seen)
    answer = solve(question)
    insurable = question.rules.insurance and question.up == ACE and len(question.hand) == 2
    insurance = insurance_value(question.unseen) if insurable else None
    if as_json:
        figures = {"values": answer.values, "best": answer.best, "win": answer.win, "dealer": answer.dealer}
        print(json.dumps(figures | {"insurance": insurance}))
    else:
        print(*_in_words(question, answer, insurance), sep="\n")


def _question(rules: Rules, hand: str, up: str, seen: str) -> Question:
    held, upcards, gone = _points_in("--hand", hand), _points_in("--up", up), _points_in("--seen", seen)
    if len(held) < 2:
        raise Refusal("bad_cards", f"--hand takes two cards or more, such as T,6, not {quoted(hand)}.")
    if len(upcards) != 1:
        raise Refusal("bad_cards", f"--up takes one card, such as T, not {quoted(up)}.")
    unseen = unseen_after(rules.decks, [*held, *upcards, *gone])
    for points, left, full in zip(ALL_POINTS, unseen, unseen_after(rules.decks, ()), strict=True):
        if left < 0:
            kind = {ACE: "aces", TEN: "ten-point cards"}.get(points, f"{points}s")
            raise Refusal("bad_cards", f"That is {full - left} {kind}, but the shoe holds {full}.")
    return Question(rules=rules, unseen=unseen, up=upcards[0], hand=tuple(held))


def _points_in(option: str, text: str) -> list[int]:
    points = []
    for word in text.replace(",", " ").split():
        rank = word.upper().replace("10", "T")
        try:
            points.append(POINTS[rank if rank in POINTS else Card.parse(word).rank])
        except ValueError:
            cause = f"{option} has {quoted(word)}, which is no card: give A, 2 to 10, T, J, Q or K."
            raise Refusal("bad_cards", cause) from None
    return points


def _in_words(question: Question, answer: Answer, insurance: float | None) -> Iterator[str]:
    hand, up = hand_of(question.hand), "an ace" if question.up == ACE else question.up
    kind = "Soft" if hand.is_soft else "Hard"
    yield f"{kind} {hand.total} against {up}, {sum(question.unseen)} cards unseen"
    yield f"\n{'Move':<10}{'In bets':>9}"
    for move in sorted(answer.values, key=lambda move: (move is not answer.best, -answer.values[move])):
        yield f"{move.capitalize():<10}{answer.values[move]:>+9.4f}{'  best' * (move is answer.best)}"
    which = "Each split hand" if answer.best is Move.SPLIT else "Played on, the hand"
    yield f"\n{which} wins {answer.win:.1%} of the time."
    finals = {final: chance for final, chance in answer.dealer.items() if chance or final != "blackjack"}
    yield "The dealer: " + ", ".join(f"{final} {chance:.1%}" for final, chance in finals.items()) + "."
    if insurance is not None:
        yield f"Insurance, when it is offered, is worth {insurance:+.4f}."
