import re
import subprocess

import pytest

from holecard.api.delivery.joined_scripts import JoinedScripts
from holecard.api.delivery.versioned_files import VersionedFiles
from tests.support.processes import PATIENCE, require

SOURCES = {
    "one/one.js": 'import { count } from "../shared/counter.js";\nimport { own } from "./own.js";\n'
    "const loadModule = (path) => import(`../${path}`);\n"
    'loadModule("one/late.js").then(({ late }) => console.log(count(), own, late()));\n',
    "one/own.js": 'const name = "own";\nexport const own = name;\n',
    "one/late.js": 'import { count } from "../shared/counter.js";\n'
    'import { word as said } from "./word.js";\n'
    "export function late() { return `${said} ${count()}`; }\n",
    "one/word.js": 'const name = "late";\nexport const word = name;\n',
    "two/two.js": 'import { count } from "../shared/counter.js";\nconsole.log("two", count());\n',
    "shared/counter.js": "const seen = [];\nexport const count = () => seen.push(1);\n",
}
PAGES = ["one/one.js", "two/two.js"]
SITE = {
    "one.html": b'<link href="static/css/a/a.css"><script type="module" src="static/js/one/one.js"></script>',
    "css/a/a.css": b'@import "../b/b.css";\na {}\n',
    "css/b/b.css": b"b {}\n",
    "art/icon.svg": b"<svg/>",
} | {f"js/{path}": source.encode() for path, source in SOURCES.items()}


def test_joined_modules_do_what_the_written_ones_do(tmp_path):
    node = require(["node"], "install Node 18.19 or later")
    for folder, files in (("written", SOURCES), ("joined", JoinedScripts(SOURCES, PAGES, []).files)):
        for path, text in (files | {"package.json": '{"type": "module"}'}).items():
            (tmp_path / folder / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / folder / path).write_text(text)
        ran = subprocess.run([node, tmp_path / folder / PAGES[0]], capture_output=True, timeout=PATIENCE)
        assert ran.stdout == b"1 own late 2\n", ran.stderr


def test_no_module_is_sent_twice_or_before_it_is_wanted():
    scripts = JoinedScripts(SOURCES, PAGES, [])
    held = {file: re.findall(r"export const \$(\w+)", text) for file, text in scripts.files.items()}
    assert held == {
        "one/one.js": ["one"],
        "two/two.js": ["two"],
        "joined/one-two.js": ["counter"],
        "joined/one.js": ["own"],
        "one/late.js": ["word", "late"],
    }
    assert scripts.needed_by("two/two.js") == ["joined/one-two.js"]


@pytest.mark.parametrize(
    "line",
    [
        'import own from "./own.js";',
        'import * as own from "./own.js";',
        "export default 1;",
        "export let count = 0;",
        "await 1;",
    ],
)
def test_a_form_that_cannot_be_joined_is_refused_by_name(line):
    with pytest.raises(ValueError, match=r"one/word\.js cannot be joined"):
        JoinedScripts(SOURCES | {"one/word.js": line}, PAGES, [])


def test_style_sheets_are_joined_in_their_order():
    assert VersionedFiles.of(SITE).files["css/a/a.css"] == b"b {}\na {}\n"


def test_a_change_to_any_file_changes_every_address():
    versions = [VersionedFiles.of(SITE | {path: SITE[path] + b";"}).version for path in SITE]
    site = VersionedFiles.of(SITE)
    assert len({site.version, *versions}) == len(SITE) + 1
    assert set(re.findall(r'"(static[^/]*)/', site.pages["one.html"])) == {f"static-{site.version}"}
