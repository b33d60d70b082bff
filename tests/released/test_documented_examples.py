"""What each release's README and docs show, read from git and run against today's code."""

import asyncio
import json
import re
import shlex
import socket
import subprocess
import sys

import pytest
import typer
import uvicorn

from holecard.api.app import create_app
from holecard.api.settings import Settings
from holecard.cli import app
from holecard.store import keys
from tests.released.install import RELEASES, WITHDRAWN, docs_of, documented_routes, rows_under
from tests.store.saved_dumps import DUMPS, load_as_of
from tests.support.clients import Casino, Person, eventually
from tests.support.doc_examples import ROOT
from tests.support.forged_shoes import honest_shoe
from tests.support.in_process import invoke_holecard
from tests.support.playing import hosted
from tests.support.processes import PATIENCE

pytestmark = pytest.mark.slow

# A value for each field that a release's requests and commands take.
VALUES = {"name": "Bo", "text": "Hello", "colour": "teal", "emoji": "🦊", "rules": {"preset": "plain"}}
VALUES |= {"timers": {}, "player": "nobody", "move": "stand", "side": {}, "hash": "0" * 64}
VALUES |= {"randomness": "0" * 64, "buy_in": 50_000, "amount": 1000, "chips": 100_000}
VALUES |= dict.fromkeys(("seat", "round", "rounds", "turn", "shoe"), 1)
VALUES |= dict.fromkeys(
    ("away", "waiting", "paused", "locked", "listed", "odds", "muted", "ban", "hidden"), False
)


@pytest.fixture(scope="module", params=RELEASES.values())
def docs(request):
    return docs_of(request.param)


def blocks(page, language):
    return re.findall(rf"```(?:{language})\n(.*?)```", page, re.DOTALL)


def example_with(docs, word):
    """The one Python example that has this word, on whichever page the release kept it."""
    [example] = [block for page in docs.values() for block in blocks(page, "python") if word in block]
    return example


def names_in(text):
    return re.findall(r"`(\w+)`", text)


def run_python(source, *arguments, stdin=""):
    command = [sys.executable, "-c", source, *arguments]
    done = subprocess.run(command, input=stdin, capture_output=True, text=True, timeout=PATIENCE)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_its_use_of_the_game_plays_a_hand(docs, capsys):
    [example] = blocks(docs["README.md"], "python")
    exec(example, {})
    assert re.fullmatch(r"[a-z_]+ \d+\n", capsys.readouterr().out)


def test_its_checker_passes_a_shoe_of_today(docs):
    [checker] = blocks(docs["docs/fairness.md"], "python")
    assert run_python(checker, stdin=json.dumps(honest_shoe())) == "The shuffle checks out.\n"


def test_its_round_record_replays_to_the_result_that_it_shows(docs):
    record, result = blocks(docs["docs/protocol.md"], "json")
    assert json.loads(invoke_holecard("replay", "--json", "-", stdin=record)[1]) == json.loads(result)


def command_lines(docs):
    text = "".join(block for page in docs.values() for block in blocks(page, "sh|console"))
    lines = re.findall(r"(?:^|\s)holecard ([a-z].*)", text)
    return [shlex.split(line, comments=True) for line in dict.fromkeys(lines)]


def test_its_command_lines_flags_and_variables_are_still_understood(docs, monkeypatch):
    """Only read, since some would reach other hosts. The next test runs the rest."""

    def read(words):
        command = typer.main.get_command(app)
        while hasattr(command, "commands"):
            command, words = command.commands[words[0]], words[1:]
        return command.make_context("holecard", words).params

    assert len([read(words) for words in command_lines(docs)]) > 10
    flags = re.findall(r"^\| `--([a-z-]+)` \|", "".join(docs.values()), re.MULTILINE)
    for name in (flag.replace("-", "_") for flag in flags):
        monkeypatch.setenv(f"HOLECARD_{name.upper()}", "1")
        assert str(read(["serve"])[name]) in ("1", "True")
    offered = {
        each for option in typer.main.get_command(app).commands["serve"].params for each in option.opts
    }
    assert flags and {f"--{flag}" for flag in flags} <= offered


