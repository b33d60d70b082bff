"""The watchers' votes and reactions. Each worker counts its own, and nothing of them is stored."""
