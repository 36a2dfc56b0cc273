"""What confines a task's commands and file tools."""
