"""What `executor init` does: recognise a project, write its project file, and try that."""
