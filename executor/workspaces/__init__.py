"""Where a task's files are: one interface, and a class for each kind of workspace."""
