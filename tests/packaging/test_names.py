"""No two files, and no two classes, have one name for different things."""

import ast
from collections import defaultdict

from tests.support.doc_examples import ROOT

SERVER = ROOT / "server/holecard"
# One thing at two levels, or two public paths, which cannot change.
SAME_THING = {
    "audit.py": {"cli", "ledger"},
    "dealer.py": {"blackjack", "odds"},
    "hand.py": {"cards", "blackjack"},
    "refusal.py": {"holecard", "blackjack"},
}


def shared(named):
    places = defaultdict(set)
    for name, place in named:
        places[name].add(place)
    return {name: found for name, found in places.items() if len(found) > 1}


def test_each_file_of_the_server_has_its_own_name():
    files = [file for file in SERVER.rglob("*.py") if not file.name.startswith("__")]
    assert shared((file.name, file.parent.name) for file in files) == SAME_THING


def test_each_file_of_the_page_and_of_the_tests_has_its_own_name():
    files = [*(ROOT / "web/js").rglob("*.js"), *(ROOT / "tests").rglob("test_*.py")]
    assert shared((file.name, file.parent) for file in files if "node_modules" not in file.parts) == {}


def test_each_class_of_the_server_has_its_own_name():
    classes = [
        (node.name.lstrip("_"), file)
        for file in SERVER.rglob("*.py")
        for node in ast.parse(file.read_text()).body
        if isinstance(node, ast.ClassDef)
    ]
    assert shared(classes) == {}
