"""The addresses at which friends reach this machine."""

import io
import ipaddress
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from urllib.parse import urlsplit

import ifaddr
import segno

from holecard.cli.shared.terminal.output import fail

# Containers, virtual machines and VPNs have private addresses too, but nobody on the wifi reaches them.
# Linux and macOS give an interface's name, which starts in one of these ways.
_VIRTUAL_NAME = r"^(docker|podman|cni|lx[cd]br|br-|bridge|veth|virbr|vbox|vmnet|u?tun|tap|wg|zt)"
# Windows gives a description, such as "Hyper-V Virtual Ethernet Adapter".
_VIRTUAL_DESCRIPTION = (
    r"virtual|hyper-v|vmware|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|loopback"
)
_VIRTUAL = re.compile(f"{_VIRTUAL_NAME}|{_VIRTUAL_DESCRIPTION}", re.IGNORECASE)


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be the wifi first."""
    return likeliest_first(ifaddr.get_adapters())


def likeliest_first(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """The adapters' IPv4 addresses that another machine might reach."""
    ranked = []
    for adapter in adapters:
        for text in (found.ip for found in adapter.ips if isinstance(found.ip, str)):
            address = ipaddress.IPv4Address(text)
            if not (address.is_loopback or address.is_link_local):
                is_virtual, is_home = bool(_VIRTUAL.search(adapter.nice_name)), text.startswith("192.168.")
                # On a real network the router has .1. On one that this machine made, it has.
                ranked.append((is_virtual, text.endswith(".1"), not is_home, not address.is_private, text))
    return [address for *_, address in sorted(ranked)]


def link_to(host: str, port: int) -> str:
    """The home page at a host that we listen on."""
    host = {"0.0.0.0": "127.0.0.1", "::": "::1", "": "127.0.0.1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def read_public_url(url: str | None) -> str | None:
    """Any --public-url as a browser would spell it, ending in a slash. A bad one ends the command."""
    if not url:
        return None
    with suppress(ValueError):
        parts, is_plain = urlsplit(url), url.isascii() and url.isprintable() and not set(url) & set(' ;?#@"')
        if parts.scheme in ("http", "https") and parts.hostname and is_plain:
            host = parts.netloc.lower()
            if parts.port == {"http": 80, "https": 443}[parts.scheme]:
                host = host.rpartition(":")[0]
            return f"{parts.scheme}://{host}{parts.path.rstrip('/')}/"
    fail(f"--public-url must look like https://cards.example.org/ or http://HOST:8000/cards/, not {url!r}.")


def print_qr_code(link: str) -> None:
    """Draw a link in the terminal, for phones to scan."""
    drawing = io.StringIO()
    segno.make_qr(link).terminal(drawing, compact=True, border=2)
    for line in drawing.getvalue().splitlines():
        # The blocks stand for the light squares, so they must be light on dark whatever the theme.
        print(f"\x1b[97;40m{line}\x1b[0m" if sys.stdout.isatty() else line)
