"""A node: takes in tasks, dispatches and runs their attempts, holds its lease, and recovers what others have lost."""
