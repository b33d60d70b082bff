"""The server under test, over HTTP."""

import asyncio
import io
import ipaddress
import json
from contextlib import closing
from http.client import HTTPException, HTTPResponse
from types import SimpleNamespace
from typing import Any, cast
from urllib.parse import urlsplit

from holecard.refusal import Refusal, quoted


class TargetServer:
    """A Holecard on this machine. Load is never aimed at another."""

    def __init__(self, url: str) -> None:
        try:
            parts = urlsplit(url)
            self._host, self._port = parts.hostname or "", parts.port or 80
            local = parts.scheme == "http" and (
                self._host == "localhost" or ipaddress.ip_address(self._host).is_loopback
            )
        except ValueError:
            local = False
        if not local:
            raise Refusal(
                "bad_url", f"The URL must be on loopback, such as http://127.0.0.1:8000, not {quoted(url)}."
            )
        self._netloc, self._path = parts.netloc, parts.path.rstrip("/")
        self.sockets = f"ws://{parts.netloc}{self._path}/ws/"

    async def post(self, path: str, body: object, token: str | None = None) -> Any:
        """The JSON answer. Raises `Refusal` if there is none, or it is an error."""
        try:
            return json.loads(await self.request("POST", path, json.dumps(body), token))
        except json.JSONDecodeError:
            raise Refusal("unreachable", f"What answers on port {self._port} is not a Holecard.") from None

    async def request(self, method: str, path: str, body: str = "", token: str | None = None) -> bytes:
        """The answer's body. Each has a connection of its own, so that a thousand can be under way."""
        head = (
            f"{method} {self._path}{path} HTTP/1.1\r\nHost: {self._netloc}\r\nConnection: close\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n"
        ) + f"Authorization: Bearer {token}\r\n" * bool(token)
        try:
            async with asyncio.timeout(30):
                reader, writer = await asyncio.open_connection(self._host, self._port)
                with closing(writer):
                    writer.write(f"{head}\r\n{body}".encode())
                    received = io.BytesIO(await reader.read())
            response = HTTPResponse(cast(Any, SimpleNamespace(makefile=lambda _: received)))
            response.begin()
            answer = response.read()
        except (OSError, HTTPException) as error:
            raise Refusal("unreachable", f"No Holecard answers on port {self._port}: {error}.") from None
        if response.status == 429:
            raise Refusal(
                "rate_limited", "The server's limits refuse this load. Start it with --no-rate-limits."
            )
        if response.status != 200:
            told = quoted(answer.decode(errors="replace"))
            raise Refusal("refused", f"The server answered {response.status}: {told}.")
        return answer
