"""What each kind of step does between `prepare` and `verify`. The runner builds them."""
