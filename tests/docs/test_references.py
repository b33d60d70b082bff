"""The reference pages leave out nothing that the code has."""

import ast
import re

import typer

from holecard.blackjack import Rules
from holecard.cli import app
from holecard.live.metrics.instruments import REGISTRY
from tests.docs.pages import text_of
from tests.support.doc_examples import ROOT

# How the source gives an error its code: the function, and the place of the code among its arguments.
_CODE_ARGUMENTS = {"Refusal": 0, "refuse_unknown": 0, "check_whole_dollars": 0, "Error": 1, "_check_text": 1}


def error_codes():
    """The codes in the source: given to what makes an error, or first in a pair with a message."""
    for file in (ROOT / "server").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            candidates = []
            if isinstance(node, ast.Call) and (name := getattr(node.func, "id", None)) in _CODE_ARGUMENTS:
                candidates = node.args[_CODE_ARGUMENTS[name] :][:1]
            elif isinstance(node, ast.Call) and getattr(node.func, "attr", None) == "__init__":
                candidates = node.args[:1]
            elif isinstance(node, ast.Tuple) and re.search(r"\.['\"]\)$", ast.unparse(node)):
                candidates = node.elts[-2:-1]
            texts = [each.value for each in candidates if isinstance(each, ast.Constant)]
            yield from (text for text in texts if re.fullmatch("[a-z_]+", str(text)))


def test_the_protocol_page_names_every_error_code_of_a_table_or_a_route():
    never_served = {"bad_record", "bad_shoe", "bad_url", "bad_cards", "no_decision", "too_few_cards"}
    never_served |= {"no_bets", "no_odds", "refused", "unreachable"}
    named = set(re.findall(r"`(\w+)`", text_of("docs/protocol.md")))
    assert set(error_codes()) - never_served - named == set()


def test_the_protocol_page_names_every_route_message_and_event():
    declared, page = text_of("web/js/shared/protocol.d.ts"), text_of("docs/protocol.md")
    routes = re.findall(r'"(?:GET|POST) (\S+)":', declared)
    paths = [route.format(code="CODE", number="N", id="ID", player="PLAYER") for route in routes]
    kinds = re.findall(r"\w+", " ".join(re.findall(r'^  type: (".*");', declared, re.MULTILINE)))
    assert paths and [path for path in paths if f"/{path}`" not in page] == []
    assert kinds and [kind for kind in kinds if f"`{kind}`" not in page] == []


def test_the_rules_page_names_every_rule():
    assert [name for name in Rules().as_dict() if f"`{name}`" not in text_of("docs/rules.md")] == []


def commands_and_flags(command):
    yield from (option.opts[0] for option in command.params if option.opts[0].startswith("--"))
    for name, each in getattr(command, "commands", {}).items():
        yield name
        yield from commands_and_flags(each)


def test_the_commands_page_names_every_command_flag_and_metric():
    named = set(" ".join(re.findall(r"`(.*?)`", text_of("docs/commands.md"))).split())
    assert set(commands_and_flags(typer.main.get_command(app))) - named == set()
    metrics = {each.name + "_total" * (each.type == "counter") for each in REGISTRY.collect()}
    assert {name for name in metrics if name.startswith("holecard_")} - named == set()
