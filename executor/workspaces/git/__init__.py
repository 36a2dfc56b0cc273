"""Git workspaces: the repository that holds a task's branch, and the checkout in which the task works."""
