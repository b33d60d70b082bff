import ast
import re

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
    named = set(re.findall(r"`(\w+)`", (ROOT / "docs/protocol.md").read_text()))
    assert set(error_codes()) - never_served - named == set()
