"""Making a process fit for thousands of sockets."""

import sys
from contextlib import suppress

# A thousand phones: each has a socket, and keeps a few connections open after loading the page.
_ENOUGH = 8_000


def allow_many_sockets() -> None:
    """Raise the limit on open files, often 1,024 or 256, as far as the system lets a user."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS reports no hard limit, and then refuses anything above its own.
        for wanted in (hard, 65_536, 10_240):
            with suppress(ValueError, OSError):
                if wanted > soft:
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                    soft = wanted
                    break
        if 0 <= soft < _ENOUGH:
            print(
                f"The system allows {soft:,} open files, which is enough for about {soft // 8:,} people. "
                "For more, raise its hard limit (ulimit -Hn).",
                file=sys.stderr,
            )
