import asyncio

import httpx


async def test_a_connection_stays_open_after_its_client_would_have_given_it_up(casino):
    """Otherwise a request that is sent as the server closes is lost."""
    reader, writer = await asyncio.open_connection("127.0.0.1", casino.servers[0].port)

    async def status():
        writer.write(b"HEAD /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
        return (await reader.readuntil(b"\r\n\r\n")).split()[1]

    assert await status() == b"200"
    await asyncio.sleep(httpx.Limits().keepalive_expiry + 0.5)
    assert await status() == b"200"
    writer.close()
