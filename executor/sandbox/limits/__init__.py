"""What a sandbox may use of the machine, and what ends a command that uses more."""
