"""What is known of a request that came through a proxy or a tunnel."""

from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

_PROXY_HEADERS = ("forwarded", "via", "x-real-ip", "true-client-ip", "cf-connecting-ip")


def is_forwarded(connection: HTTPConnection, public_url: str | None) -> bool:
    """Whether it shows any sign of that. Anyone can fake a sign, so it must never gain them anything."""
    headers = connection.headers
    return (
        any(name in _PROXY_HEADERS or name.startswith("x-forwarded-") for name in headers)
        # An nginx with no further settings adds no header, but speaks this version.
        or connection.scope.get("http_version") == "1.0"
        or (public_url is not None and headers.get("host", "").lower() == urlsplit(public_url).netloc.lower())
    )


def may_be_from_undeclared_proxy(connection: HTTPConnection) -> bool:
    """False once a trusted proxy or the tunnel has named the visitor, whose port they do not give."""
    return bool(connection.client and connection.client.port)


def claimed_visitor(connection: HTTPConnection) -> str | None:
    """Whom an undeclared proxy says that it speaks for. It may be anybody's claim."""
    if not may_be_from_undeclared_proxy(connection):
        return None
    hops = ",".join(connection.headers.getlist("x-forwarded-for"))
    # A proxy adds its own word last. An address has at most 45 characters.
    return hops.rpartition(",")[2].strip()[:45] or None
