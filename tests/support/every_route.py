"""What a crowd asks of each route, for the test that reads are shared and the benchmark of readers."""

import json
from typing import NamedTuple

from holecard.api.pages.static_files import BUILT, files_version
from tests.support.long_history import Past

_UPGRADE = (
    "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
)


class Scene(NamedTuple):
    """`guests` are the tokens of players who may be changed or deleted, and `spare_tables` are theirs."""

    code: str
    host: str
    past: Past
    guests: list[str]
    spare_tables: list[str]


class Asking(NamedTuple):
    path: str
    body: dict | None = None
    token: str | None = None
    status: int = 200

    def as_sent(self, number):
        """The request's bytes. Half of a crowd are browsers, and half programs that take no compression."""
        method, body = ("GET", b"") if self.body is None else ("POST", json.dumps(self.body).encode())
        head = f"{method} {self.path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: {len(body)}\r\n"
        head += _UPGRADE if self.status == 101 else "Connection: close\r\n"
        head += "Accept-Encoding: gzip\r\n" * (number % 2)
        head += f"Authorization: Bearer {self.token}\r\n" * bool(self.token)
        return f"{head}\r\n".encode() + body


def _at_table(rest, status=200):
    return lambda scene, n: Asking(f"/api/tables/{scene.code}{rest}", status=status)


def _each_their_own(path):
    return lambda scene, n: Asking(
        f"{path.format(code=scene.code, night=scene.past.night)}?brief&player={scene.past.players[n % 100]}"
    )


def _plain(path, status=200):
    return lambda scene, n: Asking(path, status=status)


def _as_host(path):
    return lambda scene, n: Asking(path.format(code=scene.code), token=scene.host)


def _from_host(rest, status=200, **body):
    return lambda scene, n: Asking(f"/api/tables/{scene.code}/{rest}", body, scene.host, status)


def _as_guest(path, **body):
    return lambda scene, n: Asking(path, body, scene.guests[n])


# By route: how the nth of a crowd asks, where all ask the same and the answer is worked out from the store.
REPORTS = {
    "GET /api/tables": _plain("/api/tables"),
    "GET /api/tables/{code}": _at_table(""),
    "GET /api/tables/{code}?recent": _at_table("?recent"),
    "GET /api/tables/{code}/sealed": _as_host("/api/tables/{code}/sealed"),
    "POST /api/tables/{code}/names": lambda scene, n: Asking(
        f"/api/tables/{scene.code}/names", {"players": scene.past.players[:700]}, scene.host
    ),
    "GET /api/tables/{code}/standings": _at_table("/standings"),
    "GET /api/tables/{code}/places": _at_table("/places"),
    "GET /api/tables/{code}/places?brief": _each_their_own("/api/tables/{code}/places"),
    "GET /api/tables/{code}/rounds?brief": _each_their_own("/api/tables/{code}/rounds"),
    "GET /api/tables/{code}/shoes/{number}?brief": _at_table("/shoes/1?brief"),
    "GET /api/results/{id}?brief": _each_their_own("/api/results/{night}"),
    "GET /api/tables/{code}/people": _at_table("/people?name=a"),
    "GET /api/tables/{code}/ledger.csv": _at_table("/ledger.csv"),
    "GET /api/tables/{code}/ledger.csv?night=latest": _at_table("/ledger.csv?night=latest"),
    "GET /api/tables/{code}/ledger.csv?night=ID": lambda scene, n: Asking(
        f"/api/tables/{scene.code}/ledger.csv?night={scene.past.night}"
    ),
    "GET /api/tables/{code}/chart": _at_table("/chart"),
    "GET /api/tables/{code}/rounds": _at_table("/rounds?limit=100"),
    "GET /api/tables/{code}/rounds.jsonl": _at_table("/rounds.jsonl"),
    "GET /api/tables/{code}/rounds/{number}": _at_table("/rounds/1"),
    "GET /api/tables/{code}/shoes/{number}": _at_table("/shoes/1"),
    "GET /api/tables/{code}/review": _at_table("/review?period=all_time"),
    "GET /api/tables/{code}/results": _at_table("/results"),
    "GET /api/tables/{code}/season": _at_table("/season"),
    "GET /api/tables/{code}/regulars": _at_table("/regulars"),
    "GET /api/tables/{code}/regulars/{player}": lambda scene, n: Asking(
        f"/api/tables/{scene.code}/regulars/{scene.past.players[0]}"
    ),
    "GET /api/tables/{code}/claims": _as_host("/api/tables/{code}/claims"),
    "GET /api/tables/{code}/merges": _as_host("/api/tables/{code}/merges"),
    "GET /api/tables/{code}/next-night": _at_table("/next-night"),
    "GET /api/tables/{code}/next-night.ics": _at_table("/next-night.ics", 400),
    "GET /api/results/{id}": lambda scene, n: Asking(f"/api/results/{scene.past.night}"),
    "GET /api/me/tables": _as_host("/api/me/tables"),
    "GET /api/me/movements": _as_host("/api/me/movements"),
    "GET /t/{code:path}": lambda scene, n: Asking(f"/t/{scene.code}"),
    "GET /r/{id:path}": lambda scene, n: Asking(f"/r/{scene.past.night}"),
    "GET /metrics": _plain("/metrics"),
    "SOCKET /ws/{code}": lambda scene, n: Asking(f"/ws/{scene.code}", status=101),
}

