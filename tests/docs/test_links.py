"""Whatever the docs point to exists, and so does each page that the code points to."""

import re

import pytest

from tests.docs.pages import ALL_TEXT, PAGES, text_of
from tests.support.doc_examples import ROOT


def anchors_of(page):
    prose = re.sub(r"```.*?```", "", text_of(page), flags=re.DOTALL)
    headings = re.findall(r"^#+ (.*)", prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    def leads_somewhere(link):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        return target.exists() and (not anchor or anchor in anchors_of(target))

    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', text_of(page))
    assert [link for link in links if not leads_somewhere(link)] == []


def test_the_files_and_modules_that_the_docs_name_exist():
    paths = re.findall(r"`([\w.]+/[\w./*-]*(?:/|\.(?:py|js|mjs|ts|json|svg|conf)))`", ALL_TEXT)
    paths += re.findall(r" (tests/\S+\.py)", ALL_TEXT)
    paths += [name.replace(".", "/") + "*" for name in re.findall(r"python -m ([\w.]+)", ALL_TEXT)]
    # The docs leave these folders out where the text makes them clear.
    bases = [ROOT, ROOT / "server/holecard", ROOT / "web/js/table"]
    assert len(paths) > 40
    assert [path for path in paths if not any(any(base.glob(path)) for base in bases)] == []


def test_the_pages_that_the_code_names_exist():
    sources = ("server/**/*.py", "tools/**/*.py", "web/js/**/*.js", "deploy/*", "*.yml", ".ci/*.mjs")
    text = "".join(text_of(file) for pattern in sources for file in ROOT.glob(pattern))
    named = set(re.findall(r"docs/\w+\.md", text))
    assert named and [page for page in named if not (ROOT / page).exists()] == []
