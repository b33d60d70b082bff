"""No import runs back up between the page's folders, and only a seam knows which member a table has."""

import re

import pytest

from tools.page_sources import WEB

JS = WEB / "js"
# Within each folder, from the bottom up. A part imports only from the layers before its own.
# A file that is not named here lies above them all.
LAYERS = {
    ".": ["languages", "shared", "results", "home table"],
    "shared": ["protocol", "wording", "dom", "server", "input cards people", "startup", "account"],
    "table": [
        "connection derived",
        "animation fairness",
        "state",
        "felt",
        "controls notices",
        "audience sheets side_bets teaching",
        "practise",
        "boards layouts formats",
        "club hosting",
    ],
}
ASKS_WHICH = {
    "layouts": r'\bis(Large)?Party\b|\.crowd\b(?!")|[!=]== "party"|\w_LAYOUT\b|(?<!")\bturn_order\b',
    "formats": r"\.contest\b(?![.\"])|[{,] contest[,} ]|\w_FORMAT\b",
}
MAY_ASK = {
    # The check of a shoe deals it again by the recorded rules. The host's form chooses the turn order.
    # A large party's counts are played back with its cards, and given one shape with a small table's.
    "layouts": (
        "fairness/",
        "hosting/rules_form.js",
        "state/ways_to_play.d.ts",
        "animation/",
        "derived/headcount.js",
    ),
    # A command says which state of the contest it was meant for.
    "formats": ("connection/meant_for.js",),
}


def sources_in(folder):
    return {path: path.read_text(encoding="utf-8") for path in folder.rglob("*.[jt]s")}


def layer_of(part, layers):
    name = part.partition(".")[0]
    return next((height for height, names in enumerate(layers) if name in names.split()), len(layers))


@pytest.mark.parametrize("folder", LAYERS)
def test_no_import_runs_back_up_not_even_a_types(folder):
    root, layers = (JS / folder).resolve(), LAYERS[folder]
    arrows = {
        (path.relative_to(root).parts[0], target.relative_to(root).parts[0])
        for path, source in sources_in(root).items()
        for address in re.findall(r'(?:from |import\()"(\.[^"]+)"', source)
        if (target := (path.parent / address).resolve()).is_relative_to(root)
    }
    assert len(arrows) > len(layers)
    assert [path.name for path in root.glob("*/") if layer_of(path.name, layers) == len(layers)] == []
    between = [(one, other) for one, other in arrows if one != other and (root / one).is_dir()]
    assert [(one, other) for one, other in between if layer_of(one, layers) <= layer_of(other, layers)] == []


@pytest.mark.parametrize("seam", ASKS_WHICH)
def test_nothing_outside_a_seams_folder_asks_which_member_a_table_has(seam):
    table = JS / "table"
    asking = {
        path.relative_to(table).as_posix()
        for path, source in sources_in(table).items()
        if re.search(ASKS_WHICH[seam], source)
    }
    assert any(name.startswith(f"{seam}/") for name in asking)
    assert [name for name in asking if not name.startswith((f"{seam}/", *MAY_ASK[seam]))] == []
