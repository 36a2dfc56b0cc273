"""The commands around a step's action, and what their results say of the work."""