# Each of the crowd asks for something else, so that nothing can be shared.
VARIED = {
    "GET /api/tables/{code}/standings, varied": lambda scene, n: Asking(
        f"/api/tables/{scene.code}/standings?offset={n}"
    ),
    "GET /api/tables/{code}/rounds, varied": lambda scene, n: Asking(
        f"/api/tables/{scene.code}/rounds?limit=100&before={scene.past.rounds - 6 * n}"
    ),
    "GET /api/tables/{code}/rounds/{number}, varied": lambda scene, n: Asking(
        f"/api/tables/{scene.code}/rounds/{n % scene.past.rounds + 1}"
    ),
    "GET /api/tables/{code}/shoes/{number}, varied": lambda scene, n: Asking(
        f"/api/tables/{scene.code}/shoes/{n % scene.past.shoes + 1}"
    ),
    "GET /api/tables/{code}/results, varied": lambda scene, n: Asking(
        f"/api/tables/{scene.code}/results?before={10**14 + n}"
    ),
    "GET /api/results/{id}, varied": lambda scene, n: Asking(f"/api/results/{scene.past.results[n]}"),
    "GET /t/{code:path}, varied": lambda scene, n: Asking(f"/t/{scene.code}?round={n + 1}"),
    "POST /api/qr, varied": lambda scene, n: Asking("/api/qr", {"text": f"https://cards.test/#{n:0100}"}),
}

# These read nothing that grows, or change something. Those that use a guest or a table up come last.
OTHERS = {
    "GET /healthz": _plain("/healthz"),
    "GET /readyz": _plain("/readyz"),
    "GET /ws/{code}": lambda scene, n: Asking(f"/ws/{scene.code}", status=426),
    "GET /": _plain("/"),
    "GET /{rest:punctuation}": _plain("/).", 307),
    "GET /static/art/{name}": _plain("/static/art/preview_invite.png"),
    "GET /static-{version}/{name:path}": lambda scene, n: Asking(_largest_file()),
    "GET /api/me": _as_host("/api/me"),
    "GET /api/welcome": _as_host("/api/welcome"),
    "POST /api/qr": lambda scene, n: Asking("/api/qr", {"text": "https://cards.test/t/ABC234"}),
    "POST /api/strategy": lambda scene, n: Asking("/api/strategy", {"rules": {"decks": 2}}),
    "GET /practise": _plain("/practise"),
    "POST /api/practise": lambda scene, n: Asking("/api/practise", {"seed": n % 20}),
    "POST /api/players": lambda scene, n: Asking("/api/players", {"name": "Sam"}),
    "POST /api/sign-in": lambda scene, n: Asking("/api/sign-in", {"link": "A" * 30}, status=401),
    "POST /api/tables": _as_guest("/api/tables"),
    "POST /api/me/name": _as_guest("/api/me/name", name="Sam"),
    "POST /api/me/avatar": _as_guest("/api/me/avatar", colour="red", emoji="🐼"),
    "POST /api/me/streaming": _as_guest("/api/me/streaming", streaming=True),
    "POST /api/me/link": _as_guest("/api/me/link"),
    "POST /api/me/recovery-code": _as_guest("/api/me/recovery-code"),
    "POST /api/me/password": _as_guest("/api/me/password"),
    "POST /api/me/sign-out-others": _as_guest("/api/me/sign-out-others"),
    "POST /api/strategy, again": lambda scene, n: Asking("/api/strategy", {"rules": {"decks": 2}}),
    "POST /api/tables/{code}/strike": lambda scene, n: Asking(
        f"/api/tables/{scene.code}/strike", {"result": scene.past.night}, scene.host, status=400
    ),
    "GET /api/seasons/{id}": _plain(f"/api/seasons/{'1' * 29}", 404),
    "GET /s/{id:path}": _plain(f"/s/{'1' * 29}", 404),
    "POST /api/me/recovery-offered": _as_guest("/api/me/recovery-offered"),
    "POST /api/tables/{code}/claims": _from_host("claims", 404, player="nobody"),
    "POST /api/tables/{code}/claims/{number}": _from_host("claims/1", 404, allow=True),
    "POST /api/tables/{code}/merge": _from_host("merge", 404, player="nobody", into="anybody"),
    "POST /api/tables/{code}/unmerge": _from_host("unmerge", player="nobody"),
    "POST /api/tables/{code}/next-night": _from_host("next-night", local_time=None),
    "POST /api/tables/{code}/coming": _from_host("coming", 400),
    "POST /api/tables/{code}/contest": _from_host("contest", 400, rounds=0),
    "POST /api/tables/{code}/close": lambda scene, n: Asking(
        f"/api/tables/{scene.spare_tables[n]}/close", {}, scene.guests[n]
    ),
    "POST /api/me/delete": _as_guest("/api/me/delete"),
}


def _largest_file():
    largest = max(BUILT.glob("js/*"), key=lambda path: path.stat().st_size)
    return f"/static-{files_version()}/js/{largest.name}"
