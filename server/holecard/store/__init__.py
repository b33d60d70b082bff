"""Everything Redis: keys, scripts, encoding and the private server."""
