"""The addresses at which friends reach this machine."""

import io
import ipaddress
import sys
from urllib.parse import urlsplit

import ifaddr
import segno

# Containers, virtual machines and VPNs have private addresses too, but nobody on the wifi reaches them.
_VIRTUAL = (
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vbox",
    "vmnet",
    "tun",
    "utun",
    "tap",
    "wg",
    "vethernet",
)


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be the wifi first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        for found in adapter.ips:
            if isinstance(found.ip, str):
                address = ipaddress.IPv4Address(found.ip)
                if not (address.is_loopback or address.is_link_local):
                    virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
                    ranked.append(
                        (virtual, not found.ip.startswith("192.168."), not address.is_private, found.ip)
                    )
    return [address for *_, address in sorted(ranked)]


def link_to(host: str, port: int) -> str:
    """The home page at a host that we listen on."""
    host = {"0.0.0.0": "127.0.0.1", "::": "::1", "": "127.0.0.1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def check_public_url(url: str) -> str:
    """Return the URL as a browser would spell it, ending in a slash, or raise `ValueError`."""
    parts = urlsplit(url)
    plain = url.isascii() and url.isprintable() and not set(url) & set(' ;?#@"')
    if parts.scheme not in ("http", "https") or not parts.hostname or not plain:
        raise ValueError(url)
    host = parts.netloc.lower()
    if parts.port == {"http": 80, "https": 443}[parts.scheme]:
        host = host.rpartition(":")[0]
    return f"{parts.scheme}://{host}{parts.path.rstrip('/')}/"


def print_qr_code(link: str) -> None:
    """Draw a link in the terminal, for phones to scan."""
    drawing = io.StringIO()
    segno.make_qr(link).terminal(drawing, compact=True, border=2)
    for line in drawing.getvalue().splitlines():
        # The blocks stand for the light squares, so they must be light on dark whatever the theme.
        print(f"\x1b[97;40m{line}\x1b[0m" if sys.stdout.isatty() else line)
