"""The way out of an attempt that has a network of its own: a proxy in the node."""
