"""Webhooks: what they say, and their delivery."""
