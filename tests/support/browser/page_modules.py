"""Calling the page's modules in a browser. The server has only their bundles, so a test brings its own."""

import subprocess
from functools import cache

from tests.support.processes import PATIENCE, require
from tools.page_sources import WEB

_IN_ENGLISH = """import { WORDS } from "./languages/en.js";
import { useLanguage } from "./shared/wording/words.js";
useLanguage(WORDS, "en");"""


@cache
def exports_of(*modules):
    """A JavaScript expression for all that these files of `web/js/` export, on any of the pages."""
    esbuild = require([str(WEB.parent / ".ci/node_modules/.bin/esbuild")], "run `npm ci --prefix .ci`")
    options = ["--bundle", "--global-name=bundle", "--define:import.meta.url=pageScript", "--target=es2022"]
    source = _IN_ENGLISH + "".join(f'export * from "./{module}";' for module in modules)
    bundle = subprocess.check_output(
        [esbuild, *options], input=source, cwd=WEB / "js", encoding="utf-8", timeout=PATIENCE
    )
    return f'((pageScript) => {{ {bundle}; return bundle; }})(document.querySelector("[type=module]").src)'
