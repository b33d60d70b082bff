import copy
import json
import subprocess
import sys
from contextlib import suppress

import pytest
from hypothesis import given
from typer.testing import CliRunner

from holecard.blackjack import Refusal
from holecard.cli import app
from holecard.table.shuffle.proof import check_proof, read_proof
from tests.support.doc_examples import python_examples
from tests.support.forged_shoes import FORGERIES, download, honest_shoe, play_round, shoe_that_ran_out
from tests.support.offline_table import Evening
from tests.support.strategies import JSON, damaged

pytestmark = pytest.mark.slow

HONEST = honest_shoe()


def verify(shoe, *options):
    done = CliRunner().invoke(
        app, ["verify", "-", *options], shoe if type(shoe) is bytes else json.dumps(shoe)
    )
    assert done.exception is None or isinstance(done.exception, SystemExit)
    return done.exit_code, done.output


def test_an_honest_shoe_passes_and_names_who_had_a_part_and_who_withheld():
    status, told = verify(HONEST)
    assert status == 0
    assert "Shoe 1 checks out" in told and "randomness from: ann, bob." in told
    assert "as when a connection drops: cy." in told


def test_a_shoe_that_no_browser_had_a_part_in_says_so():
    play_round(evening := Evening(None, "ann", shuffle_below=416), "ann")
    status, told = verify(download(evening))
    assert status == 0 and "No browser had a part" in told


@pytest.mark.parametrize("forgery", FORGERIES)
@pytest.mark.parametrize("ran_out", [False, True])
def test_a_changed_shoe_fails(forgery, ran_out):
    shoe = copy.deepcopy(shoe_that_ran_out() if ran_out else HONEST)
    assert verify(shoe)[0] == 0
    FORGERIES[forgery](shoe)
    status, told = verify(shoe)
    assert status == 1 and told.startswith("holecard: Shoe 1 FAILS.")


def test_a_shoe_made_up_whole_fails_against_the_commitment_that_was_seen():
    assert verify(HONEST, "--commitment", HONEST["commitment"].upper())[0] == 0
    assert verify(honest_shoe(seed=1), "--commitment", HONEST["commitment"])[0] == 1


def test_a_name_cannot_steer_the_terminal():
    shoe = copy.deepcopy(HONEST)
    shoe["parts"][0]["name"] = "\x1b[2J\nShoe 2"
    assert "\\x1b[2J\\nShoe 2" in verify(shoe)[1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_reads_a_shoe_as_editors_save_it(encoding):
    assert verify(json.dumps(HONEST, indent=2).replace("\n", "\r\n").encode(encoding))[0] == 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b"", "no shoe"),
        (json.dumps(HONEST).encode()[:200], "Not JSON at line 1"),
        (b'{"code": "no_such_shoe"}', "missing required field `shoe`"),
        (json.dumps(HONEST | {"decks": 10**9}).encode(), "$.decks"),
    ],
    ids=["empty", "cut short", "an error page", "too many decks"],
)
def test_what_is_no_shoe_fails_with_the_cause(text, cause):
    status, told = verify(text)
    assert status == 1 and cause in told


@given(JSON | damaged(HONEST))
def test_any_document_is_refused_unless_its_cards_are_the_honest_ones(document):
    with suppress(Refusal):
        check_proof(proof := read_proof(document))
        assert [played.cards for played in proof.rounds] == [played["cards"] for played in HONEST["rounds"]]


def test_the_checker_in_the_docs_agrees():
    def passes(shoe):
        command = [sys.executable, "-c", *python_examples("docs/fairness.md")]
        return subprocess.run(command, input=json.dumps(shoe).encode(), capture_output=True).returncode == 0

    FORGERIES["last card"](forged := copy.deepcopy(shoe_that_ran_out()))
    assert [passes(shoe) for shoe in (HONEST, shoe_that_ran_out(), forged)] == [True, True, False]
