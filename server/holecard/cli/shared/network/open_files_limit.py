"""Making a process fit for thousands of sockets."""

import sys
from contextlib import suppress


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
                    return
