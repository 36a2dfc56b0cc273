"""The HTTP API: its routes, its server and its client."""
