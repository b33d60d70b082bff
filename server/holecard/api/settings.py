"""What a worker needs to know."""

from dataclasses import dataclass, field

ANY_HOST = ("*",)


@dataclass(frozen=True)
class Settings:
    """`public_url` goes in invites. Failing that a page uses its own or, on localhost, `lan_url`.

    With a `password`, strangers can make neither players nor tables.
    Nothing is told until `replicas` hold it: 1 for a Sentinel URL unless given, or else 0.
    A Redis that is set up to lose data is refused at the start, unless `allow_data_loss`.

    `host_names` are answered besides IP addresses and this machine's names. `ANY_HOST` answers all, and so
    does `None`, except on loopback with no `public_url`.
    """

    redis_url: str
    public_url: str | None = None
    rate_limits: bool = True
    lan_url: str | None = None
    password: str | None = field(default=None, repr=False)
    replicas: int | None = None
    allow_data_loss: bool = False
    host_names: tuple[str, ...] | None = None
    # For sign-in links, where only this computer can reach the server.
    loopback_url: str | None = None
