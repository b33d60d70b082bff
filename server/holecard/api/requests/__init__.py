"""Reading a request: its body, its options, its cookie and the server's password."""
