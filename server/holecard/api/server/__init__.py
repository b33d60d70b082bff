"""The process that serves the application, and the middleware around it."""
