"""Workflow files: their keys, their reading and their checks."""
