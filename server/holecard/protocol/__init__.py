"""The messages on the wire, and the diff."""