def test_its_commands_without_a_server_run(docs, redis, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOLECARD_REDIS_URL", redis.url)
    load_as_of(redis, DUMPS[1], hours_ago=0)
    redis.client.hset(keys.PLAYER % DUMPS[1]["people"][0]["id"], "name", "Zoë")
    (tmp_path / "rounds.jsonl").write_text(blocks(docs["docs/protocol.md"], "json")[0])
    shoe = honest_shoe()
    for name in ("shoe-1.json", "shoe-3.json"):
        (tmp_path / name).write_text(json.dumps(shoe))
    # A later option wins over an earlier one.
    ours = {"verify": ["--commitment", shoe["commitment"]], "restore": ["--redis-url", redis.url[:-1] + "1"]}

    for name, *words in command_lines(docs):
        # A simulation takes minutes, and a container's folder is not here.
        if name not in ("serve", "loadtest", "simulate") and not "".join(words).startswith("/"):
            status, _, told = invoke_holecard(name, *words, *ours.get(name, ()), stdin="q\n")
            assert status == 0, (name, words, told)


async def test_its_bot_plays_at_an_app_made_from_settings_which_upgrades_the_store(docs, redis):
    load_as_of(redis, DUMPS[1], hours_ago=0)
    settings = Settings(redis.url, public_url=None, rate_limits=True, lan_url=None, password=None, replicas=0)
    server = uvicorn.Server(uvicorn.Config(create_app(settings), log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        serving, casino = asyncio.create_task(server.serve([listener])), Casino(redis.client, [server])
        try:
            await eventually(
                lambda: asyncio.to_thread(lambda: redis.client.get(keys.FORMAT_KEY) == b"%d" % keys.FORMAT)
            )
            host = Person(**DUMPS[1]["people"][0])
            code = await casino.table(host, cards="5 T 6 8  9   A A K 5   T 9 7 9", result=0)
            bot = example_with(docs, "jsonpatch")
            told = await asyncio.to_thread(run_python, bot, server.url, code, "3")
        finally:
            await casino.close()
            server.should_exit = True
            await serving
    assert re.findall(r"(-?\d+) cents", told) == ["1000", "1500", "-1000"]


async def test_its_posts_give_the_answers_that_it_shows(docs, casino):
    """`test_upgrading.py` holds each GET against what the release itself answers."""
    for path, takes, gives in documented_routes(docs, "POST"):
        code, ann = await hosted(casino)
        link = (await casino.request("POST", "/api/me/link", ann.person)).json()["link"]
        values = VALUES | {"link": link, "players": [ann.person.id], "password": "any"}
        body = {field: values[field] for field in names_in(takes) if field in values}
        answer = await casino.request("POST", path.replace("CODE", code), ann.person, json=body)
        assert (answer.status_code, bool(answer.json().keys() & names_in(gives))) == (200, True), path


async def test_its_socket_commands_are_understood_and_its_state_is_shown(docs, casino):
    page, (_, ann) = docs["docs/protocol.md"], await hosted(casino)
    shown = json.loads(re.sub(r"//.*", "", blocks(page, "jsonc")[0]))
    assert shown.keys() - ann.state.keys() <= set(WITHDRAWN)
    assert shown["seats"][1].keys() - ann.seat.keys() == set()

    rows = [*rows_under(page, "From the host"), *rows_under(page, "From the client")]
    for kinds, _, fields in (each.partition(":") for row in rows for each in row[0].split(";")):
        for kind in sorted(set(names_in(kinds)) - {"sync", "ping"}):
            answer = await ann.send(kind, **{field: VALUES[field] for field in names_in(fields)})
            assert answer.get("code") not in ("bad_message", "internal"), (kind, answer)


async def test_its_error_codes_and_metrics_are_still_there(docs, casino):
    source = "".join(file.read_text() for file in (ROOT / "server").rglob("*.py"))
    codes = [code for row in rows_under(docs["docs/protocol.md"], "Error codes") for code in names_in(row[0])]
    assert codes and [code for code in codes if f'"{code}"' not in source] == []
    metrics = (await casino.request("GET", "/metrics")).text
    assert [name for name in re.findall(r"holecard_\w+", "".join(docs.values())) if name not in metrics] == []
