"""The docs' examples, run as they are written. `tests/cli/test_verify.py` runs the shuffle's checker."""

import asyncio
import json
import re
import shlex
import sys

import pytest
import typer

from holecard.cli import app
from tests.docs.pages import ALL_TEXT, text_of
from tests.support.doc_examples import python_examples
from tests.support.in_process import invoke_holecard
from tests.support.processes import PATIENCE


@pytest.mark.parametrize("preset", ["classic", "party"])
async def test_the_bot_plays_its_rounds_and_leaves(casino, preset):
    code = await casino.table(cards="5 T 6 8  9   A A K 5   T 9 7 9", rules={"preset": preset}, result=0)
    watcher = await casino.join(code, on=1)
    [bot] = python_examples("docs/programming.md")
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


def test_the_round_record_replays_to_the_result_that_is_shown():
    record, result = re.findall(r"```json\n(.*?)```", text_of("docs/protocol.md"), re.DOTALL)
    assert json.loads(invoke_holecard("replay", "--json", "-", stdin=record)[1]) == json.loads(result)


def test_every_command_line_is_understood():
    """They are only parsed, since some would reach other hosts."""
    shell = "".join(re.findall(r"```sh\n(.*?)```", ALL_TEXT, re.DOTALL))
    lines = re.findall(r"(?:^|\s)holecard ([a-z].*)", shell)
    assert len(lines) > 10
    for line in lines:
        command, words = typer.main.get_command(app), shlex.split(line, comments=True)
        while hasattr(command, "commands"):
            command, words = command.commands[words[0]], words[1:]
        command.make_context("holecard", words)
