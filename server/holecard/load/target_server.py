"""The server under test, over HTTP."""

import asyncio
import ipaddress
import json
from http.client import HTTPConnection, HTTPException
from typing import Any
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
        self._path = parts.path.rstrip("/")
        self.sockets = f"ws://{parts.netloc}{self._path}/ws/"

    async def post(self, path: str, body: object, token: str | None = None) -> Any:
        """The JSON answer. Raises `Refusal` if there is none, or it is an error."""
        return await asyncio.to_thread(self._post, path, body, token)

    def _post(self, path: str, body: object, token: str | None) -> Any:
        connection = HTTPConnection(self._host, self._port, timeout=30)
        headers = {"Content-Type": "application/json"} | (
            {"Authorization": f"Bearer {token}"} if token else {}
        )
        try:
            connection.request("POST", self._path + path, json.dumps(body).encode(), headers)
            response = connection.getresponse()
            answer = json.load(response)
        except (OSError, HTTPException, ValueError) as error:
            raise Refusal("unreachable", f"No Holecard answers on port {self._port}: {error}.") from None
        finally:
            connection.close()
        if response.status == 429:
            raise Refusal(
                "rate_limited", "The server's limits refuse this load. Start it with --no-rate-limits."
            )
        if response.status != 200:
            raise Refusal("refused", f"The server answered {response.status}: {quoted(str(answer))}.")
        return answer
