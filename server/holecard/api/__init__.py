"""The HTTP routes, the pages and the websocket, and the processes that serve them."""
