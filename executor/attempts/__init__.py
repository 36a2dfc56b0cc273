"""One attempt, from its claim to its stored outcome."""
