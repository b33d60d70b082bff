import io
import signal
import subprocess

import pytest
from rich.console import Console

from holecard.blackjack import Rules
from holecard.cli.play import TerminalGame
from tests.support.in_process import invoke_holecard
from tests.support.processes import HOLECARD, PATIENCE, run_holecard
from tests.support.stacked_rounds import stacked

pytestmark = pytest.mark.slow


@pytest.fixture
def sitting(monkeypatch, capsys):
    def play(cards, *typed, **rules):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        chosen = Rules.from_dict(rules)
        TerminalGame(chosen, Console(markup=False, soft_wrap=True), stacked(cards, chosen.decks)).run()
        return capsys.readouterr().out

    return play


def test_a_sitting_takes_amounts_and_moves_as_people_type_them(sitting):
    out = sitting("2S TD 3H 7C  4D 9C   AS 9D KH 8C", "1,000", "$25", "h", " Hit ", "S", "", "q")
    assert "10♦ ??" in out
    assert "7♣" not in out[: out.index("2♠ 3♥ 4♦ 9♣")]
    assert "Win, +$25" in out
    assert "Win (blackjack), +$37.50" in out
    assert out.endswith("You cash out $1,062.50, having bought in for $1,000: +$62.50.\n")


def test_a_mistake_is_explained_and_asked_again(sitting):
    out = sitting("T T 9 8", "lots", "50", "100", "5", "500", "10", "x", "p", "s", "q")
    for message in (
        "not an amount",
        "from $100",
        "from $10 to $1,000",
        "more than your $100",
        "'x' is not a move",
    ):
        assert message in out
    assert "Cannot split" in out
    assert "You cash out $110" in out


def test_a_player_insures_splits_and_buys_in_again_when_out_of_chips(sitting):
    out = sitting("8 A 8 9  T T", "100", "40", "y", "p", "s", "s", "200", "q")
    assert "Insurance, -$20" in out
    assert "You cash out $200, having bought in for $300: -$100." in out


@pytest.mark.parametrize("order", ["seats", "together", "party"])
def test_a_hint_gives_words_and_then_figures_whatever_the_hole_card_is(sitting, order):
    typed = "100", "hint", "10", "Hint", "s", "q"
    out, other = (sitting(f"TS 6D 5S {hole} K", *typed, turn_order=order) for hole in "T4")
    assert "A hint is for a move, so it needs your cards" in out
    assert "surrender (r) or hint: The dealer’s 6 is weak: stand.\nOn average: stand -$1." in out
    assert out[: out.rindex("or hint:")] == other[: other.rindex("or hint:")]
    assert "Win (dealer bust), +$10" in out


def test_a_hint_holds_even_money_against_the_blackjack(sitting):
    out = sitting("A A K 5", "100", "10", "?", "n", "q")
    assert "Even money? yes (y), no (n) or hint: Your blackjack wins more on average: say no." in out
    assert "On average: say no +$10.41, take even money +$10." in out


def test_side_bets_are_offered_and_a_buy_in_keeps_to_the_largest(sitting):
    typed = "200", "100", "50", "60", "5", "", "s", "q"
    out = sitting("8S T 8H 9", *typed, preset="strip", side_bets=True, max_buy_in=10_000)
    assert "A side bet must be" in out and "Pairs (mixed), +$" in out
    assert "A buy-in must be" in out and "having bought in for $100" in out


def test_a_rule_is_changed_as_for_the_odds_and_told():
    status, out, _ = invoke_holecard(
        "play", "--rule", "surrender=false", "--rule", "min_bet=$25", stdin=b"q\n"
    )
    assert status == 0 and "Bets $25 to $1,000. No surrender." in out
    status, _, err = invoke_holecard("play", "--rule", "decks=9", stdin=b"")
    assert status == 1 and "decks must be a whole number from 1 to 8" in err


def test_the_end_of_input_in_the_middle_of_a_hand_stands_and_pays(sitting):
    assert "You cash out $110" in sitting("T T 9 8", "100", "10")


def test_the_command_ends_cleanly_at_the_end_of_input():
    status, out, err = run_holecard("play", stdin=b"\xff\n100\n10\n")
    assert (status, err) == (0, "")
    assert "You cash out" in out


def test_the_command_ends_cleanly_on_ctrl_c():
    def allow_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*HOLECARD, "play"], preexec_fn=allow_ctrl_c, bufsize=0, **pipes) as game:
        game.stdin.write(b"100\n")
        seen = b""
        while b"Bet, or q" not in seen:
            seen += game.stdout.read(1) or pytest.fail(f"the game ended after {seen}")
        game.send_signal(signal.SIGINT)
        out, err = game.communicate(timeout=PATIENCE)
    assert (game.returncode, err) == (0, b"")
    assert b"You cash out $100" in out
