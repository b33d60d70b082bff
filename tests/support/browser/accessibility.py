"""Checking a page with axe-core."""

import os
import warnings

import pytest

from tests.support.browser.screens import SMALLEST_PHONE, ZOOMED_200, look
from tests.support.doc_examples import ROOT

AXE = ROOT / ".ci/node_modules/axe-core/axe.min.js"
# A finding has the impact of its rule, so the lesser rules could find nothing that counts here.
RUN_AXE = """async () => {
  const lesser = axe._audit.rules.filter(({ impact }) => ["minor", "moderate"].includes(impact));
  const rules = Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }]));
  return (await axe.run({ rules, preload: false, resultTypes: ["violations"] })).violations;
}"""


async def serious_axe_findings(page, name):
    if not AXE.exists():
        # Not a skip, which would throw away all else that the test checks.
        (pytest.fail if os.environ.get("CI") else warnings.warn)("No axe-core: run `npm ci --prefix .ci`.")
        return []
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(f"() => {{ {AXE.read_text()} }}")
    found = await page.evaluate(RUN_AXE)
    return [
        f"{name}: {violation['id']} at {node['target']}"
        for violation in found
        for node in violation["nodes"]
        if violation["impact"] in ("serious", "critical")
    ]


async def looked_at(page, name, screens=(ZOOMED_200, SMALLEST_PHONE)):
    """What does not fit on these screens, and what axe finds at the page's own size."""
    size = page.viewport_size
    faults = await look(page, name, screens)
    await page.set_viewport_size(size)
    return faults + await serious_axe_findings(page, name)
