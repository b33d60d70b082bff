"""Finding Chromium, and the flags that the tests start it with."""

import os

from tests.support.browser.pages import HOST
from tests.support.processes import require

# The shell first: it is the same engine without a window's toolbar, which costs more than most of our pages.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")

# A full Chromium builds its address bar's pop-ups for every new profile, at a second of CPU each time.
_COSTLY = ("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess")
# Our list replaces Playwright's own, of which these keep plain http, taps and closed profiles as we expect.
_IN_THE_WAY = (
    "HttpsUpgrades",
    "HttpsFirstBalancedModeAutoEnable",
    "PaintHolding",
    "DestroyProfileOnBrowserClose",
    "MediaRouter",
    "OptimizationHints",
    "NetworkTimeServiceQuerying",
    "PreconnectToSearch",
)
FLAGS = [
    # A name that is not localhost, as on a wifi, where a page gets no secure-context APIs.
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    # A test's page does not live long enough to repay V8's optimising compilers, or its frequent collections.
    "--js-flags=--no-opt --no-maglev --min-semi-space-size=32",
    f"--disable-features={','.join(_COSTLY + _IN_THE_WAY)}",
]


def find_chromium():
    setting = os.environ.get("HOLECARD_CHROMIUM")
    return require(
        [setting] if setting else _NAMES, "`apt install chromium`, or set HOLECARD_CHROMIUM to its path"
    )
