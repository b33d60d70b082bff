"""Finding things on a page in German, which has the longest words."""

import json
import re
import subprocess
from functools import cache

from tests.support.doc_examples import ROOT
from tests.support.processes import require

GERMAN = "de-DE"


@cache
def _words():
    source = json.dumps((ROOT / "web/js/languages/de.js").as_uri())
    script = f"import({source}).then(({{ WORDS }}) => console.log(JSON.stringify(WORDS)))"
    node = require(["node"], "install Node 18.19 or later")
    return json.loads(subprocess.run([node, "-e", script], capture_output=True, check=True).stdout)


def german(key):
    """A pattern for the key's words, in any number and with any parameters."""
    words = _words()[key]
    forms = words.values() if isinstance(words, dict) else [words]
    return re.compile("|".join(".+".join(map(re.escape, re.split(r"\{.*?\}", form))) for form in forms))


async def press(page, *keys):
    for key in keys:
        await page.get_by_role("button", name=re.compile(f"^(?:{german(key).pattern})$")).click()
