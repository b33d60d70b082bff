import asyncio
import re
import sys

import pytest

from holecard.blackjack import Rules
from tests.support.doc_examples import ROOT, python_examples
from tests.support.processes import PATIENCE

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("preset", ["classic", "party"])
async def test_the_bot_in_the_protocol_page_plays_its_rounds_and_leaves(casino, preset):
    code = await casino.table(cards="5 T 6 8  9   A A K 5   T 9 7 9", rules={"preset": preset}, result=0)
    watcher = await casino.join(code, on=1)
    [bot] = python_examples("docs/protocol.md")
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", bot, casino.servers[0].url, code, "3", stdout=asyncio.subprocess.PIPE
    )
    try:
        told, _ = await asyncio.wait_for(process.communicate(), PATIENCE)
    finally:
        if process.returncode is None:
            process.kill()
    assert told.decode().splitlines() == [
        "Round 1: 1000 cents",
        "Round 2: 1500 cents",
        "Round 3: -1000 cents",
    ]
    assert (await watcher.until(lambda: watcher.events("leave")))[0]["amount"] == 11_500


def test_the_engine_example_in_the_readme_plays_a_hand(capsys):
    [example] = python_examples("README.md")
    exec(example, {})
    assert re.fullmatch(r"[a-z_]+ \d+\n", capsys.readouterr().out)


def test_the_rules_page_names_every_rule():
    page = (ROOT / "docs/rules.md").read_text()
    assert [name for name in Rules().as_dict() if f"`{name}`" not in page] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    targets = re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)#"]+)', page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
