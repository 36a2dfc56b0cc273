"""Applies the rules of `core` to stored tasks. Nothing else writes task state."""
