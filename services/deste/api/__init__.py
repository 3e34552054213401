"""The HTTP API, and the app that it serves."""
