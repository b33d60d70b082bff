"""The floor: a server that does nothing but write one ready frame to every socket when any of them speaks."""

import asyncio
import sys

import uvloop
from websockets.frames import Frame, Opcode
from websockets.server import ServerProtocol

from holecard.cli.shared.network.open_files_limit import allow_many_sockets

transports = []


class Viewer(asyncio.Protocol):
    def __init__(self, frame):
        self.frame, self.handshake = frame, ServerProtocol()

    def connection_made(self, transport):
        self.transport = transport

    def data_received(self, data):
        if self.handshake is None:
            frame = self.frame
            for transport in transports:
                transport.write(frame)
            return
        self.handshake.receive_data(data)
        for request in self.handshake.events_received():
            self.handshake.send_response(self.handshake.accept(request))
            self.transport.write(b"".join(self.handshake.data_to_send()))
            self.handshake = None
            transports.append(self.transport)


async def main(port, size):
    frame = Frame(Opcode.TEXT, b" " * size).serialize(mask=False)
    server = await asyncio.get_running_loop().create_server(
        lambda: Viewer(frame), "127.0.0.1", port, backlog=4096
    )
    await server.serve_forever()


if __name__ == "__main__":
    allow_many_sockets()
    uvloop.run(main(*map(int, sys.argv[1:])))
