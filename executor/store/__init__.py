"""Loads and commits tasks, appends to logs and answers queries. It holds no rules."""
