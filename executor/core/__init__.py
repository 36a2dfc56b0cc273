"""Pure rules. Nothing here does I/O or reads a clock; times are integer milliseconds since the epoch."""
