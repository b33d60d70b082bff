"""Playing many tables against a server on this machine, to measure it."""
