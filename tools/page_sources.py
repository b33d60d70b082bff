"""Where the page's sources are. The server knows only what is built from them."""

from pathlib import Path

WEB = Path(__file__).parents[1] / "web"
