import json

import pytest

from tests.support.in_process import invoke_holecard

pytestmark = pytest.mark.slow

RECORD = {
    "rules": {"decks": 1},
    "seats": [{"seat": 0, "stack": 10_000, "bet": 1000}],
    "cards": ["5s", "10♦", "a♥", "7C", "3d"],
    "moves": [{"seat": 0, "move": "hit"}, {"seat": 0, "move": "stand"}],
    "comment": "ignored",
}
RESULT = {
    "dealer": {"cards": ["TD", "7C"]},
    "seats": [{"seat": 0, "net": 1000, "hands": [{"cards": ["5S", "AH", "3D"], "outcome": "win"}]}],
}
LINE = json.dumps(RECORD, ensure_ascii=False)


@pytest.mark.parametrize(
    ("content", "rounds"),
    [
        pytest.param(f"\ufeff{LINE}\r\n\r\n{LINE}\r\n".encode(), 2, id="lines with a BOM, CRLF and blanks"),
        pytest.param(json.dumps([RECORD] * 3, indent=2).encode(), 3, id="an array"),
        pytest.param(json.dumps(RECORD, indent=2).encode(), 1, id="one object"),
        pytest.param(LINE.encode("utf-16"), 1, id="UTF-16"),
        pytest.param(b"\n", 0, id="no rounds"),
    ],
)
def test_each_round_gives_one_line_of_json(tmp_path, content, rounds):
    (file := tmp_path / "rounds.jsonl").write_bytes(content)
    status, out, _ = invoke_holecard("replay", "--json", file)
    assert (status, [json.loads(line) for line in out.splitlines()]) == (0, [RESULT] * rounds)


def test_without_json_the_round_is_told_in_words():
    moves = [{"seat": 0, "move": move} for move in ("insure", "split", "double", "stand")]
    record = RECORD | {"cards": ["8S", "AD", "8H", "7C", "3D", "KD", "9C"], "moves": moves}
    assert invoke_holecard("replay", "-", stdin=json.dumps(record).encode())[1].splitlines() == [
        "Round 1",
        "  Seat 0 bets $10 and is dealt 8♠ 8♥.",
        "  The dealer shows A♦.",
        "  Seat 0 takes insurance.",
        "  Seat 0 splits; hand 1 gets 3♦.",
        "  Seat 0 doubles: K♦; hand 2 gets 9♣.",
        "  Seat 0 stands.",
        "  The dealer ends with A♦ 7♣ (soft 18).",
        "  Seat 0: 8♠ 3♦ K♦ (21). Win (twenty-one), +$20.",
        "  Seat 0: 8♥ 9♣ (17). Lose, -$10.",
        "  Seat 0: Insurance, -$5.",
        "  Seat 0 in all: +$5.",
    ]


def test_a_tables_download_is_told_with_its_own_names_and_numbers():
    played = RECORD | {"round": 41, "seats": [RECORD["seats"][0] | {"name": "Ann\x1b[2J"}]}
    status, out, err = invoke_holecard(
        "replay", "-", stdin=json.dumps([played, played | {"round": 57, "moves": []}])
    )
    assert out.splitlines()[:2] == ["Round 41", "  Ann\\x1b[2J bets $10 and is dealt 5♠ A♥."]
    assert (status, "Round 57: Moves missing" in err) == (1, True)


def test_an_empty_file_is_said_to_be_empty():
    assert invoke_holecard("replay", "-") == (0, "There are no rounds in the input.\n", "")


@pytest.mark.parametrize(
    ("second", "message"),
    [
        (json.dumps(RECORD | {"moves": []}), "Round 2: Moves missing"),
        (json.dumps(RECORD | {"cards": ["\x1b[2J"]}), "Round 2: '\\x1b[2J' is not a card"),
        ("{oops", "Round 2: Not JSON at line 2, column 2"),
        ("7", "Round 2: Not a round record"),
        pytest.param("[" * 100_000, "Round 2: It is nested too deeply", id="deep"),
    ],
)
def test_a_bad_round_ends_with_status_1_and_one_line_that_names_it(second, message):
    status, out, err = invoke_holecard("replay", "--json", "-", stdin=f"{LINE}\n{second}".encode())
    assert (status, json.loads(out), len(err.splitlines())) == (1, RESULT, 1)
    assert message in err


def test_a_file_that_cannot_be_read_is_one_line(tmp_path):
    status, _, err = invoke_holecard("replay", tmp_path / "missing.jsonl")
    assert (status, err) == (
        1,
        f"holecard: Cannot read {tmp_path}/missing.jsonl: No such file or directory.\n",
    )
