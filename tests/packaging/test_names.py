"""The source is easy to find one's way in."""

import ast
from collections import defaultdict

from tests.support.doc_examples import ROOT

MOST_FILES_IN_A_FOLDER = 20


def test_no_folder_is_a_long_flat_list():
    folders = defaultdict(list)
    for top in ("server", "web", "tests", "tools"):
        for path in (ROOT / top).rglob("*"):
            # What esbuild writes is not read by people.
            is_generated = {"__pycache__", "node_modules", "built"} & set(path.relative_to(ROOT).parts)
            if path.is_file() and not is_generated:
                folders[str(path.parent.relative_to(ROOT))].append(path)
    assert "server/holecard" in folders
    assert {name: len(files) for name, files in folders.items() if len(files) > MOST_FILES_IN_A_FOLDER} == {}


def test_each_class_of_the_server_has_its_own_name():
    files = defaultdict(set)
    for file in (ROOT / "server/holecard").rglob("*.py"):
        for node in ast.parse(file.read_text()).body:
            if isinstance(node, ast.ClassDef):
                files[node.name.lstrip("_")].add(file)
    assert {name: found for name, found in files.items() if len(found) > 1} == {}
