"""In place of cloudflared: it logs as that does, and is a proxy on loopback with Cloudflare's headers.

It notes its id, port and arguments in `STAND_IN_NOTES`, and obeys only `kill -9`.
SIGUSR1 revokes its tunnel. Each run after the first has another address.
"""

import asyncio
import json
import os
import signal
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

HOST = "four-made-up-words.trycloudflare.com"
NOTES = Path(os.environ.get("STAND_IN_NOTES", ""))


def host_of(run):
    return HOST if run == 1 else f"run-{run}.trycloudflare.com"


def say(level, line):
    print(f"2026-01-02T03:04:05Z {level} {line}", file=sys.stderr, flush=True)


async def pour(reader, writer):
    with suppress(ConnectionError):
        while chunk := await reader.read(65536):
            writer.write(chunk)
    writer.close()


async def forward(host, reader, writer):
    request, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
    headers = {name.lower(): value for name, value in (line.split(": ", 1) for line in lines)}
    visitor = writer.get_extra_info("peername")[0]
    headers |= {
        "host": host,
        "cf-connecting-ip": visitor,
        "x-forwarded-for": ",".join(filter(None, (headers.get("x-forwarded-for"), visitor))),
        "x-forwarded-proto": "https",
        "connection": "upgrade" if "upgrade" in headers else "close",
    }
    origin = urlsplit(sys.argv[sys.argv.index("--url") + 1])
    answers, questions = await asyncio.open_connection(origin.hostname, origin.port)
    questions.write("\r\n".join([request, *map(": ".join, headers.items()), "", ""]).encode())
    await asyncio.gather(pour(reader, questions), pour(answers, writer))


async def main(behaviour):
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    revoked = 'Register tunnel error from server side error="Unauthorized: Tunnel not found" connIndex=0'
    asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, say, "ERR", revoked)
    run = json.loads(NOTES.read_text())["run"] + 1 if NOTES.exists() else 1
    host = host_of(run)
    server = await asyncio.start_server(partial(forward, host), "127.0.0.1", 0)
    notes = {"pid": os.getpid(), "port": server.sockets[0].getsockname()[1], "arguments": sys.argv[1:]}
    notes["settings"] = [name for name in os.environ if name.startswith(("TUNNEL_", "HOLECARD_"))]
    NOTES.write_text(json.dumps(notes | {"run": run}))
    say("INF", "Terms are at https://www.cloudflare.com/website-terms/")
    say("INF", "Requesting new quick Tunnel on trycloudflare.com...")
    if behaviour == "offline":
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
    if behaviour != "silent":
        say("INF", f"|  https://{host}   |")
        if behaviour == "blocked":
            say("ERR", f'Failed to dial a quic connection error="timeout" dest=https://{host}/t/INVITE')
        else:
            say("INF", "Registered tunnel connection connIndex=0 location=lhr01 protocol=quic")
    await asyncio.sleep(300)


if __name__ == "__main__":
    asyncio.run(main(os.environ.get("STAND_IN_BEHAVIOUR")))
