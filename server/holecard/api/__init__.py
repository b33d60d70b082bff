"""The doors: Starlette routes, sockets, cookies and limits."""
