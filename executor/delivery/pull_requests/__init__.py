"""Opening pull requests, and looking after them until they are merged or closed."""
