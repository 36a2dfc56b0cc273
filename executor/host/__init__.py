"""This machine: processes, files and workspaces. Knows nothing of the store."""
