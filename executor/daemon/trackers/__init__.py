"""Trackers, which make a task of each issue with a label."""
