"""`holecard play`."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from rich.console import Console
from rich.text import Text

from holecard.blackjack import BlackjackHand, Game, Move, Phase, Player, Rules
from holecard.blackjack.money import DOLLAR, check_whole_dollars, dollars, signed_dollars
from holecard.blackjack.typed_amounts import read_cents
from holecard.blackjack.wording import SIDE_BET_WORDS, describe_rules
from holecard.cards import Card, Shoe
from holecard.cli.shared.game.hint_wording import figures_in_words, hint_in_words
from holecard.cli.shared.game.narration import (
    insurance_in_words,
    result_in_words,
    side_bet_in_words,
    total_in_words,
)
from holecard.cli.shared.game.rule_options import Overrides, Preset, chosen_rules
from holecard.cli.shared.terminal.prompts import decimal_sign, read_answer
from holecard.odds.question import question_for
from holecard.refusal import Refusal, either, quoted
from holecard.table.state.changes import STARTING_BANKROLL

_SEAT = 0
_KEYS = {
    Move.HIT: "h",
    Move.STAND: "s",
    Move.DOUBLE: "d",
    Move.SPLIT: "p",
    Move.SURRENDER: "r",
    Move.INSURE: "y",
    Move.DECLINE: "n",
}
_TYPED_MOVES = {word: move for move, key in _KEYS.items() for word in (move.value, key)}
_TYPED_MOVES |= {"yes": Move.INSURE, "i": Move.INSURE, "no": Move.DECLINE, "stay": Move.STAND}
_QUIT = ("q", "quit", "exit", "cash out", "cashout")
_HINT = ("hint", "?", "help")

Reading = TypeVar("Reading")


def play(preset: Preset = "classic", rule: Overrides = None) -> None:
    """Play against the dealer in the terminal, with no server."""
    rules = chosen_rules(preset, rule)
    usual = describe_rules(chosen_rules(preset, None))
    changed = [line for line in describe_rules(rules) if line not in usual]
    TerminalGame(rules, Console(highlight=False, markup=False, emoji=False, soft_wrap=True)).run(changed)


class _CashOut(Exception):
    pass


class TerminalGame:
    """One player's sitting, from the buy-in to cashing out."""

    def __init__(self, rules: Rules, console: Console, shoe: Shoe | None = None) -> None:
        self._player = Player(stack=0)
        self._game = Game(rules, shoe=shoe, players={_SEAT: self._player})
        self._rules, self._console = rules, console
        self._bought, self._last_bet = 0, rules.min_bet

    def run(self, changed_rules: Sequence[str] = ()) -> None:
        """Play until the player cashes out, presses Ctrl-C or has no more input."""
        self._console.print("Holecard", style="bold")
        told = dict.fromkeys([*describe_rules(self._rules)[:3], *changed_rules])
        self._console.print(". ".join(told) + ". Type hint for help with a move, or q to cash out.")
        try:
            while True:
                if self._player.stack < self._rules.min_bet:
                    self._buy_in()
                self._play_round()
        except (EOFError, KeyboardInterrupt):
            self._console.print()
        except _CashOut:
            pass
        self._cash_out()

    def _buy_in(self) -> None:
        smallest, largest = self._rules.smallest_buy_in, STARTING_BANKROLL
        if self._rules.max_buy_in is not None:
            # The limit counts the chips that are left, in whole dollars, so that a bet is always in reach.
            largest = min(largest, self._rules.max_buy_in - self._player.stack // DOLLAR * DOLLAR)
            smallest = min(smallest, largest)

        opening = "You cannot cover a bet. Buy in again, or q to cash out" if self._bought else "Buy in"
        check = partial(check_whole_dollars, "bad_amount", "A buy-in")
        amount = self._ask_amount(opening, smallest, lambda amount: check(amount, smallest, largest))
        self._bought += amount
        self._player.stack += amount

    def _play_round(self) -> None:
        usual = self._last_bet if self._last_bet <= self._player.stack else self._rules.min_bet
        prompt = f"You have {dollars(self._player.stack)}. Bet, or q to cash out"
        self._last_bet = self._ask_amount(prompt, usual, lambda bet: self._player.check_bet(bet, self._rules))
        self._game.place_bet(_SEAT, self._last_bet, self._side_bets())
        self._game.deal()
        while moves := self._game.legal_moves(_SEAT):
            self._show()
            self._ask(self._offer(moves), self._make_move)
        self._show()
        self._game.next_round()

    def _ask_amount(self, prompt: str, usual: int, check: Callable[[int], None]) -> int:
        def read(typed: str) -> int:
            if typed in ("n", "no"):
                raise _CashOut
            check(amount := usual if typed in ("", "y", "yes") else read_cents(typed, decimal_sign()))
            return amount

        return self._ask(f"\n{prompt} [{dollars(usual)}]: ", read)

    def _side_bets(self) -> dict[str, int]:
        side: dict[str, int] = {}
        for name, words in SIDE_BET_WORDS.items() if self._rules.side_bets else ():
            left = self._player.stack - self._last_bet - sum(side.values())
            most = min(self._last_bet, left // DOLLAR * DOLLAR)
            if most and (amount := self._side_bet(words, most)):
                side[name] = amount
        return side

    def _side_bet(self, words: str, most: int) -> int:
        def read(typed: str) -> int:
            amount = 0 if typed in ("", "n", "no", "none") else read_cents(typed, decimal_sign())
            check_whole_dollars("bad_amount", "A side bet", amount, 0, most)
            return amount

        return self._ask(f"Side bet on {words}, up to {dollars(most)} [none]: ", read)

    def _offer(self, moves: list[Move]) -> str:
        if Move.INSURE in moves:
            is_even_money = self._player.hands[0].is_blackjack and self._rules.blackjack_pays == "3:2"
            offer = "Even money" if is_even_money else f"Insurance for {dollars(self._player.bet // 2)}"
            return f"{offer}? yes (y), no (n) or hint: "
        return either([*(f"{move} ({_KEYS[move]})" for move in moves), "hint"]).capitalize() + ": "

    def _hint(self) -> None:
        # It loads numpy, which a sitting without hints can do without.
        from holecard.odds.hints import advise

        if not self._game.legal_moves(_SEAT):
            raise Refusal("no_decision", "A hint is for a move, so it needs your cards. Ask after the deal.")
        if (question := question_for(self._game, _SEAT)) is None:
            raise Refusal("no_odds", "There is no hint: the shoe ran out in this round.")
        advice = advise(question)
        self._console.print(f"{hint_in_words(question, advice, self._game.dealer.upcard)}.", style="bold")
        self._console.print(f"{figures_in_words(question, advice, self._player.bet)}.", style="dim")

    def _make_move(self, typed: str) -> None:
        if typed not in _TYPED_MOVES:
            moves = either(self._game.legal_moves(_SEAT))
            raise Refusal("illegal_move", f"{quoted(typed)} is not a move. Choose {moves}.")
        self._game.play(_SEAT, _TYPED_MOVES[typed])

    def _cash_out(self) -> None:
        if self._game.is_in_play(_SEAT):
            self._console.print("You stand, and the dealer finishes the round.")
            while moves := self._game.legal_moves(_SEAT):
                self._game.play(_SEAT, Move.DECLINE if Move.DECLINE in moves else Move.STAND)
            self._show()
        if not self._bought:
            self._console.print("Goodbye.")
            return
        chips = self._player.stack + self._player.staked
        net = signed_dollars(chips - self._bought)
        self._console.print(
            f"You cash out {dollars(chips)}, having bought in for {dollars(self._bought)}: {net}."
        )

    def _ask(self, prompt: str, read: Callable[[str], Reading]) -> Reading:
        while True:
            self._console.print(prompt, markup=False, emoji=False, end="")
            if not (typed := read_answer()):
                raise EOFError
            typed = unicodedata.normalize("NFKC", typed).strip().lower()
            if typed in _QUIT:
                raise _CashOut
            try:
                if typed not in _HINT:
                    return read(typed)
                self._hint()
            except Refusal as refusal:
                self._console.print(refusal.message, style="yellow")
            prompt = prompt.lstrip()

    def _show(self) -> None:
        game, hands = self._game, self._player.hands
        settled = game.phase is Phase.RESULT
        self._console.print()
        if any(event["type"].startswith("shuffle") for event in game.take_events()):
            self._console.print("The dealer shuffles.", style="dim")
        total = f"  ({total_in_words(game.dealer.hand)})" if settled else ""
        self._console.print(Text.assemble("  Dealer  ", _cards(game.dealer.shown_cards), total))
        for place, hand in enumerate(hands):
            marker = ">" if len(hands) > 1 and place == game.hand_on_turn(_SEAT) else " "
            title = f"Hand {place + 1}" if len(hands) > 1 else "You"
            line = Text.assemble(f"{marker} {title:<8}", _cards(list(hand)), f"  ({total_in_words(hand)})")
            self._console.print(line + _result(hand) if settled else line)
        if settled and self._player.insurance:
            self._console.print(f"  {insurance_in_words(self._player)}")
        for name in self._player.side if settled else ():
            self._console.print(f"  {side_bet_in_words(self._player, name)}")


def _cards(cards: list[Card | None]) -> Text:
    return Text(" ").join(
        Text(card.label, "bold red" if card.is_red else "bold") if card else Text("??", "dim")
        for card in cards
    )


def _result(hand: BlackjackHand) -> Text:
    return Text(f"  {result_in_words(hand)}", "bold green" if (hand.net or 0) > 0 else "bold")
