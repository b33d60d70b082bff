import socket

import ifaddr
import pytest

from holecard.api.server.windows_loop import first_to_stay
from holecard.cli.shared.network.addresses import likeliest_first


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="This machine has no IPv6.")
async def test_a_proxy_trusted_by_its_ipv4_address_is_trusted_by_a_listener_on_ipv6(own_casino):
    casino = await own_casino(1, "--host", "::", "--trusted-proxies", "127.0.0.1")
    made = await casino.request(
        "POST", "/api/players", json={"name": "A"}, headers={"X-Forwarded-Proto": "https"}
    )
    assert "Secure" in made.headers["set-cookie"]


@pytest.mark.parametrize("real", ["Intel(R) Wi-Fi 6 AX201 160MHz", "wlp3s0", "en0"])
def test_the_wifi_outranks_the_adapters_of_virtual_machines_and_vpns(real):
    addresses = {
        "Hyper-V Virtual Ethernet Adapter": "192.168.112.7",
        "VirtualBox Host-Only Ethernet Adapter": "192.168.56.2",
        "VMware Virtual Ethernet Adapter for VMnet8": "192.168.80.2",
        "TAP-Windows Adapter V9": "10.0.0.2",
        "Tailscale Tunnel": "100.64.0.2",
        "docker0": "172.17.0.1",
        "An adapter that nobody has heard of": "192.168.99.1",
        real: "10.0.0.23",
    }
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]
    assert likeliest_first(adapters)[0] == "10.0.0.23"


async def test_on_windows_a_client_that_drops_during_accept_is_passed_over_but_a_closed_listener_is_not():
    dropped = OSError("The specified network name is no longer available")
    dropped.winerror = 64
    outcomes = iter([dropped, ConnectionResetError(), "a client", OSError("not a socket")])

    async def accept():
        if isinstance(outcome := next(outcomes), OSError):
            raise outcome
        return outcome

    assert await first_to_stay(accept) == "a client"
    with pytest.raises(OSError, match="not a socket"):
        await first_to_stay(accept)
