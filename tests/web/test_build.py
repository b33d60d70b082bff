"""The committed build of the page is that of the present sources. This needs no Node."""

import hashlib

from holecard.api.pages.static_files import BUILT
from tools.page_sources import WEB

ROOT = WEB.parent
BUILT_FROM = {".html", ".js", ".css", ".svg", ".png", ".webmanifest"}


def test_the_build_is_not_stale():
    sources = [path for path in WEB.rglob("*") if path.suffix in BUILT_FROM and BUILT not in path.parents]
    present = {
        f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.relative_to(ROOT).as_posix()}"
        for path in [ROOT / ".browserslistrc", ROOT / ".ci/build_page.mjs", *sources]
    }
    changed = {line.split()[1] for line in present ^ set((BUILT / "sources.sha256").read_text().splitlines())}
    assert not changed, "Run `node .ci/build_page.mjs`."
