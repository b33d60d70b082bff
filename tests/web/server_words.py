"""Every refusal, rule and colour that the server can ask a page to word."""

import ast
from random import Random

from holecard.blackjack import PRESETS
from holecard.blackjack.wording import describe_rules, rule_lines
from holecard.table.state.avatar import COLOURS
from holecard.table.state.names import DELETED_NAME
from tests.support.doc_examples import ROOT
from tests.support.random_evenings import random_rules

# Of the terminal and the library, or of what only a program or a broken page sends.
_NEVER_SHOWN = {"bad_message", "bad_seat", "no_bets", "upgrade_required", "bad_reveal", "already_pledged"}
_NEVER_SHOWN |= {
    "list_fixed",
    "list_open",
    "wrong_shoe",
    "bad_record",
    "bad_shoe",
    "not_an_amount",
    "amount_in_doubt",
}


def _refusals():
    for folder in ("accounts", "api", "blackjack", "club", "ledger", "live", "store", "table"):
        for file in (ROOT / "server/holecard" / folder).rglob("*.py"):
            for call in ast.walk(ast.parse(file.read_text())):
                if isinstance(call, ast.Call) and getattr(call.func, "id", None) == "Refusal":
                    key = getattr(call.args[2 if len(call.args) > 2 else 0], "value", None)
                    if isinstance(key, str) and key not in _NEVER_SHOWN:
                        yield {"key": key, "params": [keyword.arg for keyword in call.keywords]}


def worded_on_the_server():
    games = [*PRESETS.values(), *(random_rules(Random(seed)) for seed in range(40))]
    rules = [{"rule_lines": rule_lines(each), "rules_in_words": describe_rules(each)} for each in games]
    return {"refusals": list(_refusals()), "rules": rules, "colours": COLOURS, "deleted_name": DELETED_NAME}
