"""Scripts that skip or hold the page's own timers, which they know by how long each runs."""

import re
from pathlib import Path

TABLE_PAGE = Path(__file__).parents[3] / "web/js/table"


def delays_in(module):
    """Its constants whose names end in `_MS`."""
    found = re.findall(r"^const (\w+_MS) = (\d+);", (TABLE_PAGE / module).read_text(), re.MULTILINE)
    assert found, f"{module} names no delay"
    return {name: int(ms) for name, ms in found}


# After a sheet opens, after a tap, and when the controls change. Should they change, tests only get slower.
TAP_GUARDS = [350, 400, 500]
REVEAL = delays_in("formats/stage/stage.js") | delays_in("formats/stage/reveal.js")
_OVER_THE_CARDS = ("LAST_ROUND_MS", "DRAWN_CARD_MS")

SKIP_TAP_GUARDS_AND_REVEAL = f"""{{
  const [later, skipped] = [setTimeout, {[*TAP_GUARDS, *REVEAL.values()]}];
  window.setTimeout = (action, ms, ...rest) => later(action, skipped.includes(ms) ? 0 : ms, ...rest);
}}"""
# The podium comes, and each step of its reveal, only when the test calls what is `held`.
HOLD_REVEAL = f"""{{
  const [later, pauses] = [setTimeout, {[ms for name, ms in REVEAL.items() if name not in _OVER_THE_CARDS]}];
  window.held = [];
  window.setTimeout = (action, ms) => (pauses.includes(ms) ? held.push(action) : later(action, ms));
}}"""
# The timers that end a moment and a headline run only when the test says, however slow the machine.
HOLD_MOMENTS = f"""() => {{
  const [start, stop, held] = [setTimeout, clearTimeout, []];
  const moments = {list(delays_in("state/round_ending.js").values())};
  window.endMoments = () => held.forEach((action) => action());
  window.clearTimeout = (id) => (id < 0 ? delete held[-id - 1] : stop(id));
  window.setTimeout = (action, ms) => (moments.includes(ms) ? -held.push(action) : start(action, ms));
}}"""
