"""What keeps an installation sound: sweeps, recovery, pruning and backups."""
