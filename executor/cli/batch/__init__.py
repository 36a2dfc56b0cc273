"""`submit --batch` and `submit --dry-run`: from a file to requests, and from those to tasks."""
