"""Passes Selenium's commands to Firefox's built-in Marionette server.

That is geckodriver's job, but Debian does not package it.
"""

import json
import socket
from contextlib import suppress

from selenium.webdriver.remote.command import Command

from tests.support.processes import PATIENCE, wait_for

_NAMES = {
    Command.NEW_SESSION: "NewSession",
    Command.GET: "Navigate",
    Command.W3C_EXECUTE_SCRIPT: "ExecuteScript",
    Command.CLICK_ELEMENT: "ElementClick",
    Command.SEND_KEYS_TO_ELEMENT: "ElementSendKeys",
    Command.GET_WINDOW_RECT: "GetWindowRect",
    Command.SET_WINDOW_RECT: "SetWindowRect",
    Command.SCREENSHOT: "TakeScreenshot",
    Command.QUIT: "DeleteSession",
}
# Marionette's defaults, where WebDriver's differ.
_SETTINGS = {Command.NEW_SESSION: {}, Command.SCREENSHOT: {"full": False}}


class Marionette:
    """A `command_executor`. Each message is its length, a colon and JSON."""

    def __init__(self, port):
        def connect():
            with suppress(ConnectionRefusedError):
                return socket.create_connection(("127.0.0.1", port), timeout=3 * PATIENCE)

        with wait_for(connect, "Firefox") as connection:
            self._stream = connection.makefile("rwb")
        self._receive()

    def execute(self, command, parameters):
        message = json.dumps([0, 1, f"WebDriver:{_NAMES[command]}", _SETTINGS.get(command, parameters)])
        self._stream.write(f"{len(message)}:{message}".encode())
        self._stream.flush()
        _, _, error, result = self._receive()
        if error:
            return {"status": error["error"], "value": {"message": error["message"]}}
        return result if "value" in result else {"value": result}

    def close(self):
        self._stream.close()

    def _receive(self):
        length = b""
        while (byte := self._stream.read(1)).isdigit():
            length += byte
        return json.loads(self._stream.read(int(length)))
