"""The page keeps no state in module variables or the DOM, and leaves nothing untyped."""

import re

import pytest

from tools.page_sources import WEB

_CHANGED = (
    r"(?:\.\w+|\[[^\]]*\])+\s*(?:[-+*|&?]*=(?![=>])|\+\+|--)"
    r"|\.(?:push|pop|shift|unshift|splice|sort|add|set)\("
)
_CONSTANT_OR_FUNCTION = r"[A-Z_, \[\]]+ =|\w+ = (?:async )?\(.*\) =>"
_ASSIGNED = r"\s*=(?![=>])"
_FAULTS = {
    "a module variable": r"^(?:export )?(?:let|var) |^\s+static (?!\w+\()",
    "a module's collection": r"^(?:export )?const \w+ = new (?:Weak)?(?:Map|Set)\b",
    "a module's value that is no CONSTANT": rf"^(?:export )?const (?!{_CONSTANT_OR_FUNCTION})",
    "a constant that is changed": rf"(?<![\w.])[A-Z][A-Z_]+(?:{_CHANGED})|Object\.assign\([A-Z][A-Z_]+\b",
    "a global": rf"\b(?:window|globalThis)\.\w+{_ASSIGNED}",
    "a dataset that is read": rf"\.dataset\b(?!\.\w+{_ASSIGNED})",
    "an attribute that is read": r"\.(?:get|has)Attribute\((?!name\) !== value)",
    "a class that is read": r"classList\.contains|\.matches\([\"`]\.",
    "a property that is read": rf"(?<!document)\.(?:hidden|disabled|className|aria[A-Z]\w+)\b(?!{_ASSIGNED})",
    "text that is read": rf"\.(?:textContent|innerText|innerHTML)\b(?!{_ASSIGNED}| !== text)",
    "a value of any type": r"/?\*.*[{<, ]any[}>\[]",
}
_FUNCTION = re.compile(r"^(?:export )?(?:async )?function .*?^}", re.MULTILINE | re.DOTALL)
_OUTLIVES_ITS_CALL = re.compile(
    r"addEventListener\(|session\.on\(|setInterval\(|^  return (?:async )?\(.*=>", re.MULTILINE
)


def faults_in(source):
    return [fault for fault, pattern in _FAULTS.items() if re.search(pattern, source, re.MULTILINE)]


def closure_variables_in(source):
    lasting = [body for body in _FUNCTION.findall(source) if _OUTLIVES_ITS_CALL.search(body)]
    return [name for body in lasting for name in re.findall(r"^  let (.*)", body, re.MULTILINE)]


def found_by(check, folder):
    sources = {path.name: path.read_text(encoding="utf-8") for path in (WEB / folder).rglob("*.js")}
    assert sources
    return {name: found for name, source in sources.items() if (found := check(source))}


def test_no_module_keeps_state_or_reads_it_back_from_the_dom():
    # The language is chosen before there is a session, and the HTML names the words that it wants.
    excused = {"words.js": ["a module variable"], "html_words.js": ["an attribute that is read"]}
    assert found_by(faults_in, "js") == excused


@pytest.mark.parametrize("folder", ["js/table", "js/home"])
def test_no_page_hides_state_in_a_closure(folder):
    assert found_by(closure_variables_in, folder) == {}


@pytest.mark.parametrize(
    "line",
    [
        "let clearing = 0;",
        "const SEEN = new Map();",
        "export const toMove = { dealt: [] };",
        "  QUEUE.push(card);",
        "  PREFERS[name] = wanted;",
        "  window.session = session;",
        '  const queued = byId("controls").dataset.queued;',
        '  if (row.dataset.muted === "true") unmute();',
        '  if (node.getAttribute("aria-label") === name) return;',
        '  if (classList.contains("just-tapped")) return;',
        '  const mine = node.matches(".mine");',
        "  unread += panel.hidden ? 1 : 0;",
        "  if (button.ariaDisabled) return;",
        "  announce(best.textContent);",
        "/** @returns {Promise<any>} */",
    ],
)
def test_each_kind_of_fault_is_noticed(line):
    assert len(faults_in(line)) == 1


def test_a_variable_that_outlives_its_function_is_noticed():
    source = 'export function setUp(session) {\n  let unread = 0;\n  session.on("chat", () => unread++);\n}'
    assert closure_variables_in(source) == ["unread = 0;"]
