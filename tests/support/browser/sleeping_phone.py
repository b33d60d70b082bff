"""A page that can be frozen. Playwright holds each page that it drives in focus, and such a page never is."""

import json
from contextlib import asynccontextmanager

from websockets.asyncio.client import connect

from tests.support.clients import eventually
from tests.support.processes import free_port


class SleepingPhone:
    """Driven over the DevTools protocol until it wakes, and by Playwright from then on."""

    def __init__(self, chromium, port, socket):
        self._chromium, self._port, self._socket = chromium, port, socket

    async def send(self, method, **params):
        # No events are asked for, so the next message is the answer.
        await self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        return json.loads(await self._socket.recv())["result"]

    async def until(self, expression):
        async def value():
            return (await self.send("Runtime.evaluate", expression=expression))["result"].get("value")

        return await eventually(value, expression)

    async def sleep(self):
        await self.until("document.addEventListener('freeze', () => (window.hasFrozen = true)), true")
        await self.send("Page.setWebLifecycleState", state="frozen")
        await self.until("window.hasFrozen")

    async def wake(self):
        """The same page, in sight again."""
        await self.send("Page.setWebLifecycleState", state="active")
        attached = await self._chromium.connect_over_cdp(f"http://127.0.0.1:{self._port}")
        [page] = attached.contexts[0].pages
        return page


@asynccontextmanager
async def sleeping_phone(chromium, program):
    port = free_port()
    flags = ["--no-proxy-server", "--disable-gpu", f"--remote-debugging-port={port}"]
    async with await chromium.launch(executable_path=program, args=flags) as browser:
        tab = await (await browser.new_browser_cdp_session()).send(
            "Target.createTarget", {"url": "about:blank"}
        )
        async with connect(f"ws://127.0.0.1:{port}/devtools/page/{tab['targetId']}", proxy=None) as socket:
            yield SleepingPhone(chromium, port, socket)
