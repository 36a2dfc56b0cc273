"""Agents that are programs of their own. Their events become our log entries, so streaks work on all of them."""
