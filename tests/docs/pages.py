"""The pages of the docs."""

from tests.support.doc_examples import ROOT

MANUAL = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PAGES = [*MANUAL, ROOT / "CHANGELOG.md"]


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


ALL_TEXT = "".join(map(text_of, MANUAL))
