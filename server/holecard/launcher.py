"""Starting the command line."""

import signal


def main() -> None:
    """Import the commands and run one. A Ctrl-C during the imports ends the process with no traceback."""
    handler = signal.getsignal(signal.SIGINT)
    if handler is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    from holecard import cli

    signal.signal(signal.SIGINT, handler)
    cli.main()
