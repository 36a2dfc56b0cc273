"""Agents: the built-in tool loop with its providers and tools, and external programs. Knows nothing of the store."""
