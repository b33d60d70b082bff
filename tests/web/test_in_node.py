"""Runs each `*.test.mjs` in this folder with Node's own test runner."""

import json
import subprocess
from pathlib import Path

import pytest

from tests.support.forged_shoes import VECTORS
from tests.support.processes import PATIENCE, environment, require
from tests.support.typed_amounts import TYPED_AMOUNTS
from tests.web.dealt_rounds import dealt_rounds
from tests.web.party_shoes import party_shoes
from tests.web.recording import recorded_evenings
from tests.web.server_words import worded_on_the_server

HERE = Path(__file__).parent


@pytest.fixture(scope="session")
def from_python(tmp_path_factory):
    folder = tmp_path_factory.mktemp("web")
    for name, made in {
        "evenings": recorded_evenings(),
        "parties": party_shoes(),
        "rounds": dealt_rounds(),
        "shuffles": VECTORS,
        "amounts": TYPED_AMOUNTS,
        "words": worded_on_the_server(),
    }.items():
        (folder / f"{name}.json").write_text(json.dumps(made))
    return folder


@pytest.fixture(scope="session")
def node():
    return require(["node"], "install Node 18.19 or later")


@pytest.mark.parametrize("name", sorted(str(path.relative_to(HERE)) for path in HERE.rglob("*.test.mjs")))
def test_in_node(node, from_python, name):
    done = subprocess.run(
        [node, "--test-reporter=spec", HERE / name],
        env=environment(HOLECARD_FROM_PYTHON=str(from_python)),
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
    )
    if done.returncode:
        pytest.fail(done.stdout + done.stderr, pytrace=False)
