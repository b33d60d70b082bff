"""WebKit and Firefox, which Playwright drives only in builds of its own."""

import asyncio
import os
import subprocess
from contextlib import contextmanager, suppress

import psutil
from selenium import webdriver
from selenium.common.exceptions import ElementClickInterceptedException
from selenium.webdriver.webkitgtk.service import Service

from tests.support.browser.marionette import Marionette
from tests.support.browser.screens import FAULTS, screenshot_path
from tests.support.clients import eventually
from tests.support.processes import PATIENCE, environment, free_port, require

# WebKit's driver misses some text, so it is read in the page.
_TEXTS = """return [...document.querySelectorAll(arguments[0])]
  .filter((node) => node.getClientRects().length).map((node) => node.textContent.trim())"""
_READY_BUTTON = """if (document.querySelector(".just-tapped, .settling")) return null;
  return [...document.querySelectorAll("button:enabled")].find((button) => button.getClientRects().length
    && (button.getAttribute("aria-label") ?? button.textContent.trim()) === arguments[0]) ?? null"""


class Window:
    """One browser window. The drivers block, so each call runs in a thread, and the test's sockets go on."""

    def __init__(self, engine, driver):
        self.engine, self._driver = engine, driver

    async def run(self, script, *arguments):
        return await asyncio.to_thread(self._driver.execute_script, script, *arguments)

    async def goto(self, address):
        await asyncio.to_thread(self._driver.get, address)

    async def resize(self, width, height):
        """Give the page this size, whatever the window's frame and toolbars take."""
        inner = await self.run("return [innerWidth, innerHeight]")
        outer = await asyncio.to_thread(self._driver.get_window_rect)
        size = {"width": width + outer["width"] - inner[0], "height": height + outer["height"] - inner[1]}
        await asyncio.to_thread(self._driver.set_window_rect, **size)
        await eventually(
            lambda: self.run(f"return innerWidth === {width} && innerHeight === {height}"), "the size"
        )

    async def expect(self, selector, *texts):
        """Wait until the elements that are shown have exactly these texts."""
        seen = None

        async def matches():
            nonlocal seen
            return (seen := await self.run(_TEXTS, selector)) == list(texts)

        with suppress(AssertionError):
            await eventually(matches)
        assert seen == list(texts), selector

    async def tap(self, name):
        async def is_tapped():
            # A card may fly over the button, and then the driver does not click.
            with suppress(ElementClickInterceptedException):
                if button := await self.run(_READY_BUTTON, name):
                    await asyncio.to_thread(button.click)
                    return True

        await eventually(is_tapped, f"the button {name}")

    async def type(self, selector, text):
        field = await self.run("return document.querySelector(arguments[0])", selector)
        await asyncio.to_thread(field.send_keys, text)

    async def look(self, name):
        """What does not fit, once nothing is flying."""
        still = "return document.getAnimations().every((each) => each instanceof CSSTransition)"
        await eventually(lambda: self.run(still), "the cards to land")
        faults = await self.run(f"return (\n{FAULTS}\n)(true)")
        if path := screenshot_path(f"{self.engine}-{name}"):
            path.write_bytes(await self.picture())
        return faults

    async def picture(self):
        return await asyncio.to_thread(self._driver.get_screenshot_as_png)


@contextmanager
def _running(command, **options):
    process = psutil.Popen(command, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options)
    try:
        yield process
    finally:
        family = [*process.children(recursive=True), process]
        for member in family:
            with suppress(psutil.NoSuchProcess):
                member.terminate()
        process.wait(PATIENCE)


@contextmanager
def webkit(folder):
    """Safari's engine, as WebKitGTK builds it. It has no headless mode, so it gets a display of its own."""
    how = "`apt install webkit2gtk-driver xvfb`"
    driver_program, xvfb = require(["WebKitWebDriver"], how), require(["Xvfb"], how)
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp"]
    with _running(command, stdout=subprocess.PIPE) as screen, screen.stdout:
        settings = environment(
            DISPLAY=f":{int(screen.stdout.readline())}",
            HOME=str(folder),
            GDK_BACKEND="x11",
            NO_AT_BRIDGE="1",
            no_proxy="127.0.0.1",
        )
        service = Service(driver_program, env=settings)
        with webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service) as driver:
            driver.command_executor.client_config.timeout = 3 * PATIENCE
            yield Window("webkit", driver)


@contextmanager
def firefox(folder):
    """Firefox, through its own Marionette protocol, which needs no separate driver."""
    setting = os.environ.get("HOLECARD_FIREFOX")
    how = "`apt install firefox-esr`, or set HOLECARD_FIREFOX to its path"
    program, port = require([setting] if setting else ["firefox-esr", "firefox"], how), free_port()
    preferences = {
        "marionette.port": port,
        # It is to reach nothing but the test's own server.
        "network.dns.disabled": "true",
        "network.proxy.type": 0,
        "fission.autostart": "false",
        "dom.ipc.processPrelaunch.enabled": "false",
        "browser.newtabpage.enabled": "false",
        "layout.frame_rate": 20,
    }
    (folder / "user.js").write_text(
        "".join(f'user_pref("{name}", {value});\n' for name, value in preferences.items())
    )
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", folder]
    with (
        _running(command, stdout=subprocess.DEVNULL, env=environment(HOME=str(folder))),
        webdriver.Remote(Marionette(port), options=webdriver.FirefoxOptions()) as driver,
    ):
        yield Window("firefox", driver)
