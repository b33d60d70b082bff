import json
import os
import subprocess

import pytest

from holecard.api.delivery.comments import bare_script, bare_styles
from holecard.api.pages.static_files import WEB
from tests.support.doc_examples import ROOT
from tests.support.processes import PATIENCE, require

# Prints the files whose code differs without the comments, by the linters' own parsers.
COMPARE = """
  const [espree, postcss] = [require("espree"), require("postcss")];
  function codeOf(path, text) {
    const options = { ecmaVersion: "latest", sourceType: "module" };
    if (path.endsWith(".js")) return espree.tokenize(text, options).map(({ value }) => value);
    const parts = [];
    postcss.parse(text).walk(({ type, name, params, selector, prop, value, important }) => {
      if (type !== "comment") parts.push([name, params, selector, prop, value, important].join());
    });
    return parts.map((part) => part.replace(/\\n +/g, "\\n"));
  }
  for (const [path, ...texts] of JSON.parse(require("fs").readFileSync(0, "utf8"))) {
    const [written, bare] = texts.map((text) => JSON.stringify(codeOf(path, text)));
    if (written !== bare) console.log(path);
  }
"""


def test_comments_and_types_go():
    source = '// Why.\n\n/**\n * What.\n */\nfunction f() {\n  return /** @type {A} */ ("http://a/*");\n}\n'
    assert bare_script(source) == '\nfunction f() {\n  return ("http://a/*");\n}\n'
    assert bare_styles("/* Why. */\na {\n  top: 0; /* and\n  so */\n}\n") == "a {\ntop: 0; }\n"


@pytest.mark.slow
def test_every_file_keeps_all_its_code():
    if not (ROOT / ".ci/node_modules").exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("No parsers: run `npm ci --prefix .ci`.")
    sources = {str(path): path.read_text() for path in [*WEB.rglob("*.js"), *WEB.rglob("*.css")]}
    sources["planted.js"] = "const text = `one\n// two\nthree`;\n"
    files = [
        (path, text, (bare_script if path.endswith(".js") else bare_styles)(text))
        for path, text in sources.items()
    ]
    done = subprocess.run(
        [require(["node"], "install Node 18.19 or later"), "-e", COMPARE],
        input=json.dumps(files),
        cwd=ROOT / ".ci",
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
    )
    assert done.stdout.split() == ["planted.js"], done.stderr
